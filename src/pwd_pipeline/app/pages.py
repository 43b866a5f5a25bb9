"""The pages and their words, in the language of the browser or of `--language`."""

import json

from flask import Blueprint, Response, render_template, request

from pwd_pipeline import language


def page_routes(name: str, template: str, chosen: str | None) -> Blueprint:
    routes = Blueprint(name, __name__, static_folder="static", template_folder="templates")

    @routes.before_request
    def speak() -> None:
        asked = (tag.partition("-")[0].lower() for tag in request.accept_languages.values())
        language.current.set(chosen or next((each for each in asked if each in language.LANGUAGES), "en"))

    @routes.get("/")
    def page() -> str:
        return render_template(template, _=language._, language=language.current.get())

    @routes.get("/static/catalogue.js")
    def catalogue() -> Response:
        texts = json.dumps(language.catalogue(language.current.get()))
        return Response(f"export default {texts};", mimetype="text/javascript")

    return routes
