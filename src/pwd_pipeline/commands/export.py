"""`pwd-pipeline export`."""

from pathlib import Path
from typing import Any

import click

from pwd_pipeline.commands import _options as options


@click.command("export")
@options.survey_folder
@options.target(".csv, .kml, .gpx, .geojson, .shp or .gpkg")
@options.crs
@options.statuses("field.statuses")
@options.compartments("Polygons, to name each tree's compartment.")
@options.params
def command(folder: Path, target: Path, params: str, **given: Any) -> None:
    """Write a survey's trees for crews and offices."""
    from pwd_pipeline.field.exports import export_trees
    from pwd_pipeline.register.view import read_register

    settings, register = options.configured(params, given).field, read_register(folder)
    crs = options.crs_for(target, settings, given) if register.record.on_map or given["field__crs"] else None
    lines = export_trees(register, target, settings.statuses, crs, settings.compartments.read())
    options.tell(lines, register.warnings)
