"""The map page's web server. It answers only its own page, on this machine."""

import logging
import mimetypes
import socket
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import cv2
import rasterio
from flask import Flask, Response, abort, jsonify, request
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, ConfigDict, FiniteFloat, ValidationError
from werkzeug.serving import BaseWSGIServer, make_server

from pwd_pipeline.app.session import STALE, Json, Session
from pwd_pipeline.app.tiles import CACHE_BYTES
from pwd_pipeline.errors import UserError
from pwd_pipeline.field.exports import export_trees
from pwd_pipeline.register.view import read_register
from pwd_pipeline.report.summary import summary_page
from pwd_pipeline.statuses import STANDING

LOOPBACK = "127.0.0.1"

_ZOOMS = range(-24, 2)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Action(BaseModel):
    model_config = ConfigDict(extra="forbid")
    edition: str


class Verdict(Action):
    id: str
    status: Literal["confirmed", "rejected", "felled"]
    stage: str | None = None


class Addition(Action):
    x: FiniteFloat
    y: FiniteFloat
    stage: str


def open_server(session: Session, port: int) -> BaseWSGIServer:
    """Listening, and ready for `serve_forever`. Port 0 takes any free one."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    rasterio.env.set_gdal_config("GDAL_CACHEMAX", CACHE_BYTES)
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise UserError(
            f"Port {port} is taken or not allowed. Choose another, or leave out --port."
        ) from error
    with listener:
        return make_server(LOOPBACK, port, create_app(session), threaded=True, fd=listener.fileno())


def create_app(session: Session) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry often says text/plain
    app = Flask(__name__)
    app.config.update(TRUSTED_HOSTS=[LOOPBACK, "localhost"], MAX_CONTENT_LENGTH=10_000)
    app.before_request(_refuse_other_sites)
    app.after_request(_add_headers)
    app.register_error_handler(UserError, lambda error: ({"error": str(error)}, 409))
    app.register_error_handler(ValidationError, lambda error: ({"error": str(error)}, 400))

    def act(action: Action, change: Callable[[], Json]) -> Json:
        with session.lock:
            if action.edition != session.edition:
                raise UserError(STALE)
            return change()

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/survey")
    def survey() -> Json:
        with session.lock:
            session.reload()
            return session.describe()

    @app.get("/api/progress")
    def progress() -> Response:
        return jsonify(progress=session.tiles.progress, warnings=session.warnings)

    @app.post("/api/verdict")
    def verdict() -> Json:
        asked = Verdict.model_validate(request.json)
        return act(asked, lambda: session.judge(asked.id, asked.status, asked.stage))

    @app.post("/api/add")
    def add() -> Json:
        asked = Addition.model_validate(request.json)
        return act(asked, lambda: session.add(asked.x, asked.y, asked.stage))

    @app.post("/api/undo")
    def undo() -> Json:
        return act(Action.model_validate(request.json), session.undo)

    @app.get("/tiles/<int(signed=True):zoom>/<int(signed=True):x>/<int(signed=True):y>.jpg")
    def tile(zoom: int, x: int, y: int) -> Response:
        if zoom not in _ZOOMS or max(abs(x), abs(y)) > 2**31:
            abort(404)
        return _jpeg(session, zoom, x, y)

    @app.get("/summary")
    def summary() -> str:
        return summary_page(read_register(session.folder))

    @app.get("/trees.<any(csv, kml, gpx, geojson, gpkg):suffix>")
    def crews_list(suffix: str) -> ResponseReturnValue:
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch) / f"trees.{suffix}"
            export_trees(read_register(session.folder), path, STANDING)
            headers = {"Content-Disposition": f"attachment; filename=crews.{suffix}"}
            return Response(path.read_bytes(), headers=headers, mimetype="application/octet-stream")

    return app


def _jpeg(session: Session, zoom: int, x: int, y: int) -> Response:
    """The page asks with the tiles' edition, and with how far the zoomed-out picture has got."""
    tile = cv2.cvtColor(session.tiles.render(zoom, x, y), cv2.COLOR_RGB2BGR)
    quality = [
        cv2.IMWRITE_JPEG_QUALITY,
        90,
        cv2.IMWRITE_JPEG_SAMPLING_FACTOR,
        cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444,
    ]
    response = Response(cv2.imencode(".jpg", tile, quality)[1].tobytes(), mimetype="image/jpeg")
    response.headers["Cache-Control"] = "no-store" if session.tiles.problems else "private, max-age=3600"
    return response


def _refuse_other_sites() -> None:
    """Reading `host` refuses other names that lead here. A link to the page may come from anywhere."""
    own = f"http://{request.host}"
    opens_page = request.path == "/" and request.headers.get("Sec-Fetch-Mode") == "navigate"
    from_elsewhere = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    if request.headers.get("Origin", own) != own or (from_elsewhere and not opens_page):
        abort(403)


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
