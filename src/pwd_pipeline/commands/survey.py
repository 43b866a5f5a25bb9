"""`pwd-pipeline survey`: search mosaics or photos with a model."""

import logging
from pathlib import Path
from typing import Any

import click


@click.command("survey")
@click.argument("inputs", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="INPUT...")
@click.option(
    "--model", required=True, type=click.Path(path_type=Path), help="A model's folder, or a version."
)
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the results.",
)
@click.option(
    "--min-score",
    type=click.FloatRange(0, 1, min_open=True),
    help="List finds at or above this score, in place of the model's working threshold.",
)
@click.option(
    "--bands", metavar="R,G,B", help="The bands to use, by number or name: 3,2,1 where blue is first."
)
@click.option("--white", type=click.FloatRange(0, min_open=True), help="The pixel value that becomes 255.")
@click.option("--nodata", type=float, help="The value of ground not flown, where the file does not say.")
@click.option(
    "--crs", metavar="EPSG:N", help="The coordinate system of images with a world file and no .prj."
)
@click.option(
    "--device", type=click.Choice(["auto", "cpu", "cuda"]), help="By default, whichever is quicker."
)
@click.option("--threads", type=click.IntRange(1), help="By default, one a core, up to 8.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on the workers of this Dask scheduler.")
def command(inputs: tuple[Path, ...], model: Path, out: Path, bands: str | None, **options: Any) -> None:
    """Find the sick trees in mosaics, photos or folders of them.

    Writes trees.csv and, for imagery with a place on the map, trees.gpkg. To resume a survey that was
    stopped, give the same command again. The exit status is 1 if any file could not be read.
    """
    from pwd_pipeline.defaults import defaults
    from pwd_pipeline.imagery.quality import QualityLimits
    from pwd_pipeline.imagery.settings import ImagerySettings
    from pwd_pipeline.survey.run import survey
    from pwd_pipeline.survey.settings import SurveySettings
    from pwd_pipeline.survey.summary import require_complete, summary

    logging.basicConfig(format="%(message)s")
    logging.getLogger("pwd_pipeline").setLevel(logging.INFO)
    given = {name: value for name, value in options.items() if value is not None}
    reading = {name: given.pop(name) for name in ImagerySettings.model_fields if name in given}
    if bands is not None:
        reading["bands"] = bands.strip("[] ").replace(",", " ").split()
        if len(reading["bands"]) != 3:
            raise click.BadParameter("give three, for red, green and blue: 3,2,1", param_hint="--bands")
    record = survey(
        inputs,
        model,
        out,
        SurveySettings(**defaults("survey")["survey"] | given),
        ImagerySettings.default(**reading),
        QualityLimits(**defaults("preparation")["preparation"]["quality"]),
    )
    click.echo(summary(record, out))
    require_complete(record)
