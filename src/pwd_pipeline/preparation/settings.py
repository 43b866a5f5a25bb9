"""The `preparation` parameters."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, model_validator

from pwd_pipeline.imagery.quality import QualityLimits

Share = Annotated[float, Field(gt=0, lt=1)]
Side = Annotated[int, Field(ge=64, le=8192)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class TileSides(_Strict):
    slmw: Side
    mfd: Side
    scout: Side


class Augmentation(_Strict):
    flip_x: bool
    flip_y: bool
    brightness: PositiveFloat


class SplitSettings(_Strict):
    test: Share
    val: Share
    seed: NonNegativeInt
    min_trees: Annotated[int, Field(ge=3)]
    max_block_m: Annotated[float, Field(ge=10)]
    min_block_m: Annotated[float, Field(ge=5)]
    max_block_share: Annotated[float, Field(gt=0, le=1)]
    folds: Annotated[int, Field(ge=2)] | None
    fold: NonNegativeInt

    @model_validator(mode="after")
    def _fold_exists(self) -> Self:
        if self.fold >= (self.folds or 1):
            raise ValueError(f"fold counts from 0, so fold={self.fold} needs folds={self.fold + 1} or more")
        return self


class PreparationSettings(_Strict):
    gsd_m: PositiveFloat | None
    default_gsd_m: PositiveFloat
    coarsen: Annotated[int, Field(ge=1, le=32)]
    tile_px: TileSides
    overlap: Annotated[float, Field(ge=0, le=0.9)]
    min_visible: Annotated[float, Field(gt=0, le=1)]
    verdict_tile_px: Side
    jpeg_quality: Annotated[int, Field(ge=1, le=100)]
    quality: QualityLimits
    augment: Annotated[list[Augmentation], Field(min_length=1)]
    split: SplitSettings
    demo_px: Annotated[int, Field(ge=256, le=16384)]
