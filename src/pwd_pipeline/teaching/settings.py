"""The `teaching` parameters."""

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt


class TeachingSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    steps: PositiveInt
    lr: PositiveFloat
    unknown_weight: float = Field(ge=0, le=1)
    anchor: float = Field(ge=0)
    distrust_at: PositiveFloat
    most_cover: PositiveFloat
    most_tiles: PositiveInt
    fewest_trees: PositiveInt
