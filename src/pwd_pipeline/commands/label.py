"""`pwd-pipeline label`: tiles for LabelImg."""

import click

from pwd_pipeline.commands._labelling import region_folders, region_options
from pwd_pipeline.defaults import defaults

DEFAULTS = defaults("preparation")


@click.command("label")
@region_options
@click.option("--model", metavar="PATH", help="A model that draws the first boxes.")
@click.option(
    "--tiles",
    type=click.IntRange(1),
    default=DEFAULTS["labelling"]["tiles"],
    show_default=True,
    help="How many.",
)
def command(region: str, source: str | None, model: str | None, tiles: int) -> None:
    """Write a varied batch of tiles to label in LabelImg.

    The batch goes in data/labelling/NAME. The next training reads the tiles that you have saved there.
    """
    from pwd_pipeline.imagery.settings import ImagerySettings
    from pwd_pipeline.labels.settings import LabelSettings
    from pwd_pipeline.preparation.settings import LabellingSettings, PreparationSettings
    from pwd_pipeline.preparation.to_label import write_batch

    write_batch(
        *region_folders(region, source),
        region,
        LabellingSettings(**DEFAULTS["labelling"] | {"model": model, "tiles": tiles}),
        PreparationSettings(**DEFAULTS["preparation"]),
        ImagerySettings.default(),
        LabelSettings.default(),
    )
