"""The `field` parameters."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from pwd_pipeline.imagery.settings import DatumShift
from pwd_pipeline.statuses import Status

Statuses = Annotated[list[Status], Field(min_length=1)]


class _Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class CompartmentSettings(_Settings):
    file: Path | None
    layer: str | None
    name: str | None


class BufferSettings(_Settings):
    radii_m: Annotated[list[float], Field(min_length=1)]
    statuses: Statuses


class CompareSettings(_Settings):
    before: Path | None
    distance_m: float
    max_shift_m: float


class FieldSettings(_Settings):
    survey: Path | None
    statuses: Statuses
    formats: list[Literal["csv", "kml", "gpx", "geojson", "shp", "gpkg", "xlsx", "html", "zip"]]
    crs: str | None
    gcj02: bool
    language: Literal["en", "zh", "ko"] | None
    plot_m: float = Field(ge=10, le=500)
    recall_target: float = Field(gt=0, lt=1)
    # These two are the same as under `imagery` and `labels`, unless they are set here.
    datum_shift: DatumShift = None
    encoding: str | None = None
    outbreak_m: float = Field(gt=0, le=200)
    compartments: CompartmentSettings
    buffers: BufferSettings
    compare: CompareSettings
