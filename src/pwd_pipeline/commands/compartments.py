"""`pwd-pipeline compartments`."""

from pathlib import Path
from typing import Any

import click

from pwd_pipeline.commands import _options as options


@click.command("compartments")
@options.survey_folder
@click.argument("polygons", type=options.FILE)
@options.target(".csv, .kml, .geojson, .shp or .gpkg")
@options.crs
@options.statuses("field.statuses")
@options.compartment_names
@options.params
def command(folder: Path, polygons: Path, target: Path, params: str, **given: Any) -> None:
    """Count trees and ground flown in each compartment."""
    from pwd_pipeline.field.compartments import describe_tally, tally
    from pwd_pipeline.field.site_inputs import site_compartments
    from pwd_pipeline.outputs.maps import write_areas
    from pwd_pipeline.register.view import read_register

    if target.resolve() == polygons.resolve():
        raise click.UsageError(f"--to would replace your compartments, {polygons}. Choose another name.")
    settings = options.configured(params, given | {"field.compartments.file": polygons}).field
    register = read_register(folder)
    table = tally(register, site_compartments(register, settings), settings.statuses)
    write_areas(table, target, options.crs_for(target, register, settings, given))
    options.tell([describe_tally(table), f"Wrote {target}"], register.warnings)
