"""A survey's verdicts as boxes on a region's images, so that its next training learns from them.

`learn` copies the survey's register into the region's labelling folder. Its marks are on the ground, so they
find their place again when a mosaic is renamed, moved or exported again.
"""

import logging
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.files import atomic, check_format, fingerprint
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.inventory import find_rasters
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.labelling.placing import Placed, marks_on
from pwd_pipeline.labels.region import read_region
from pwd_pipeline.preparation.manifests import REJECTED, TREES
from pwd_pipeline.register.flight import Flight
from pwd_pipeline.register.folder import REGISTER, reading
from pwd_pipeline.register.store import REVIEW, SHEET, Store, record_of

log = logging.getLogger(__name__)

FOLDER = "verdicts"


class Kept(NamedTuple):
    """As in `Placed`."""

    boxes: pd.DataFrame
    checked: pd.DataFrame


def keep_verdicts(survey: Path, source: Path, labelling: Path, imagery: ImagerySettings) -> pd.DataFrame:
    """Copy the register of `survey`, in place of what was last taken from it.

    Returns its boxes on the images in `source`.
    """
    kept = labelling / FOLDER / f"{survey.resolve().name}-{fingerprint(str(survey.resolve()))[:6]}"
    with reading(survey) as store:
        earlier = _earlier_copies(store, kept)
        if not (store.actions(REVIEW, SHEET) or earlier):
            raise UserError(
                f"Nobody has judged a tree in {survey} yet. Open it with: pwd-pipeline review {survey}"
            )
        images = read_region(source, None, imagery, find_rasters([source], imagery)).described
        boxes = _placed(store, survey, images, imagery).boxes
        with atomic(kept / REGISTER) as draft, closing(sqlite3.connect(draft)) as copy:
            store.copy_to(copy)
    for path in earlier - {kept}:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    log.info(
        "Kept %s and %s in %s. The next training learns from those that are on its training ground.",
        counted(boxes["kind"].isin(TREES).sum(), "confirmed tree"),
        counted((boxes["kind"] == REJECTED).sum(), "false alarm"),
        kept,
    )
    return boxes


def _earlier_copies(store: Store, kept: Path) -> set[Path]:
    """Those of this survey's folder, also from before it was moved. The register holds all their verdicts."""
    actions = store.actions(REVIEW, SHEET, undone=True)
    copies = {kept, kept.with_name(f"{kept.name}.parquet")} & set(kept.parent.glob("*"))
    for path in kept.parent.glob("[!.]*"):
        with suppress(UserError, ValueError, KeyError):  # a damaged copy is named when training reads it
            if path.suffix == ".parquet":
                times = set(pd.read_parquet(path)["decided_at"]) - {""}
                same = path.stem[:-6] == kept.name[:-6] and times <= {each.at for each in actions}
            else:
                with reading(path) as copy:
                    uids = {each.uid for each in copy.actions(REVIEW, SHEET, undone=True)}
                    same = copy.flights()[-1] == store.flights()[-1] and uids <= {
                        each.uid for each in actions
                    }
            if same:
                copies.add(path)
    return copies


def read_verdicts(labelling: Path, images: Sequence[Image], imagery: ImagerySettings) -> Kept | None:
    """All kept verdicts, the newest first. Suspects come last: training leaves them out of the picture."""
    boxes, checked = [_format_1(path, images) for path in sorted((labelling / FOLDER).glob("*.parquet"))], []
    for path in sorted((labelling / FOLDER).glob(f"[!.]*/{REGISTER}")):
        with reading(path.parent) as store:
            kept = _placed(store, path.parent, images, imagery)
        boxes.append(kept.boxes)
        checked += kept.checked.to_numpy().tolist()
    if not boxes:
        return None
    newest_first = pd.concat(boxes).sort_values("decided_at", ascending=False, kind="stable")
    return Kept(newest_first, pd.DataFrame(checked, columns=["source", "polygon"]))


def _placed(store: Store, folder: Path, images: Sequence[Image], imagery: ImagerySettings) -> Placed:
    belongs = Flight.of(store).judge(images, imagery)
    if not any(belongs):
        raise UserError(
            f"The imagery that {folder} surveyed is not in the region's folder. Verdicts belong to "
            f"the flight that they were given on: name that flight's region and source. A new "
            f"flight is a new region."
        )
    shifts_m = {each.digest: each.shift_m for each in record_of(store.last_survey()).inputs}
    own = [
        each.moved(shifts_m.get(each.digest))
        for each, verdict in zip(images, belongs, strict=True)
        if verdict is not False
    ]
    return marks_on(store, folder, own, labels=False)  # labels reach training from their own files


def _format_1(path: Path, images: Sequence[Image]) -> pd.DataFrame:
    """That format kept pixels, with only the name and size of their image."""
    try:
        table = pd.read_parquet(path)
        check_format(path, table.attrs.pop("format_version"), 1)
    except (ValueError, KeyError) as error:
        raise UserError(f"{path} is damaged. Delete it, and run `pwd-pipeline learn` again.") from error
    named = set(table[["source", "width", "height"]].itertuples(index=False, name=None))
    for source, *_ in named - {(image.source, *image.size_wh) for image in images}:
        raise UserError(
            f"{path} is about {source}, which has changed. Run `pwd-pipeline learn` on its survey again."
        )
    return table.assign(origin=str(path))
