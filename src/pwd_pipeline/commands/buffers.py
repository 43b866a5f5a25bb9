"""`pwd-pipeline buffers`."""

from pathlib import Path

import click

from pwd_pipeline.commands import _field as field


@click.command("buffers")
@field.survey_folder
@field.target_option(".kml, .geojson, .shp or .gpkg")
@click.option(
    "--radius",
    "radii_m",
    type=float,
    multiple=True,
    default=field.DEFAULTS["buffers"]["radii_m"],
    show_default=True,
    metavar="METRES",
    help="Repeat it for several.",
)
@field.crs_option
@field.status_option(field.DEFAULTS["buffers"]["statuses"])
def command(
    folder: Path, target: Path, radii_m: tuple[float, ...], crs: str | None, statuses: tuple[str, ...]
) -> None:
    """Draw dissolved zones around confirmed trees."""
    from pwd_pipeline.register.buffers import buffer_zones, describe_zones
    from pwd_pipeline.register.formats import check_target, parse_crs, write_areas
    from pwd_pipeline.register.trees import read_register

    system = parse_crs(crs)
    check_target(target, system, points=False)
    register = read_register(folder)
    zones = buffer_zones(register, radii_m, statuses)
    write_areas(zones, target, system)
    field.tell([*describe_zones(zones, statuses), f"Wrote {target}"], register.warnings)
