"""`pwd-pipeline label`."""

from typing import Any

import click

from pwd_pipeline.commands import _options as options
from pwd_pipeline.commands._labelling import region_folders, region_options


@click.command("label")
@options.setting("--model", "labelling.model", "A model that draws the first boxes.", metavar="PATH")
@options.setting("--tiles", "labelling.tiles", "How many.", type=click.IntRange(1), metavar="N")
@region_options
def command(params: str, **given: Any) -> None:
    """Write a varied batch of tiles to label in LabelImg.

    The batch goes in data/labelling/NAME. The next training reads the tiles that you have saved there.
    """
    from pwd_pipeline.labelling.gather import gather_labels
    from pwd_pipeline.labelling.to_label import write_batch

    parameters, source, labelling = region_folders(params, given)
    region = gather_labels(source, labelling, parameters.imagery, parameters.labels)
    write_batch(region, labelling, parameters.labelling, parameters.preparation, parameters.imagery)
