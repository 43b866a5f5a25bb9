"""`pwd-pipeline export`."""

from pathlib import Path

import click

from pwd_pipeline.commands import _field as field


@click.command("export")
@field.survey_folder
@field.target_option(".csv, .kml, .gpx, .geojson, .shp or .gpkg")
@field.crs_option
@field.status_option(field.DEFAULTS["statuses"])
@click.option(
    "--compartments", "polygons", type=field.FILE, help="Polygons, to name each tree's compartment."
)
@field.compartment_options
def command(
    folder: Path,
    target: Path,
    crs: str | None,
    statuses: tuple[str, ...],
    polygons: Path | None,
    layer: str | None,
    name: str | None,
) -> None:
    """Write a survey's trees for crews and offices."""
    from pwd_pipeline.register.compartments import read_compartments
    from pwd_pipeline.register.exports import export_trees
    from pwd_pipeline.register.formats import parse_crs
    from pwd_pipeline.register.trees import read_register

    compartments = read_compartments(polygons, layer, name) if polygons else None
    register = read_register(folder)
    field.tell(export_trees(register, target, statuses, parse_crs(crs), compartments), register.warnings)
