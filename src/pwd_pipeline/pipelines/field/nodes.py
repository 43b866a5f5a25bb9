"""The nodes of the `field` and `compare` pipelines. Each writer gives back the folder that it wrote to."""

import logging
from collections.abc import Iterable
from pathlib import Path

import geopandas as gpd

from pwd_pipeline.errors import UserError
from pwd_pipeline.field.buffers import buffer_zones, describe_zones
from pwd_pipeline.field.change import compare
from pwd_pipeline.field.compartments import describe_tally, tally
from pwd_pipeline.field.exports import crew_list
from pwd_pipeline.field.settings import FieldSettings
from pwd_pipeline.field.site_inputs import site_compartments, site_crs
from pwd_pipeline.language import speaking
from pwd_pipeline.outputs.geopackage import WGS84
from pwd_pipeline.outputs.guard import remove_ours
from pwd_pipeline.outputs.maps import ONLY_WGS84, TREE_SUFFIXES, write_areas
from pwd_pipeline.register.view import Register, read_register
from pwd_pipeline.report.crew_pack import export
from pwd_pipeline.report.summary import write_summary

log = logging.getLogger(__name__)

# Kedro takes None for a node that forgot to return, so "no compartments" is an empty list.
Compartments = list[gpd.GeoDataFrame]


def read_trees(survey: Path, settings: FieldSettings) -> Register:
    register = read_register(settings.survey or survey)
    for warning in register.warnings:
        log.warning("%s", warning)
    return register


def load_compartments(register: Register, settings: FieldSettings) -> Compartments:
    compartments = site_compartments(register, settings)
    return [] if compartments is None else [compartments]


def list_for_crews(
    register: Register, compartments: Compartments, out: Path, settings: FieldSettings
) -> Path:
    suffixes = [f".{name}" for name in settings.formats] if register.has_ground else [".csv"]
    with speaking(settings.language or "en"):
        listed = crew_list(register, settings.statuses, next(iter(compartments), None), settings.gcj02)
        for suffix in suffixes:
            _tell(
                export(
                    listed,
                    out / f"crews{suffix}",
                    WGS84 if suffix in ONLY_WGS84 else site_crs(register, settings, settings.crs),
                )
            )
    _remove_earlier(out, "crews", [suffix for suffix in TREE_SUFFIXES if suffix not in suffixes])
    return out


def count_by_compartment(
    register: Register, compartments: Compartments, out: Path, settings: FieldSettings
) -> Path:
    if not compartments:
        return _remove_earlier(out, "by_compartment", [".csv", ".gpkg"])
    table = tally(register, compartments[0], settings.statuses)
    for name in ("by_compartment.csv", "by_compartment.gpkg"):
        write_areas(table, out / name, site_crs(register, settings, settings.crs))
    _tell([describe_tally(table)])
    return out


def draw_buffers(register: Register, out: Path, settings: FieldSettings) -> Path:
    if not register.has_ground:
        return _remove_earlier(out, "buffers", [".gpkg", ".kml"])
    zones = buffer_zones(register, settings.buffers.radii_m, settings.buffers.statuses)
    write_areas(zones, out / "buffers.gpkg", site_crs(register, settings, settings.crs))
    write_areas(zones, out / "buffers.kml", WGS84)
    _tell(describe_zones(zones, settings.buffers.statuses))
    return out


def summarise(register: Register, compartments: Compartments, out: Path, settings: FieldSettings) -> Path:
    with speaking(settings.language or "en"):
        write_summary(register, out / "summary.html", settings.recall_target, *compartments)
    _tell([f"Wrote {out / 'summary.html'}"])
    return out


def compare_flights(after: Path, out: Path, settings: FieldSettings) -> Path:
    given = settings.compare
    if given.before is None:
        raise UserError(
            "Name the earlier flight's survey: "
            "--params field.compare.before=data/07_model_output/<region>/survey"
        )
    comparison = compare(given.before, settings.survey or after, out, given)
    _tell([*comparison.lines(), *comparison.before.warnings, *comparison.after.warnings])
    return out


def _remove_earlier(out: Path, name: str, suffixes: Iterable[str]) -> Path:
    """What this run does not write must not stay from an earlier one: it could hold trees rejected since."""
    remove_ours(out, [name + suffix for suffix in suffixes])
    return out


def _tell(lines: Iterable[str]) -> None:
    for line in lines:
        log.info("%s", line)
