"""`kedro run` for this project: Kedro's own command, with plain errors and `--params` taken as typed."""

import copy
from typing import Any

import click
import yaml
from kedro.config import MissingConfigException
from kedro.framework.cli.project import run as kedro_run
from kedro.framework.project import pipelines as registered
from kedro.io import DatasetError
from omegaconf.errors import OmegaConfBaseException

from pwd_pipeline import process
from pwd_pipeline.configuration import did_you_mean
from pwd_pipeline.defaults import parse_params
from pwd_pipeline.errors import UserError, message

USERS_FAULTS = (
    UserError,
    OSError,
    DatasetError,
    MissingConfigException,
    yaml.YAMLError,
    OmegaConfBaseException,
)


def read_parameters(ctx: click.Context, option: click.Parameter, typed: str | dict[str, Any]) -> Any:
    try:
        return typed if isinstance(typed, dict) else parse_params(typed)  # a --config file gives a dict
    except UserError as error:
        raise click.ClickException(str(error)) from error


def run_pipelines(pipeline: str | None, pipelines: list[str], **options: Any) -> None:
    """Run a pipeline, such as train_slmw, train_mfd, train_scout, survey or study."""
    process.set_up()
    names = [*pipelines, pipeline] if pipeline else pipelines
    for name in set(names) - set(registered):
        raise click.ClickException(f"There is no pipeline {name}. {did_you_mean(name, registered)}")
    try:
        click.get_current_context().invoke(kedro_run, pipeline=None, pipelines=names, **options)
    except USERS_FAULTS as error:
        raise click.ClickException(message(error)) from error


def run_options() -> list[click.Parameter]:
    options = [copy.copy(option) for option in kedro_run.params]
    next(option for option in options if option.name == "params").callback = read_parameters
    return options


run = click.Command("run", callback=run_pipelines, params=run_options(), help=run_pipelines.__doc__)
cli = click.Group("pwd_pipeline", commands=[run])
