"""The `field` parameters."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from pwd_pipeline.statuses import Status

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

Statuses = Annotated[list[Status], Field(min_length=1)]


class _Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class CompartmentSettings(_Settings):
    file: Path | None
    layer: str | None
    name: str | None

    def read(self, survey: Path) -> "GeoDataFrame | None":
        """With no `file`, those that were given to the survey's page, if any."""
        from pwd_pipeline.field.compartments import SITE_FILE, read_compartments

        if self.file:
            return read_compartments(self.file, self.layer, self.name)
        return read_compartments(survey / SITE_FILE, None, None) if (survey / SITE_FILE).is_file() else None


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
    outbreak_m: float = Field(gt=0, le=200)
    compartments: CompartmentSettings
    buffers: BufferSettings
    compare: CompareSettings
