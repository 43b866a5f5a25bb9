"""The addresses of a survey's page."""

import io
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from flask import Blueprint, Response, abort, jsonify, request, send_file
from pydantic import BaseModel, Field

from pwd_pipeline.app.best_view import best_view
from pwd_pipeline.app.crews import MAX_UPLOAD_BYTES, Compartments, ImportUndoing, Sheet
from pwd_pipeline.app.drawing import Addition, AreaRemoval, Box, CheckedArea, Metres, Spots
from pwd_pipeline.app.misses import likely_misses
from pwd_pipeline.app.pages import page_routes
from pwd_pipeline.app.plots import CheckedPlot, plot_state
from pwd_pipeline.app.scene import Json
from pwd_pipeline.app.search import find, outbreaks
from pwd_pipeline.app.session import Known, Request, Session
from pwd_pipeline.app.verdicts import Verdict, Verdicts, one_tree
from pwd_pipeline.basemap.tiles import Tiles
from pwd_pipeline.field.exports import crew_list
from pwd_pipeline.field.site_inputs import site_compartments
from pwd_pipeline.parameters import Parameters
from pwd_pipeline.register.folder import reading
from pwd_pipeline.register.view import read_register
from pwd_pipeline.report.crew_pack import export
from pwd_pipeline.report.summary import summary_page
from pwd_pipeline.statuses import STANDING

_ZOOMS = range(-24, 2)
_JPEG = [cv2.IMWRITE_JPEG_QUALITY, 90, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444]
_CROWN_PX = 224
_CHANGES: dict[str, Any] = {
    "verdict": Verdict,
    "verdicts": Verdicts,
    "add": Addition,
    "spots": Spots,
    "box": Box,
    "check": CheckedArea,
    "uncheck": AreaRemoval,
    "plot": CheckedPlot,
    "sheet": Sheet,
    "unimport": ImportUndoing,
    "compartments": Compartments,
}


class Square(BaseModel):
    x: Metres
    y: Metres
    side: float = Field(gt=0.1, le=1000)


def survey_routes(session: Callable[[], Session], parameters: Parameters) -> Blueprint:
    settings = parameters.field
    routes = page_routes("survey", "index.html", settings.language)

    @routes.get("/api/survey")
    def survey() -> Json:
        return session().describe()

    @routes.get("/api/changes")
    def changes() -> Json:
        return session().changes(Known.model_validate(request.args.to_dict()))

    @routes.post("/api/<kind>")
    def change(kind: str) -> Json:
        if kind in ("sheet", "compartments"):
            request.max_content_length = MAX_UPLOAD_BYTES
        asked = (_CHANGES.get(kind) or abort(404)).model_validate(request.json)
        return session().change(asked, asked.store)

    @routes.post("/api/undo")
    def undo() -> Json:
        return session().undo(Request.model_validate(request.json))

    @routes.post("/api/teach")
    def teach() -> Json:
        session().teacher.start(parameters)
        return session().teacher.state

    @routes.get("/api/find")
    def search() -> Json:
        with reading(session().folder) as store:
            return find(session().scene, store, request.args["text"])

    @routes.get("/api/outbreaks")
    def groups() -> Response:
        return jsonify(outbreaks(read_register(session().folder), settings.outbreak_m))

    @routes.get("/api/misses")
    def misses() -> Response:
        return jsonify(likely_misses(session().scene, read_register(session().folder).trees).tolist())

    @routes.get("/crown.jpg")
    def crown() -> Response:
        square, tiles = Square.model_validate(request.args.to_dict()), session().scene.tiles
        return _jpeg(tiles.around(square.x, square.y, square.side / _CROWN_PX, (_CROWN_PX,) * 2), tiles)

    @routes.get("/view.jpg")
    def view() -> Response:
        with reading(session().folder) as store:
            tree = one_tree(store, request.args["tree"])
        rgb = best_view(session().scene, tree)
        return abort(404) if rgb is None else _jpeg(rgb, session().scene.tiles)

    @routes.get("/tiles/<int(signed=True):zoom>/<int(signed=True):x>/<int(signed=True):y>.jpg")
    def tile(zoom: int, x: int, y: int) -> Response:
        """The page asks with the tiles' edition, and with how far the zoomed-out picture has got."""
        if zoom not in _ZOOMS or max(abs(x), abs(y)) > 2**31:
            abort(404)
        tiles = session().scene.tiles
        return _jpeg(tiles.render(zoom, x, y), tiles)

    @routes.get("/api/plots")
    def plots() -> Json:
        with reading(session().folder) as store:
            return plot_state(session().scene, store, settings)

    @routes.get("/summary")
    def summary() -> str:
        register = read_register(session().folder)
        return summary_page(register, settings.recall_target, site_compartments(register, settings))

    @routes.get("/trees.<any(zip, xlsx, html, csv, kml, gpx, geojson, gpkg):suffix>")
    def crews_list(suffix: str) -> Response:
        register, gcj02 = read_register(session().folder), "gcj02" in request.args
        listed = crew_list(register, STANDING, site_compartments(register, settings), gcj02)
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch) / f"crews{'-GCJ-02' * gcj02}.{suffix}"
            export(listed, path, moved_to=session().moved_to)
            content = io.BytesIO(path.read_bytes())
        return send_file(content, download_name=path.name, as_attachment=suffix != "html")

    return routes


def _jpeg(rgb: np.ndarray, tiles: Tiles) -> Response:
    content = cv2.imencode(".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), _JPEG)[1].tobytes()
    headers = {"Cache-Control": "no-store" if tiles.problems else "private, max-age=3600"}
    return Response(content, headers=headers, mimetype="image/jpeg")
