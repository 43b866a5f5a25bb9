"""The `labels` parameters."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat

from pwd_pipeline.defaults import defaults


class LabelSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    encoding: str | None
    stage_column: str | None
    rename: dict[str, str]
    ignore: list[str]
    default_stage: str = Field(min_length=1)
    point_crown_m: PositiveFloat
    point_crown_px: PositiveFloat
    crs: str | None

    @classmethod
    def default(cls, **changes: Any) -> Self:
        return cls(**defaults("inputs")["labels"] | changes)
