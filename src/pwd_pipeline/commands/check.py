"""`pwd-pipeline check`: what a region holds, and all that is wrong or doubtful in it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pwd_pipeline.commands import _options as options

if TYPE_CHECKING:
    import pandas as pd

    from pwd_pipeline.labels.region import Region
    from pwd_pipeline.parameters import Parameters


@click.command("check")
@click.argument("source", type=click.Path(exists=True, file_okay=False, path_type=Path))
@options.params
@click.pass_context
def command(ctx: click.Context, source: Path, params: str) -> None:
    """Report all that is wrong or doubtful in a folder of images and labels.

    An error would stop training, and makes the exit status 1. A warning would not. In a workspace, the
    parameters in conf/ apply.
    """
    from pwd_pipeline.errors import counted
    from pwd_pipeline.labels.audit import audit
    from pwd_pipeline.labels.problems import ERROR, WARNING
    from pwd_pipeline.labels.region import read_region

    parameters = options.configured(params, {})
    region = read_region(source, parameters.labels, parameters.imagery)
    more = _labelled_elsewhere(region, parameters)
    problems = audit(region, parameters.imagery, labelled_elsewhere=bool(more))
    errors, warnings = (problems[problems["severity"] == severity] for severity in (ERROR, WARNING))

    verdict = f"{counted(len(errors), 'error')}, {counted(len(warnings), 'warning')}."
    # Errors and the summary come last, where a long report leaves them on the screen.
    for line in (
        *_listed("Warnings", warnings),
        *_listed("Errors", errors),
        *region.inventory.table(),
        "",
        *_summary(region, more),
        verdict,
    ):
        click.echo("".join(letter if letter.isprintable() else " " for letter in line))
    ctx.exit(1 if len(errors) else 0)


def _labelled_elsewhere(region: "Region", parameters: "Parameters") -> int:
    """The trees in this workspace's saved batches and kept verdicts that are about these images."""
    from pwd_pipeline.configuration import find_workspace
    from pwd_pipeline.errors import UserError
    from pwd_pipeline.labelling.batches import find_batches, read_batches
    from pwd_pipeline.labelling.verdicts import read_verdicts
    from pwd_pipeline.preparation.manifests import LABEL

    workspace, count = find_workspace(), 0
    for folder in sorted(workspace.glob("data/labelling/[!.]*")) if workspace else []:
        with suppress(UserError):  # they are of another region
            count += len(
                read_batches(
                    find_batches(folder), region.described, parameters.labels, parameters.imagery
                ).boxes
            )
            kept = read_verdicts(folder, region.described, parameters.imagery)
            count += int((kept.boxes["kind"] == LABEL).sum()) if kept else 0
    return count


def _listed(title: str, problems: "pd.DataFrame") -> Iterator[str]:
    if problems.empty:
        return
    yield f"{title}:"
    for message, group in problems.groupby("message", sort=False):
        if len(group) == 1:
            yield f"  {group['file'].iloc[0]}: {message}"
        else:
            yield f"  Each of these {len(group):,} files: {message}"
            yield from (f"      {file}" for file in group["file"])
    yield ""


def _summary(region: "Region", more: int) -> Iterator[str]:
    from pwd_pipeline.errors import counted

    images, boxes = region.images, region.trees
    yield (
        f"Images: {len(images):,}, of which {images['labelled'].sum():,} labelled "
        f"and {images['georeferenced'].sum():,} georeferenced"
    )
    if images["georeferenced"].any():
        sides = dict.fromkeys(f"{side:,.3f}" for side in images["gsd_m"].agg(["min", "max"]))
        yield f"Pixel size: {' to '.join(sides)} m"
    counts = boxes["stage"].value_counts()
    by_stage = ", ".join(f"{counts[stage]:,} {stage or 'unnamed'}" for stage in region.stages[:20])
    yield f"Trees: {len(boxes):,}" + (f" ({by_stage})" if by_stage else "")
    if more:
        yield f"Trees in batches and on checked areas of the map page: {more:,}"
    splits = images.loc[images["split"] != "", "split"].value_counts()
    yield f"Given split: {', '.join(f'{count:,} {split}' for split, count in splits.items()) or 'none'}"
    if images["checked"].any() or len(region.checked):
        whole, areas = counted(images["checked"].sum(), "image"), counted(len(region.checked), "polygon")
        yield f"Checked ground: {whole} with no sick tree, {areas}"
    else:
        yield "Checked ground: none, so training sees no roofs, soil or roads that are far from a sick tree"
