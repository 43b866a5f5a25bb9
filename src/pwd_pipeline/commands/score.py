"""`pwd-pipeline score`: a survey against labels, tree by tree."""

import math
from pathlib import Path
from typing import Any

import click

from pwd_pipeline.commands import _options as options

FIGURES = {
    "labelled": ("Labelled trees", "{:,}"),
    "found": ("Trees listed", "{:,}"),
    "hits": ("Hits", "{:,}"),
    "precision": ("Precision", "{:.1%}"),
    "recall": ("Recall", "{:.1%}"),
    "count_error": ("Count error", "{:+.1%}"),
    "mean_error_m": ("Position error, mean", "{:.2f} m"),
    "rms_error_m": ("Position error, RMS", "{:.2f} m"),
    "same_stage": ("Hits with the right stage", "{:.1%}"),
}


@click.command("score")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.argument("source", type=click.Path(path_type=Path))
@options.setting(
    "--match-m", "survey.match_m", "How far a hit may be from its tree.", type=float, metavar="METRES"
)
@options.setting(
    "--stage-column", "labels.stage_column", "The column of the labels that holds the stage.", metavar="NAME"
)
@click.option(
    "--to", type=click.Path(dir_okay=False, path_type=Path), help="A CSV for every hit, miss and false alarm."
)
@options.params
def command(folder: Path, source: Path, to: Path | None, params: str, **given: Any) -> None:
    """Score the survey in DIR against SOURCE, a folder of imagery and its labels."""
    from pwd_pipeline.imagery.settings import ImagerySettings
    from pwd_pipeline.labels.region import read_region
    from pwd_pipeline.outputs.csv_file import write_csv
    from pwd_pipeline.outputs.guard import guarded
    from pwd_pipeline.register.view import read_register
    from pwd_pipeline.survey.score import score

    parameters, register = options.configured(params, given), read_register(folder)
    region = read_region(source, parameters.labels, ImagerySettings.default(**register.record.imagery))
    region.raise_errors()
    match_m = parameters.survey.match_m
    result = score(register, region, match_m)
    for name, value in result.figures().items():
        title, form = FIGURES[name]
        click.echo(f"{title:<26}{'-' if math.isnan(value) else form.format(value):>10}")
    click.echo("\n".join([f"A hit is within {match_m:g} m of its tree.", *result.notes]))
    if to:
        with guarded(to) as draft:
            write_csv(draft, result.outcomes.round({"error_m": 2, "lon": 8, "lat": 8}), for_excel=True)
