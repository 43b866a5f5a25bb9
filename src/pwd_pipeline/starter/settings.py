"""The `starter` parameters. `conf/base/parameters_starter.yml` explains each."""

from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, PositiveFloat, PositiveInt

from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.training.settings import Plan, Recipe, Training, plan

Stage = Literal["discoloured", "dead"]
SceneKind = Literal["canopy", "stand", "planted", "look_alike"]
STAGES: list[Stage] = ["discoloured", "dead"]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Source(_Strict):
    folder: Path
    shows: Literal["sick_trees", "all_crowns", "live_crown", "dead_crown", "look_alikes"]
    credit: str
    stages: dict[str, Stage] = {}
    scale: PositiveFloat = 1
    val: list[str] = []
    unseen: list[str] = []


class StarterSettings(_Strict):
    data: Path | None
    sources: dict[str, Source | None]
    seed: int = Field(ge=0)
    tile_px: int = Field(ge=256)
    tiles: dict[Literal["train", "val"], PositiveInt]
    scenes: dict[SceneKind, NonNegativeFloat]
    outbreak_trees: int = Field(ge=0)
    false_alarms_per_mpx: NonNegativeFloat
    training: dict[str, Any]
    recipe: dict[str, Any]
    crops: dict[str, Any]
    known_failures: list[str]

    def showing(self, shows: str) -> list[str]:
        """The names of the sources that show this."""
        return [name for name, source in self.sources.items() if source and source.shows == shows]


def starter_plan(settings: StarterSettings, training: Training, scout: Architecture, fast: Recipe) -> Plan:
    """The scout's fast plan with the starter's changes. A budget under `training` has the last word."""
    recipe = asdict(fast) | settings.recipe
    recipe["crops"] = (recipe["crops"] or {}) | settings.crops
    budget = (
        {"steps": training.steps, "minutes": training.minutes} if training.steps or training.minutes else {}
    )
    parameters = {
        "training": asdict(training) | settings.training | budget | {"recipe": "fast"},
        "detectors": {"scout": asdict(scout)},
        "recipes": {"fast": {"scout": recipe}},
    }
    return plan(parameters, "scout")
