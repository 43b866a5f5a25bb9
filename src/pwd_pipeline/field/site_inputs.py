"""A site's compartments and coordinate system, from the parameters and from what its survey was told."""

import geopandas as gpd
from pyproj import CRS

from pwd_pipeline.datum import require_known_shift, with_shift
from pwd_pipeline.field.compartments import SITE_FILE, read_compartments
from pwd_pipeline.field.settings import FieldSettings
from pwd_pipeline.imagery.settings import DatumShift
from pwd_pipeline.labels.text import decoding_as
from pwd_pipeline.outputs.maps import parse_crs
from pwd_pipeline.register.view import Register


def site_compartments(register: Register, settings: FieldSettings) -> gpd.GeoDataFrame | None:
    """With no file in the parameters, those that were given to the survey's page, if any."""
    given, stored = settings.compartments, register.folder / SITE_FILE
    if given.file:
        with decoding_as(settings.encoding):
            return read_compartments(given.file, given.layer, given.name, _datum_shift(register, settings))
    return read_compartments(stored, None, None) if stored.is_file() else None


def site_crs(register: Register, settings: FieldSettings, text: str | None) -> CRS:
    crs = with_shift(parse_crs(text), _datum_shift(register, settings))
    if register.has_ground:
        require_known_shift(crs, register.ground.lon, register.ground.lat, text, "imagery.datum_shift")
    return crs


def _datum_shift(register: Register, settings: FieldSettings) -> DatumShift:
    return settings.datum_shift or register.record.imagery.get("datum_shift")
