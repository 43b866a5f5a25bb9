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
    usual = "Its folder. By default data/01_raw/NAME, or else the source of its newest model."
    source = click.option("--source", metavar="DIR", help=usual)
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
    raw = Path("data/01_raw", region)
    source = source or (None if raw.is_dir() else _trained_source(region))
    return find_source(raw, source, region, settings), Path("data/labelling", region)


def _trained_source(region: str) -> str | None:
    from pwd_pipeline.card import CARD, Card

    versions = [card.parent for card in Path("data/06_models", region).glob(f"*/[!.]*/{CARD}")]
    if not versions:
        return None
    return Card.load(max(versions, key=lambda each: each.name)).lineage.get("parameters", {}).get("source")
