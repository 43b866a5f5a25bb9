"""What `label` and `learn` share: a region's folders in the workspace, as the catalog has them."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pwd_pipeline.commands import _options as options
from pwd_pipeline.errors import UserError

if TYPE_CHECKING:
    from pwd_pipeline.parameters import Parameters


def region_options(command: Callable[..., Any]) -> Callable[..., Any]:
    region = options.setting("--region", "region", "The region's name.", metavar="NAME")
    usual = "Its folder. By default data/01_raw/NAME, or else the source of its newest model."
    return region(options.setting("--source", "source", usual, metavar="DIR")(options.params(command)))


def region_folders(params: str, given: Mapping[str, Any]) -> "tuple[Parameters, Path, Path]":
    """The parameters, the folder with the region's files, and its labelling folder."""
    from pwd_pipeline.configuration import find_workspace
    from pwd_pipeline.preparation.source import find_source

    workspace = find_workspace()
    if workspace is None:
        raise UserError("Run this in the folder where you train. `pwd-pipeline init DIR` makes one.")
    parameters, usual = options.configured(params, given), options.configured("", {})
    region, data = parameters.region, workspace / "data"
    # The source in conf/ is that of the region in conf/.
    source = parameters.source if region == usual.region or parameters.source != usual.source else None
    raw = data / "01_raw" / region
    source = source or (None if raw.is_dir() else _trained_source(workspace, region))
    return parameters, find_source(raw, source, region, parameters.preparation), data / "labelling" / region


def _trained_source(workspace: Path, region: str) -> str | None:
    from pwd_pipeline.card import CARD, Card

    versions = [card.parent for card in (workspace / "data/06_models" / region).glob(f"*/[!.]*/{CARD}")]
    if not versions:
        return None
    source = Card.load(max(versions, key=lambda each: each.name)).lineage.get("parameters", {}).get("source")
    return source and str(workspace / Path(source).expanduser())
