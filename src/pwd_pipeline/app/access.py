"""Who may reach the page: only a browser on this machine that knows the printed address."""

import secrets

from flask import Flask, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

LOOPBACK = "127.0.0.1"

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Access:
    """Every path starts with `token`. A cookie would not do, since a browser sends it to every port.

    Other users can read the command line that starts a browser, so that gets `entrance`, which works once.
    """

    def __init__(self) -> None:
        self.token, self.entrance = secrets.token_urlsafe(16), secrets.token_urlsafe(16)
        self._entered = False

    def protect(self, app: Flask) -> None:
        app.config["TRUSTED_HOSTS"] = [LOOPBACK, "localhost"]
        app.before_request(self._admit)
        app.after_request(_add_headers)

    def _admit(self) -> ResponseReturnValue | None:
        """Reading `host` refuses other names that lead here. A link to the page may come from anywhere."""
        own = f"http://{request.host}"
        opens_page = request.path.endswith("/") and request.headers.get("Sec-Fetch-Mode") == "navigate"
        from_elsewhere = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
        if request.headers.get("Origin", own) != own or (from_elsewhere and not opens_page):
            abort(403)
        given = request.path.split("/")[1].encode()
        if secrets.compare_digest(given, self.entrance.encode()) and not self._entered:
            self._entered = True
            return redirect(f"/{self.token}/")
        if not secrets.compare_digest(given, self.token.encode()):
            abort(403, "Open the whole address that pwd-pipeline printed. It is new at every start.")
        return None


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
