"""`pwd-pipeline export`."""

from pathlib import Path
from typing import Any

import click

from pwd_pipeline.commands import _options as options


@click.command("export")
@options.survey_folder
@options.target(".xlsx, .html, .zip, .csv, .kml, .gpx, .geojson, .shp or .gpkg")
@options.crs
@options.setting(
    "--gcj02", "field.gcj02", "Add GCJ-02, for Chinese phone maps. Never for a GPS.", is_flag=True
)
@options.language
@options.statuses("field.statuses")
@options.compartments("Polygons, to name each tree's compartment.")
@options.params
def command(folder: Path, target: Path, params: str, **given: Any) -> None:
    """Write a survey's trees for crews and offices, by compartment and in walking order.

    A .zip is the whole crew pack: the workbook, the sheets to print, KML and GPX.
    """
    from pwd_pipeline.field.exports import crew_list
    from pwd_pipeline.field.site_inputs import site_compartments
    from pwd_pipeline.labels.columns import key
    from pwd_pipeline.language import speaking
    from pwd_pipeline.register.view import read_register
    from pwd_pipeline.report.crew_pack import export

    if key(given["field__crs"] or "") == "gcj02":
        given |= {"field__crs": None, "field__gcj02": True}
    settings, register = options.configured(params, given).field, read_register(folder)
    crs = (
        options.crs_for(target, register, settings, given)
        if register.has_ground or given["field__crs"]
        else None
    )
    with speaking(settings.language or "en"):
        listed = crew_list(register, settings.statuses, site_compartments(register, settings), settings.gcj02)
        options.tell(export(listed, target, crs), register.warnings)
