"""`pwd-pipeline teach`."""

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pwd_pipeline.commands import _options as options

if TYPE_CHECKING:
    from pwd_pipeline.parameters import Parameters
    from pwd_pipeline.tracking.runs import Tracker


@click.command("teach")
@options.survey_folder
@options.params
@click.option("--for-page", "page", hidden=True, help="The page's language and parameters, as JSON.")
def command(folder: Path, params: str, page: str | None) -> None:
    """Learn from the marks in DIR, write DIR/model, and survey again.

    A quarter of the marked ground is held out. The new model is used only if it is no worse there.
    """
    from pwd_pipeline import language
    from pwd_pipeline.configuration import validate
    from pwd_pipeline.progress import telling, with_progress
    from pwd_pipeline.site_survey import survey_again
    from pwd_pipeline.survey.summary import require_complete, summary
    from pwd_pipeline.teaching.outcome import outcome_lines
    from pwd_pipeline.teaching.site_model import MODELS

    given = json.loads(page) if page else {}
    parameters = validate(given["parameters"]) if given else options.configured(params, {})
    language.current.set(given.get("language", "en"))

    def report(**state: Any) -> None:
        if page:
            click.echo(json.dumps(state))

    if not page:
        click.echo("Learning from the marks. This takes about a minute.", err=True)
    from pwd_pipeline.teaching.run import teach

    outcome = teach(
        folder.absolute(),
        parameters.teaching,
        parameters.model_dump(),
        lambda: _tracker(folder, parameters),
        lambda share: report(step="learning", share=share),
    )
    if not page:
        options.tell([*outcome_lines(outcome), f"The site's model is in {folder / MODELS}."])
    if outcome["adopted"]:
        progress = telling(lambda _, share: report(step="surveying", share=share)) if page else with_progress
        record = survey_again(folder, folder / MODELS, parameters, progress)
        if not page:
            click.echo(summary(record, folder))
            require_complete(record)


def _tracker(folder: Path, parameters: "Parameters") -> "Tracker":
    """The workspace's store. A site outside any workspace keeps its own."""
    from pwd_pipeline.configuration import find_workspace
    from pwd_pipeline.tracking.runs import Tracker
    from pwd_pipeline.tracking.store import FOLDER, LocalStore

    uri = parameters.tracking.uri or os.environ.get("MLFLOW_TRACKING_URI")
    return Tracker(LocalStore((find_workspace() or folder).absolute() / FOLDER), uri, folder.resolve().name)
