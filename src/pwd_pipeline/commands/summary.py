"""`pwd-pipeline summary`."""

from pathlib import Path

import click

from pwd_pipeline.commands import _field as field


@click.command("summary")
@field.survey_folder
@field.target_option(".html")
@click.option("--compartments", "polygons", type=field.FILE, help="Polygons, for a table by compartment.")
@field.compartment_options
def command(folder: Path, target: Path, polygons: Path | None, layer: str | None, name: str | None) -> None:
    """Write a summary of a survey, to print from a browser."""
    from pwd_pipeline.register.compartments import read_compartments
    from pwd_pipeline.register.trees import read_register
    from pwd_pipeline.report.summary import write_summary

    register = read_register(folder)
    write_summary(register, target, read_compartments(polygons, layer, name) if polygons else None)
    field.tell([f"Wrote {target}"], register.warnings)
