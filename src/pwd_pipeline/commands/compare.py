"""`pwd-pipeline compare`."""

from pathlib import Path

import click

from pwd_pipeline.commands import _field as field


@click.command("compare", context_settings={"show_default": True})
@click.argument("before", metavar="BEFORE_DIR", type=field.FOLDER)
@click.argument("after", metavar="AFTER_DIR", type=field.FOLDER)
@click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder to write."
)
@click.option(
    "--distance",
    default=field.DEFAULTS["compare"]["distance_m"],
    metavar="METRES",
    help="Finds farther apart than this are two trees.",
)
@click.option(
    "--max-shift",
    default=field.DEFAULTS["compare"]["max_shift_m"],
    metavar="METRES",
    help="The largest shift between the flights to look for; 0 removes none.",
)
def command(before: Path, after: Path, out: Path, distance: float, max_shift: float) -> None:
    """Compare two flights' surveys, tree by tree."""
    from pwd_pipeline.register.change import compare, write_comparison
    from pwd_pipeline.register.trees import read_register

    earlier, later = read_register(before), read_register(after)
    comparison = compare(earlier, later, distance, max_shift)
    field.tell([*comparison.lines(), *write_comparison(comparison, out)], earlier.warnings + later.warnings)
