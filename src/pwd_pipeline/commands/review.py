"""`pwd-pipeline review`."""

import threading
import webbrowser
from contextlib import closing
from pathlib import Path

import click

from pwd_pipeline.commands import _options as options


@click.command("review")
@options.survey_folder
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
@click.option("--browser/--no-browser", default=True, help="Whether to open the page.")
@click.option(
    "--imagery", type=options.FOLDER, help="The imagery's folder, if it was moved after the survey."
)
@options.params
def command(folder: Path, port: int, browser: bool, imagery: Path | None, params: str) -> None:
    """Open a survey's map page, to look at its trees and review them."""
    from pwd_pipeline.app.routes import survey_routes
    from pwd_pipeline.app.server import Server
    from pwd_pipeline.app.session import Session

    settings = options.configured(params, {}).field
    with closing(Session(folder, imagery)) as session:
        server = Server(survey_routes(lambda: session, settings), port)
        options.tell(
            [f"The map page is at {server.address}", "Each verdict is stored at once. Ctrl+C stops."],
            session.scene.warnings,
        )
        if browser:
            threading.Thread(target=webbrowser.open, args=[server.entrance], daemon=True).start()
        server.run()
