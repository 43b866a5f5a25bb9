"""`pwd-pipeline survey`."""

from pathlib import Path
from typing import Any

import click

from pwd_pipeline.commands import _options as options


def _bands(_context: click.Context, _option: click.Parameter, typed: str | None) -> list[str] | None:
    bands = None if typed is None else typed.strip("[] ").replace(",", " ").split()
    if bands is not None and len(bands) != 3:
        raise click.BadParameter("give three, for red, green and blue: 3,2,1")
    return bands


@click.command("survey")
@click.argument("inputs", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="INPUT...")
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the results.",
)
@options.setting(
    "--model",
    "survey.model",
    "A model's folder, or a version. By default, the one taught in the --out folder, or else the starter.",
    metavar="PATH",
)
@options.setting(
    "--min-score",
    "survey.min_score",
    "List finds at or above this score, in place of the model's working threshold.",
    type=click.FloatRange(0, 1, min_open=True),
)
@options.setting("--flown", "survey.flown", "The day of the flight.", metavar="YYYY-MM-DD")
@options.setting(
    "--same-flight",
    "survey.same_flight",
    "The imagery is of the same flight as the folder's earlier survey, although it looks different.",
    is_flag=True,
)
@click.option(
    "--next-flight",
    is_flag=True,
    help="The imagery is of a later flight over the site in the --out folder. Its trees keep their ids.",
)
@options.setting(
    "--pixel-size",
    "survey.pixel_size_m",
    "The pixel size of images with no georeference, such as 0.03.",
    type=float,
    metavar="METRES",
)
@options.setting(
    "--model-gsd",
    "survey.model_gsd_m",
    "The pixel size of the model's training images, where they had no georeference.",
    type=float,
    metavar="METRES",
)
@options.setting(
    "--bands",
    "imagery.bands",
    "The bands to use, by number or name: 3,2,1 where blue is first.",
    metavar="R,G,B",
    callback=_bands,
)
@options.setting("--white", "imagery.white", "The pixel value that becomes 255.", type=float)
@options.setting(
    "--nodata", "imagery.nodata", "The value of ground not flown, where the file does not say.", type=float
)
@options.setting(
    "--crs", "imagery.crs", "The coordinate system of images with a world file and no .prj.", metavar="EPSG:N"
)
@options.setting(
    "--device",
    "survey.device",
    "By default, whichever is quicker.",
    type=click.Choice(["auto", "cpu", "cuda"]),
)
@options.setting("--threads", "survey.threads", "By default, one for each core, up to 8.", type=int)
@options.setting(
    "--scheduler", "survey.scheduler", "Run on the workers of this Dask scheduler.", metavar="ADDRESS"
)
@options.params
def command(inputs: tuple[Path, ...], out: Path, next_flight: bool, params: str, **given: Any) -> None:
    """Find the sick trees in mosaics, photos or folders of them.

    Writes trees.csv and, for imagery with a place on the map, trees.gpkg. To resume a survey that was
    stopped, give the same command again. The exit status is 1 if any file could not be read.
    """
    from pwd_pipeline import starter
    from pwd_pipeline.configuration import find_workspace
    from pwd_pipeline.site_survey import survey_into, survey_next_flight
    from pwd_pipeline.survey.labelled import labelling_folders
    from pwd_pipeline.survey.summary import require_complete, summary
    from pwd_pipeline.teaching.site_model import site_model, taught_model

    parameters = options.configured(params, given)
    model = (
        parameters.survey.model or (site_model(out) if next_flight else taught_model(out)) or starter.in_use()
    )
    if next_flight:
        comparison = survey_next_flight(inputs, model, out, parameters)
        record = comparison.after.record
        options.tell([summary(record, out), *comparison.lines()])
    else:
        record = survey_into(
            inputs, model, out, parameters, labelling=labelling_folders(find_workspace(), model)
        )
        click.echo(summary(record, out))
    require_complete(record)
