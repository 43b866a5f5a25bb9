"""A model's card: all that is needed to use its weights and to trace where they came from."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from pwd_pipeline.errors import UserError
from pwd_pipeline.files import check_format, file_fingerprint, write_json

# Version 1 lacks the fields from `nested_share` to `usual_light`, whose defaults keep its behaviour.
FORMAT_VERSION = 2
CARD = "card.json"
WEIGHTS = "weights.safetensors"


@dataclass(frozen=True)
class Card:
    """Lengths in pixels are at `gsd_m`, before `shrink`."""

    detector: str
    architecture: dict[str, Any]
    region: str
    stages: list[str]
    gsd_m: float
    gsd_assumed: bool
    tile_px: int
    # The side that the model was validated at; None where its output does not depend on the window.
    window_px: int | None
    # The network sees the image averaged over squares of this side.
    shrink: int
    # The longer side of the largest crowns that it trained on (the 99th percentile).
    crown_px: float
    # Finds that overlap by more than this are one tree.
    overlap_iou: float
    # The working threshold: the score at which F2 was highest on validation data.
    threshold: float
    data_fingerprint: str
    # A find with more than this share of its box in a better find's, or the reverse, is the same tree.
    nested_share: float = 1.0
    # The best stage's score is raised to the sum of all, so doubt about the stage does not weaken a find.
    sums_stages: bool = False
    # A find gets the stage with the largest share of its score times this, so that rare stages are named too.
    stage_weights: list[float] = field(default_factory=list)
    # The light is evened out before the network sees an image: see `detectors.light`.
    even_light: bool = False
    # In a survey, a weak find is listed where this many listed ones stand near it. 0 is never.
    outbreak_trees: int = 0
    # The median `haze` and `cast` of its training tiles, where they were measured.
    usual_light: dict[str, float] = field(default_factory=dict)
    imagery: dict[str, Any] = field(default_factory=dict)
    training: dict[str, Any] = field(default_factory=dict)
    scores: dict[str, Any] = field(default_factory=dict)
    lineage: dict[str, Any] = field(default_factory=dict)

    def save(self, version: Path) -> None:
        write_json(version / CARD, {"format_version": FORMAT_VERSION, **asdict(self)})

    @classmethod
    def load(cls, version: Path) -> Self:
        path = version / CARD
        try:
            content = json.loads(path.read_text(encoding="utf-8"))
            check_format(path, content.pop("format_version"), FORMAT_VERSION)
            return cls(**content)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise UserError(f"{path} is not a model's card ({error}). Copy the model again.") from error


def find_version(model: Path) -> Path:
    """The folder of one version: `model` itself, or the newest complete version inside it."""
    for folder in (model, *sorted(model.glob("[!.]*"), reverse=True)):
        if (folder / CARD).is_file() and (folder / WEIGHTS).is_file():
            return folder
    raise UserError(
        f"There is no model in {model}. Give a folder such as data/06_models/<region>/<detector>, "
        "which a train pipeline makes."
    )


def weights_fingerprint(model: Path) -> str:
    return file_fingerprint(find_version(model) / WEIGHTS)
