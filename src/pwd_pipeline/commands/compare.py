"""`pwd-pipeline compare`."""

from pathlib import Path
from typing import Any

import click

from pwd_pipeline.commands import _options as options


@click.command("compare")
@click.argument("before", metavar="BEFORE_DIR", type=options.FOLDER)
@click.argument("after", metavar="AFTER_DIR", type=options.FOLDER)
@click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder to write."
)
@options.setting(
    "--distance",
    "field.compare.distance_m",
    "Finds farther apart than this are two trees.",
    type=float,
    metavar="METRES",
)
@options.setting(
    "--max-shift",
    "field.compare.max_shift_m",
    "The largest shift between the flights to look for; 0 removes none.",
    type=float,
    metavar="METRES",
)
@options.params
def command(before: Path, after: Path, out: Path, params: str, **given: Any) -> None:
    """Compare two flights' surveys, tree by tree."""
    from pwd_pipeline.field.change import compare

    comparison = compare(before, after, out, options.configured(params, given).field.compare)
    options.tell(comparison.lines(), comparison.before.warnings + comparison.after.warnings)
