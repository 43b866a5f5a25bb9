"""`pwd-pipeline import`."""

from pathlib import Path
from typing import Any

import click

from pwd_pipeline.commands import _options as options


@click.command("import")
@options.survey_folder
@click.argument("sheet", type=options.FILE, required=False)
@click.option("--undo", is_flag=True, help="Take back the last import. Give no SHEET with it.")
@options.setting("--encoding", "labels.encoding", "That of a CSV file that is not UTF-8: gbk, cp949.")
@options.language
@options.params
def command(folder: Path, sheet: Path | None, undo: bool, params: str, **given: Any) -> None:
    """Take in a crew's sheet: our workbook, or any .csv or .xlsx with the columns tree_id and status.

    A status is felled, not found, still standing or not sick. The columns lab_result, date, crew and notes
    are stored too. A row with lat and lon but no id adds a tree. If any row is wrong, nothing is stored.
    """
    from pwd_pipeline.field.sheets import import_sheet, undo_import
    from pwd_pipeline.labels.text import decoding_as
    from pwd_pipeline.language import speaking
    from pwd_pipeline.outputs import guard
    from pwd_pipeline.register.folder import editing

    if undo == bool(sheet):
        raise click.UsageError("Give either a SHEET or --undo.")
    parameters = options.configured(params, given)
    with (
        speaking(parameters.field.language or "en"),
        decoding_as(parameters.labels.encoding),
        editing(folder) as store,
    ):
        lines = import_sheet(store, sheet)[1] if sheet else [undo_import(store)[1]]
    if sheet:
        guard.release(sheet)
    options.tell(lines)
