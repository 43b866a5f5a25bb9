"""The page's web server."""

import logging
import mimetypes
import socket

import rasterio
from flask import Blueprint, Flask
from pydantic import ValidationError
from waitress.server import create_server

from pwd_pipeline.app.access import LOOPBACK, Access
from pwd_pipeline.basemap.tiles import CACHE_BYTES
from pwd_pipeline.errors import UserError

# A browser asks for six tiles at once, and a verdict must not wait behind those of two tabs.
THREADS = 16
MAX_REQUEST_BYTES = 100_000


class Server:
    """It listens at once, and answers from `run` on. Port 0 takes any free one."""

    def __init__(self, routes: Blueprint, port: int) -> None:
        logging.getLogger("waitress").setLevel(logging.ERROR)
        rasterio.env.set_gdal_config("GDAL_CACHEMAX", CACHE_BYTES)
        try:
            listener = socket.create_server((LOOPBACK, port))
        except OSError as error:
            raise UserError(
                f"Port {port} is taken or not allowed. Choose another, or leave out --port."
            ) from error
        access, host = Access(), f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        self.address, self.entrance = f"{host}/{access.token}/", f"{host}/{access.entrance}/"
        self.run = create_server(create_app(routes, access), sockets=[listener], threads=THREADS).run


def create_app(routes: Blueprint, access: Access) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry often says text/plain
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    access.protect(app)
    app.register_error_handler(UserError, lambda error: ({"error": str(error)}, 409))
    app.register_error_handler(ValidationError, lambda error: ({"error": str(error)}, 400))
    app.register_blueprint(routes, url_prefix=f"/{access.token}")
    return app
