"""The `imagery` parameters."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat

from pwd_pipeline.defaults import defaults

DatumShift = tuple[float, float, float] | tuple[float, float, float, float, float, float, float] | None


class ImagerySettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    bands: Annotated[list[int | str], Field(min_length=3, max_length=3)] | None
    white: PositiveFloat | None
    nodata: float | None
    crs: str | None
    datum_shift: DatumShift

    @classmethod
    def default(cls, **changes: Any) -> Self:
        return cls(**defaults("inputs")["imagery"] | changes)
