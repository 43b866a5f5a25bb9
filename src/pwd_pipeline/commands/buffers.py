"""`pwd-pipeline buffers`."""

from pathlib import Path
from typing import Any

import click

from pwd_pipeline.commands import _options as options


@click.command("buffers")
@options.survey_folder
@options.target(".kml, .geojson, .shp or .gpkg")
@options.setting(
    "--radius", "field.buffers.radii_m", "Repeat it for several.", type=float, multiple=True, metavar="METRES"
)
@options.crs
@options.statuses("field.buffers.statuses")
@options.params
def command(folder: Path, target: Path, params: str, **given: Any) -> None:
    """Draw dissolved zones around confirmed trees."""
    from pwd_pipeline.field.buffers import buffer_zones, describe_zones
    from pwd_pipeline.outputs.maps import check_target, write_areas
    from pwd_pipeline.register.view import read_register

    settings, register = options.configured(params, given).field, read_register(folder)
    crs = options.crs_for(target, register, settings, given)
    check_target(target, crs, points=False)
    zones = buffer_zones(register, settings.buffers.radii_m, settings.buffers.statuses)
    write_areas(zones, target, crs)
    options.tell([*describe_zones(zones, settings.buffers.statuses), f"Wrote {target}"], register.warnings)
