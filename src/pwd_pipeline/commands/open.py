"""`pwd-pipeline open`."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click

from pwd_pipeline.commands import _options as options
from pwd_pipeline.commands._page import page_options, serve


@click.command("open")
@click.argument("folder", type=click.Path(exists=True, path_type=Path), required=False)
@options.setting("--sites", "survey.sites", "The folder in which your sites are kept.", metavar="DIR")
@options.setting(
    "--model",
    "survey.model",
    "The model that searches it; by default the site's own, or the starter.",
    metavar="PATH",
)
@page_options
def command(folder: Path | None, port: int, browser: bool, params: str, **given: Any) -> None:
    """Open the page, with a list of your sites.

    FOLDER is a flight's imagery, which is surveyed first if need be, or a survey's folder.
    """
    from pwd_pipeline.app.home import home_routes
    from pwd_pipeline.app.sites import Sites

    parameters = options.configured(params, given)
    with closing(Sites(parameters.survey.sites.expanduser().absolute(), parameters)) as sites:
        if folder:
            sites.open(folder.absolute(), parameters.survey)
        serve(home_routes(sites), port, browser)
