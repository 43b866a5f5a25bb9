"""The settings of a training run. `conf/base/parameters_training.yml` explains each. No torch here.

These are dataclasses so that a bare GPU box can do without pydantic, which checks their types in Kedro.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar, Literal

from pwd_pipeline.card import Card, find_version
from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.errors import UserError


class _Settings:
    __pydantic_config__: ClassVar = {"extra": "forbid"}

    def _require(self, rule: str, *names: str) -> None:
        for name in names:
            value = getattr(self, name)
            if value is not None and not _RULES[rule](value):
                raise UserError(f"The parameter {name} is {value}; it must be {rule}.")


_RULES = {
    "above 0": lambda value: 0 < value < float("inf"),
    "0 or more": lambda value: value >= 0,
    "1 or more": lambda value: value >= 1,
    "from 0 to 1": lambda value: 0 <= value <= 1,
    "a multiple of 32": lambda value: value > 0 and value % 32 == 0,
}


@dataclass(frozen=True)
class Training(_Settings):
    recipe: str
    minutes: float | None
    steps: int | None
    seed: int
    start_from: str | None
    backbone_weights: str | None
    accelerator: Literal["auto", "cpu", "cuda"]
    devices: int
    machines: int
    workers: int | None
    cache_mb: int
    validation_tiles: int
    overlap_iou: float
    nested_share: float = 1.0
    rare_stages: float = 0.0
    from_starter: bool = False

    def __post_init__(self) -> None:
        self._require("above 0", "minutes", "steps", "devices", "machines", "cache_mb", "validation_tiles")
        self._require("0 or more", "seed", "workers")
        self._require("from 0 to 1", "overlap_iou", "nested_share", "rare_stages")
        if self.minutes and self.steps:
            raise UserError("Set training.minutes or training.steps, not both.")


@dataclass(frozen=True)
class Crops(_Settings):
    side_px: int
    collage: int
    tree_share: float
    stage_balance: float
    tile_balance: float
    least_visible: float
    scale: float
    stretch: float
    turn_share: float
    brightness: float
    contrast: float
    saturation: float
    white_balance: float
    hue_degrees: float
    noise: float
    cloud_share: float
    # A recipe that does not name one of these goes without it.
    mirror: bool = False
    even_light: bool = False
    most_cover: float = 1.0
    cast: float = 1.0
    small_share: float = 0.0
    small_scale: float = 1.0
    clump_share: float = 0.0
    nodata_share: float = 0.0
    mined_share: float = 0.0

    def __post_init__(self) -> None:
        self._require("a multiple of 32", "side_px")
        self._require("from 0 to 1", "tree_share", "stage_balance", "tile_balance")
        self._require("from 0 to 1", "least_visible", "turn_share", "cloud_share")
        self._require("1 or more", "collage", "scale", "stretch")
        self._require("1 or more", "brightness", "contrast", "saturation", "white_balance")
        self._require(
            "from 0 to 1", "most_cover", "small_share", "clump_share", "nodata_share", "mined_share"
        )
        self._require("1 or more", "cast", "small_scale")


@dataclass(frozen=True)
class Recipe(_Settings):
    optimiser: Literal["adamw", "adam", "sgd"]
    lr: float
    final_lr_share: float
    fine_tune_lr_share: float
    momentum: float
    weight_decay: float
    warm_up_share: float
    average_share: float
    loss_weights: tuple[float, float, float]
    batch: int
    nominal_batch: int | None
    epochs: int | None
    shrink: int | None
    least_crown_px: float
    crops: Crops | None
    full_size_if_dense: bool = False
    equal_crowns: bool = False

    def __post_init__(self) -> None:
        self._require("above 0", "lr", "fine_tune_lr_share", "batch", "nominal_batch", "epochs", "shrink")
        self._require("0 or more", "weight_decay")
        self._require("from 0 to 1", "final_lr_share", "momentum", "warm_up_share", "average_share")


@dataclass(frozen=True)
class Plan:
    """All that decides a run, apart from its data."""

    detector: str
    architecture: Architecture
    recipe: Recipe
    training: Training
    # Above 0, the first model's scores count this much beside the labels: see `few_labels`.
    anchor: float = 0
    # The run ends with its last weights, so that the validation set chooses no checkpoint.
    keeps_last: bool = False


def plan(parameters: Mapping[str, Any], detector: str) -> Plan:
    """The plan for one detector, from the `training`, `detectors` and `recipes` parameters."""
    training = _build(Training, parameters["training"], "training")
    architecture = _build(Architecture, _pick(parameters["detectors"], detector, "detector"), "detectors")
    recipes = _pick(parameters["recipes"], training.recipe, "training.recipe")
    values = _pick(recipes, detector, f"{training.recipe} recipe for")
    crops = values["crops"] and _build(Crops, values["crops"], "crops")
    if training.backbone_weights and not Path(training.backbone_weights).is_file():
        raise UserError(f"training.backbone_weights is {training.backbone_weights}, which is not a file.")
    if training.start_from:
        training = replace(training, from_starter=False)
        architecture = _as_in(Path(training.start_from), detector, architecture)
    return Plan(detector, architecture, _build(Recipe, {**values, "crops": crops}, "recipes"), training)


def _as_in(model: Path, detector: str, architecture: Architecture) -> Architecture:
    """Fine-tuning keeps the modules of the model that it starts from. Only the box loss can change."""
    card = Card.load(find_version(model))
    if card.detector != detector:
        raise UserError(
            f"{model} is a {card.detector} model, not {detector}. "
            f"Fine-tune it with --pipeline=train_{card.detector}."
        )
    loss = {
        name: getattr(architecture, name)
        for name in ("box_loss", "wliou_k", "wliou_favours", "wliou_normalised")
    }
    return Architecture(**card.architecture | loss)


def _pick(choices: Mapping[str, Any], name: str, what: str) -> Any:
    if name not in choices:
        raise UserError(f"There is no {what} {name!r}. The choices are {', '.join(choices)}.")
    return choices[name]


def _build(kind: type, values: Mapping[str, Any], where: str) -> Any:
    try:
        return kind(**values)
    except TypeError as error:
        raise UserError(f"A parameter under {where} is wrong: {error}.") from error
