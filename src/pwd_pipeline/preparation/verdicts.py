"""Verdicts from the review of a survey, kept with the region so that its next training learns from them."""

import logging
from pathlib import Path

import pandas as pd

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import atomic, check_format, file_fingerprint, fingerprint
from pwd_pipeline.imagery.find import find_rasters
from pwd_pipeline.labels.problems import counted
from pwd_pipeline.preparation.manifests import CONFIRMED, REJECTED, SUSPECT

log = logging.getLogger(__name__)

FORMAT_VERSION = 1
FOLDER = "verdicts"
# A felled tree still stood when it was flown.
_KINDS = {
    "confirmed": CONFIRMED,
    "felled": CONFIRMED,
    "rejected": REJECTED,
    "suspect": SUSPECT,
    "weak": SUSPECT,
}


def keep_verdicts(
    trees: pd.DataFrame, inputs: pd.DataFrame, survey: Path, source: Path, labelling: Path
) -> pd.DataFrame:
    """Store a register's `trees` in `labelling`, in place of what was last taken from that survey.

    `inputs` are the survey's. Suspects are stored too, so that training can leave them out.
    Returns the stored table.
    """
    # A tree that is carried over from an earlier flight, and not seen in this one, has no box.
    trees = trees[trees["source"].isin(inputs["source"]) & trees["xmin_px"].notna()]
    judged = set(trees["source"][trees["status"].map(_KINDS) != SUSPECT])
    path = labelling / FOLDER / f"{survey.resolve().name}-{fingerprint(str(survey.resolve()))[:6]}.parquet"
    if not judged and not path.exists():
        raise UserError(
            f"Nobody has judged a tree in {survey} yet. Open it with: pwd-pipeline review {survey}"
        )
    images = _region_images(inputs[inputs["source"].isin(judged)], source)
    trees = trees.rename(columns={f"{side}_px": side for side in XYXY}).merge(images, on="source")
    table = trees[["image", "width", "height", "stage", *XYXY, "decided_at"]].rename(
        columns={"image": "source"}
    )
    table = table.assign(point=trees["found_stage"] == "", kind=trees["status"].map(_KINDS))
    table.attrs = {"format_version": FORMAT_VERSION}
    with atomic(path) as draft:
        table.to_parquet(draft, index=False)
    log.info(
        "Kept %s and %s in %s. The next training learns from those that are on its training ground.",
        counted((table["kind"] == CONFIRMED).sum(), "confirmed tree"),
        counted((table["kind"] == REJECTED).sum(), "false alarm"),
        path,
    )
    return table


def _region_images(inputs: pd.DataFrame, source: Path) -> pd.DataFrame:
    """Each surveyed file's `image` in the region: the same file, or one with the same name and bytes."""
    rasters = find_rasters([source])
    at_path = {raster.resolve(): raster for raster in rasters}
    named: dict[str, list[Path]] = {}
    for raster in rasters:
        named.setdefault(raster.name, []).append(raster)

    def find(path: Path) -> Path | None:
        namesakes = named.get(path.name, []) if path.is_file() else []
        copies = (each for each in namesakes if file_fingerprint(each) == file_fingerprint(path))
        return at_path.get(path.resolve()) or next(copies, None)

    found = [find(Path(path)) for path in inputs["path"]]
    if None in found:
        raise UserError(
            f"The survey searched {inputs['path'].iloc[found.index(None)]}, which is not in the region's "
            f"folder, {source}. Verdicts belong to the flight that they were given on: name that flight's "
            "region and source."
        )
    images = [image.relative_to(source).as_posix() for image in found if image]
    return inputs[["source", "width", "height"]].assign(image=images)


def read_verdicts(labelling: Path) -> pd.DataFrame | None:
    """All kept verdicts, the newest first and suspects last."""
    tables = []
    for path in sorted((labelling / FOLDER).glob("*.parquet")):
        try:
            table = pd.read_parquet(path)
            check_format(path, table.attrs.pop("format_version"), FORMAT_VERSION)
        except (ValueError, KeyError) as error:
            raise UserError(f"{path} is damaged. Delete it, and run `pwd-pipeline learn` again.") from error
        tables.append(table.assign(origin=str(path)))
    if not tables:
        return None
    return pd.concat(tables).sort_values("decided_at", ascending=False, kind="stable")
