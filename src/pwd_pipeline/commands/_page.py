"""What `open` and `review` share: serving a page until the user stops it."""

import threading
import webbrowser
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import click

from pwd_pipeline.commands import _options as options

if TYPE_CHECKING:
    from flask import Blueprint


def page_options(command: Callable[..., Any]) -> Callable[..., Any]:
    port = click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
    browser = click.option("--browser/--no-browser", default=True, help="Whether to open the page.")
    return port(browser(options.language(options.params(command))))


def serve(routes: "Blueprint", port: int, browser: bool, warnings: Iterable[str] = ()) -> None:
    from pwd_pipeline.app.server import Server

    server = Server(routes, port)
    ending = "Each verdict is stored at once. To stop, press Ctrl+C or close this window."
    options.tell([f"The map page is at {server.address}", ending], warnings)
    if browser:
        threading.Thread(target=webbrowser.open, args=[server.entrance], daemon=True).start()
    server.run()
