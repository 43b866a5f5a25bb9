"""What `label` and `learn` share: a region's folders in the workspace, as the catalog has them."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from pwd_pipeline.defaults import defaults
from pwd_pipeline.errors import UserError


def region_options(command: Callable[..., Any]) -> Callable[..., Any]:
    region = click.option("--region", required=True, metavar="NAME", help="The region's name.")
    source = click.option("--source", metavar="DIR", help="Its folder, if that is not data/01_raw/NAME.")
    return region(source(command))


def region_folders(region: str, source: str | None) -> tuple[Path, Path]:
    """The folder with the region's files, and its labelling folder. Also turns the log on."""
    from pwd_pipeline.preparation.settings import PreparationSettings
    from pwd_pipeline.preparation.source import find_source

    if not Path("conf").is_dir():
        raise UserError("Run this in the folder where you train. `pwd-pipeline init DIR` makes one.")
    if Path(region).name != region or region.startswith(".") or not region:
        raise UserError(f"--region {region} is not a plain name. Give the region's folder as --source.")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("pwd_pipeline").setLevel(logging.INFO)
    settings = PreparationSettings(**defaults("preparation")["preparation"])
    return find_source(Path("data/01_raw", region), source, region, settings), Path("data/labelling", region)
