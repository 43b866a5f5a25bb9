"""`pwd-pipeline learn`."""

from pathlib import Path
from typing import Any

import click

from pwd_pipeline.commands import _options as options
from pwd_pipeline.commands._labelling import region_folders, region_options


@click.command("learn")
@options.survey_folder
@region_options
def command(folder: Path, params: str, **given: Any) -> None:
    """Keep the verdicts on a survey for the region's next training.

    Confirmed trees become labels and rejected finds become hard negatives, on training ground only.
    """
    from pwd_pipeline.labelling.verdicts import keep_verdicts

    parameters, source, labelling = region_folders(params, given)
    keep_verdicts(folder, source, labelling, parameters.imagery)
