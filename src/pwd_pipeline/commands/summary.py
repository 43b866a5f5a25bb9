"""`pwd-pipeline summary`."""

from pathlib import Path
from typing import Any

import click

from pwd_pipeline.commands import _options as options


@click.command("summary")
@options.survey_folder
@options.target(".html")
@options.compartments("Polygons, for a table by compartment.")
@options.language
@options.params
def command(folder: Path, target: Path, params: str, **given: Any) -> None:
    """Write a summary of a survey, to print from a browser."""
    from pwd_pipeline.field.site_inputs import site_compartments
    from pwd_pipeline.language import speaking
    from pwd_pipeline.register.view import read_register
    from pwd_pipeline.report.summary import write_summary

    settings, register = options.configured(params, given).field, read_register(folder)
    with speaking(settings.language or "en"):
        write_summary(register, target, settings.recall_target, site_compartments(register, settings))
    options.tell([f"Wrote {target}"], register.warnings)
