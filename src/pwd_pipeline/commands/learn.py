"""`pwd-pipeline learn`: verdicts for the next training."""

from pathlib import Path

import click

from pwd_pipeline.commands._labelling import region_folders, region_options


@click.command("learn")
@click.argument("survey", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path))
@region_options
def command(survey: Path, region: str, source: str | None) -> None:
    """Keep the verdicts on a survey for the region's next training.

    Confirmed trees become labels and rejected finds become hard negatives, on training ground only.
    """
    import pandas as pd

    from pwd_pipeline.preparation.verdicts import keep_verdicts
    from pwd_pipeline.register.trees import read_register

    folders = region_folders(region, source)
    register = read_register(survey)
    keep_verdicts(register.trees, pd.DataFrame(register.survey.record.inputs), survey, *folders)
