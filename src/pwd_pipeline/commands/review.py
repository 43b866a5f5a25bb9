"""`pwd-pipeline review`."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click

from pwd_pipeline.commands import _options as options
from pwd_pipeline.commands._page import page_options, serve


@click.command("review")
@options.survey_folder
@click.option(
    "--imagery", type=options.FOLDER, help="The imagery's folder, if it was moved after the survey."
)
@page_options
def command(folder: Path, imagery: Path | None, port: int, browser: bool, params: str, **given: Any) -> None:
    """Open a survey's map page, to look at its trees and review them."""
    from pwd_pipeline.app.routes import survey_routes
    from pwd_pipeline.app.session import Session

    parameters = options.configured(params, given)
    with closing(Session(folder, imagery)) as session:
        serve(survey_routes(lambda: session, parameters), port, browser, session.scene.warnings)
