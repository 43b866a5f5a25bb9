"""`pwd-pipeline import`."""

from pathlib import Path

import click

from pwd_pipeline.commands import _options as options


@click.command("import")
@options.survey_folder
@click.argument("sheet", type=options.FILE)
def command(folder: Path, sheet: Path) -> None:
    """Take in a crew's sheet: a .csv or .xlsx with the columns tree_id and status.

    A status is felled, not found, standing, confirmed or rejected. If any row is wrong, nothing is stored.
    """
    from pwd_pipeline.field.sheets import import_sheet

    options.tell(import_sheet(folder, sheet))
