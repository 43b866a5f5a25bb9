"""The `labelling` parameters."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

from pwd_pipeline.preparation.settings import Side


class LabellingSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    tiles: PositiveInt
    tile_px: Side
    model: str | None
    stages: Annotated[list[str], Field(min_length=1)]
    seed: NonNegativeInt
    survey: str | None
