"""The addresses of a survey's page."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from flask import Blueprint, Response, abort, jsonify, request
from pydantic import BaseModel, Field

from pwd_pipeline.app.drawing import Addition, AreaRemoval, Box, CheckedArea, Metres, Spots
from pwd_pipeline.app.misses import likely_misses
from pwd_pipeline.app.scene import Json
from pwd_pipeline.app.search import find, outbreaks
from pwd_pipeline.app.session import Known, Request, Session
from pwd_pipeline.app.tiles import Tiles
from pwd_pipeline.app.verdicts import Verdict, Verdicts
from pwd_pipeline.field.exports import export_trees
from pwd_pipeline.field.settings import FieldSettings
from pwd_pipeline.register.folder import reading
from pwd_pipeline.register.view import read_register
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
}


class Square(BaseModel):
    x: Metres
    y: Metres
    side: float = Field(gt=0.1, le=1000)


def survey_routes(session: Callable[[], Session], settings: FieldSettings) -> Blueprint:
    routes = Blueprint("survey", __name__, static_folder="static")

    @routes.get("/")
    def page() -> Response:
        return routes.send_static_file("index.html")

    @routes.get("/api/survey")
    def survey() -> Json:
        return session().describe()

    @routes.get("/api/changes")
    def changes() -> Json:
        return session().changes(Known.model_validate(request.args.to_dict()))

    @routes.post("/api/<kind>")
    def change(kind: str) -> Json:
        asked = (_CHANGES.get(kind) or abort(404)).model_validate(request.json)
        return session().change(asked, asked.store)

    @routes.post("/api/undo")
    def undo() -> Json:
        return session().undo(Request.model_validate(request.json))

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
        return _jpeg(tiles.around(square.x, square.y, square.side / _CROWN_PX, _CROWN_PX), tiles)

    @routes.get("/tiles/<int(signed=True):zoom>/<int(signed=True):x>/<int(signed=True):y>.jpg")
    def tile(zoom: int, x: int, y: int) -> Response:
        """The page asks with the tiles' edition, and with how far the zoomed-out picture has got."""
        if zoom not in _ZOOMS or max(abs(x), abs(y)) > 2**31:
            abort(404)
        tiles = session().scene.tiles
        return _jpeg(tiles.render(zoom, x, y), tiles)

    @routes.get("/summary")
    def summary() -> str:
        return summary_page(read_register(session().folder), settings.compartments.read())

    @routes.get("/trees.<any(csv, kml, gpx, geojson, gpkg):suffix>")
    def crews_list(suffix: str) -> Response:
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch) / f"trees.{suffix}"
            export_trees(read_register(session().folder), path, STANDING, None, settings.compartments.read())
            headers = {"Content-Disposition": f"attachment; filename=crews.{suffix}"}
            return Response(path.read_bytes(), headers=headers, mimetype="application/octet-stream")

    return routes


def _jpeg(rgb: np.ndarray, tiles: Tiles) -> Response:
    content = cv2.imencode(".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), _JPEG)[1].tobytes()
    headers = {"Cache-Control": "no-store" if tiles.problems else "private, max-age=3600"}
    return Response(content, headers=headers, mimetype="image/jpeg")
