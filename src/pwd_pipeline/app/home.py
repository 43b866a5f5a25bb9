"""The addresses of the start page, where a user chooses a site or a new folder of imagery."""

from dataclasses import asdict
from datetime import date
from pathlib import Path

import psutil
from flask import Blueprint, g, request
from pydantic import BaseModel, ConfigDict, Field

from pwd_pipeline.app.pages import page_routes
from pwd_pipeline.app.routes import survey_routes
from pwd_pipeline.app.scene import Json
from pwd_pipeline.app.sites import Sites
from pwd_pipeline.errors import UserError, message
from pwd_pipeline.imagery.find import SUFFIXES
from pwd_pipeline.language import _
from pwd_pipeline.register.folder import REGISTER

_FOLDERS_SHOWN = 2000


class Choice(BaseModel):
    model_config = ConfigDict(extra="forbid")
    folder: str
    flown: date | None = None
    pixel_size_m: float | None = Field(None, ge=0.001, allow_inf_nan=False)
    # The answer to `Opening.question`.
    next_flight: bool | None = None


def home_routes(sites: Sites) -> Blueprint:
    routes = page_routes("home", "home.html", sites.parameters.field.language)
    of_site = survey_routes(lambda: sites.session(g.site), sites.parameters)
    of_site.url_value_preprocessor(lambda _endpoint, values: setattr(g, "site", (values or {}).pop("site")))
    routes.register_blueprint(of_site, url_prefix="/sites/<site>")

    @routes.get("/api/sites")
    def listed() -> Json:
        return {"sites": sites.listed(), "home": str(sites.home)}

    @routes.get("/api/opening")
    def opening() -> Json:
        return asdict(sites.opening) if sites.opening else {}

    @routes.post("/api/open")
    def start() -> Json:
        choice = Choice.model_validate(request.json)
        changes = choice.model_dump(exclude={"folder", "next_flight"}, exclude_none=True)
        sites.open(
            _typed_path(choice.folder), sites.parameters.survey.model_copy(update=changes), choice.next_flight
        )
        return opening()

    @routes.get("/api/folder")
    def folder() -> Json:
        return _contents(_typed_path(request.args.get("path", "")))

    return routes


def _typed_path(text: str) -> Path:
    """Windows puts a copied path in quotes. A path that is not whole starts from the user's own folder."""
    return Path.home() / Path(text.strip().strip('"')).expanduser()


def _contents(folder: Path) -> Json:
    try:
        entries = sorted((each for each in folder.iterdir() if each.name[0] not in ".$"), key=_by_name)
        folders = [each for each in entries if each.is_dir()]
    except (OSError, ValueError) as error:
        raise UserError(
            _("The folder {folder} cannot be opened: {reason}", folder=folder, reason=message(error))
        ) from error
    drives = [Path(each.mountpoint) for each in psutil.disk_partitions()]
    return {
        "path": str(folder),
        "parent": str(folder.parent),
        "folders": [{"name": each.name, "path": str(each)} for each in folders[:_FOLDERS_SHOWN]],
        "images": sum(each.suffix.lower() in SUFFIXES for each in entries),
        "isSurvey": (folder / REGISTER).is_file(),
        "places": [str(each) for each in dict.fromkeys([Path.home(), *drives]) if each.is_dir()],
    }


def _by_name(path: Path) -> str:
    return path.name.casefold()
