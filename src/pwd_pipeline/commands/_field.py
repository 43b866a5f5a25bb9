"""What the commands on a finished survey share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from pwd_pipeline.defaults import defaults
from pwd_pipeline.register.status import STATUSES

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

DEFAULTS = defaults("field")["field"]
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

survey_folder = click.argument("folder", metavar="DIR", type=FOLDER)
crs_option = click.option("--crs", metavar="EPSG:N", help="The coordinate system to write.  [default: WGS84]")


def target_option(suffixes: str) -> Decorator:
    kind = click.Path(dir_okay=False, path_type=Path)
    return click.option("--to", "target", required=True, type=kind, help=f"The file to write: {suffixes}.")


def status_option(default: list[str]) -> Decorator:
    return click.option(
        "--status",
        "statuses",
        type=click.Choice(STATUSES, case_sensitive=False),
        multiple=True,
        default=default,
        show_default=True,
        help="Which trees to take. Repeat it for several.",
    )


def compartment_options(command: Callable[..., Any]) -> Callable[..., Any]:
    layer = click.option("--layer", help="The compartments' layer, where their file has several.")
    name = click.option("--name", metavar="COLUMN", help="The column that names a compartment.")
    return layer(name(command))


def tell(lines: Iterable[str], warnings: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
