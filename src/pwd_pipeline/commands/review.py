"""`pwd-pipeline review`."""

import threading
import webbrowser
from contextlib import closing
from pathlib import Path

import click

from pwd_pipeline.commands import _field as field


@click.command("review")
@field.survey_folder
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
@click.option("--browser/--no-browser", default=True, help="Whether to open the page.")
@click.option("--imagery", type=field.FOLDER, help="The imagery's folder, if it was moved after the survey.")
def command(folder: Path, port: int, browser: bool, imagery: Path | None) -> None:
    """Open a survey's map page, to look at its trees and review them."""
    from pwd_pipeline.report.review.desk import Desk
    from pwd_pipeline.report.review.server import open_server

    with closing(Desk(folder, imagery)) as desk:
        server = open_server(desk, port)
        address = f"http://{server.host}:{server.port}/"
        field.tell(
            [f"The map page is at {address}", "Each verdict is stored at once. Ctrl+C stops."], desk.warnings
        )
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
