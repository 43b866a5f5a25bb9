"""The `survey` parameters."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt

from pwd_pipeline.card import Card


class SurveySettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    model: Path | None
    sites: Path
    min_score: Annotated[float, Field(gt=0, le=1)] | None
    flown: date | None
    same_flight: bool
    pixel_size_m: Annotated[float, Field(ge=0.001)] | None
    model_gsd_m: PositiveFloat | None
    not_sick: list[str]
    weak_share: float = Field(gt=0, le=1)
    weak_score: float = Field(gt=0, le=1)
    overlap_crowns: float = Field(gt=0)
    device: Literal["auto", "cpu", "cuda"]
    threads: PositiveInt | None
    scheduler: str | None
    match_m: float = Field(gt=0)

    def lowest_score(self, threshold: float, card: Card) -> float:
        return min(threshold, card.threshold * self.weak_share, self.weak_score)

    def stage_weights(self, card: Card) -> tuple[float, ...]:
        """A class that is not sick gains nothing by being rare, or sick trees would be kept off the list."""
        weighted = zip(card.stages, card.stage_weights, strict=False)
        return tuple(weight if self.is_sick(stage) else 1.0 for stage, weight in weighted)

    def is_sick(self, stage: str) -> bool:
        return stage.strip().casefold() not in map(str.casefold, self.not_sick)
