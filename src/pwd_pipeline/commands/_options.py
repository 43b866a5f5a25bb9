"""The options that commands share, and the parameters that they change."""

import logging
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pwd_pipeline.language import LANGUAGES
from pwd_pipeline.statuses import STATUSES

if TYPE_CHECKING:
    from pyproj import CRS

    from pwd_pipeline.field.settings import FieldSettings
    from pwd_pipeline.parameters import Parameters
    from pwd_pipeline.register.view import Register

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
# Paths in a workspace's parameters start from its top folder, wherever the command is given.
_PATHS = ["source", "survey.model", "survey.sites", "labelling.model", "field.compartments.file"]

survey_folder = click.argument("folder", metavar="DIR", type=FOLDER)
params = click.option(
    "--params",
    default="",
    metavar="KEY=VALUE,...",
    help="Any parameters, as for kedro run. Those in conf/ apply too.",
)


def setting(flag: str, parameter: str, help: str, **details: Any) -> Decorator:
    """An option that changes a parameter.

    The command gets it among the keyword arguments for `configured`.
    """
    return click.option(
        flag, parameter.replace(".", "__"), default=None, help=f"{help}  [{parameter}]", **details
    )


def configured(params: str, options: Mapping[str, Any]) -> "Parameters":
    """The workspace's parameters, changed by `--params` and then by the options. Also turns the log on."""
    from pwd_pipeline.configuration import find_workspace, load_values, validate
    from pwd_pipeline.defaults import merged, nested, parse_params

    logging.basicConfig(format="%(message)s")
    logging.getLogger("pwd_pipeline").setLevel(logging.INFO)
    chosen = {name.replace("__", "."): value for name, value in options.items() if value not in (None, ())}
    given, workspace = merged(parse_params(params), nested(chosen)), find_workspace()
    values = load_values(workspace and workspace / "conf", given)
    paths = {
        name: path for name in _PATHS if (path := _at(values, name)) and workspace and not _at(given, name)
    }
    return validate(
        merged(
            values, nested({n: str(workspace / Path(p).expanduser()) for n, p in paths.items() if workspace})
        )
    )


def _at(values: Any, dotted: str) -> str | None:
    for name in dotted.split("."):
        values = values.get(name) if isinstance(values, Mapping) else None
    return values and str(values)


def target(suffixes: str) -> Decorator:
    kind = click.Path(dir_okay=False, path_type=Path)
    return click.option("--to", "target", required=True, type=kind, help=f"The file to write: {suffixes}.")


def statuses(parameter: str) -> Decorator:
    kind = click.Choice(STATUSES, case_sensitive=False)
    return setting(
        "--status", parameter, "Which trees to take. Repeat it for several.", type=kind, multiple=True
    )


crs = setting("--crs", "field.crs", "The coordinate system to write; by default WGS84.", metavar="EPSG:N")


language = setting(
    "--language",
    "field.language",
    "English, Chinese or Korean.",
    type=click.Choice(LANGUAGES, case_sensitive=False),
)


def crs_for(
    target: Path, register: "Register", settings: "FieldSettings", options: Mapping[str, Any]
) -> "CRS":
    """KML and GPX ignore the workspace's system. One that is asked for by `--crs` is refused for them."""
    from pwd_pipeline.field.site_inputs import site_crs
    from pwd_pipeline.outputs.maps import ONLY_WGS84

    return site_crs(
        register, settings, options["field__crs"] if target.suffix.lower() in ONLY_WGS84 else settings.crs
    )


def compartment_names(command: Callable[..., Any]) -> Callable[..., Any]:
    layer = setting(
        "--layer", "field.compartments.layer", "Their layer, where the file has several.", metavar="NAME"
    )
    name = setting(
        "--name", "field.compartments.name", "The column that names a compartment.", metavar="COLUMN"
    )
    return layer(name(command))


def compartments(help: str) -> Decorator:
    file = setting("--compartments", "field.compartments.file", help, type=FILE)
    return lambda command: file(compartment_names(command))


def tell(lines: Iterable[str], warnings: Iterable[str] = ()) -> None:
    for line in lines:
        click.echo(line)
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
