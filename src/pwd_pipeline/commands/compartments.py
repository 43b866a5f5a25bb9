"""`pwd-pipeline compartments`."""

from pathlib import Path

import click

from pwd_pipeline.commands import _field as field


@click.command("compartments")
@field.survey_folder
@click.argument("polygons", type=field.FILE)
@field.target_option(".csv, .kml, .geojson, .shp or .gpkg")
@field.crs_option
@field.status_option(field.DEFAULTS["statuses"])
@field.compartment_options
def command(
    folder: Path,
    polygons: Path,
    target: Path,
    crs: str | None,
    statuses: tuple[str, ...],
    layer: str | None,
    name: str | None,
) -> None:
    """Count trees and ground flown in each compartment."""
    from pwd_pipeline.register.compartments import describe_tally, read_compartments, tally
    from pwd_pipeline.register.formats import parse_crs, write_areas
    from pwd_pipeline.register.trees import read_register

    if target.resolve() == polygons.resolve():
        raise click.UsageError(f"--to would replace your compartments, {polygons}. Choose another name.")
    register = read_register(folder)
    table = tally(register, read_compartments(polygons, layer, name), statuses)
    write_areas(table, target, parse_crs(crs))
    field.tell([describe_tally(table), f"Wrote {target}"], register.warnings)
