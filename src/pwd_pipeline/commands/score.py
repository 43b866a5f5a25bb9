"""`pwd-pipeline score`: a survey against labels, tree by tree."""

import math
from pathlib import Path

import click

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
@click.option(
    "--match-m", type=click.FloatRange(0, min_open=True), help="How far a hit may be from its tree."
)
@click.option("--stage-column", help="The column of the labels that holds the stage.")
@click.option(
    "--to", type=click.Path(dir_okay=False, path_type=Path), help="A CSV for every hit, miss and false alarm."
)
def command(
    folder: Path, source: Path, match_m: float | None, stage_column: str | None, to: Path | None
) -> None:
    """Score the survey in DIR against SOURCE, a folder of imagery and its labels."""
    from pwd_pipeline.defaults import defaults
    from pwd_pipeline.files import atomic
    from pwd_pipeline.imagery.settings import ImagerySettings
    from pwd_pipeline.labels.region import LabelSettings, read_region
    from pwd_pipeline.survey.results import read_survey, write_csv
    from pwd_pipeline.survey.score import score

    if to and to.exists():
        raise click.BadParameter(f"{to} exists. Give a new file.", param_hint="--to")
    survey = read_survey(folder)
    imagery = ImagerySettings.default(**survey.record.imagery)
    region = read_region(source, LabelSettings.default(stage_column=stage_column), imagery)
    region.raise_errors()
    match_m = match_m or defaults("survey")["survey"]["match_m"]
    result = score(survey, region, match_m)
    for name, value in result.figures().items():
        title, form = FIGURES[name]
        click.echo(f"{title:<26}{'-' if math.isnan(value) else form.format(value):>10}")
    click.echo("\n".join([f"A hit is within {match_m:g} m of its tree.", *result.notes]))
    if to:
        table = result.outcomes.round({"error_m": 2, "lon": 8, "lat": 8})
        table = table.fillna(dict.fromkeys(["tree_id", "stage", "true_stage"], ""))
        with atomic(to) as draft:
            write_csv(draft, {name: column.to_numpy() for name, column in table.items()}, "utf-8-sig")
