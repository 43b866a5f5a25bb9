"""Two flights compared, tree by tree."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.field.alignment import shifts
from pwd_pipeline.field.exports import DIGITS
from pwd_pipeline.field.pairing import same_trees
from pwd_pipeline.field.settings import CompareSettings
from pwd_pipeline.ground import LocalMap, contains
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.imagery.shifts import Mosaics, imagery_shifts
from pwd_pipeline.outputs import guard
from pwd_pipeline.outputs.csv_file import write_csv
from pwd_pipeline.outputs.geopackage import points, write_geopackage
from pwd_pipeline.register.flight import reopened
from pwd_pipeline.register.folder import copied, reading
from pwd_pipeline.register.merge import merge
from pwd_pipeline.register.store import Store
from pwd_pipeline.register.view import Register, as_table, on_ground
from pwd_pipeline.statuses import DROPPED, SICK, STANDING
from pwd_pipeline.survey.results import writing_results
from pwd_pipeline.trees import BOX_COLUMNS

CHANGES = ["new", "persisting", "stage_changed", "gone", "not_covered"]
CARRIED_SURVEY = "survey"
MAX_DISTANCE_M = 100

_FILES = ["changes.csv", "changes.gpkg"]
_COLUMNS = [
    *("tree_id", "change", "stage", "status", "stage_before", "status_before", "score", "crown_m"),
    *("lon", "lat", "distance_m", "source", "id_after", "note"),
]


@dataclass(frozen=True)
class Comparison:
    """`changes` has a row for each tree that is sick in either flight, at its place in the later one."""

    before: Register
    after: Register
    folder: Path
    register: Path
    changes: pd.DataFrame
    shifts_m: np.ndarray | None

    def lines(self) -> list[str]:
        changes = self.changes
        counts = changes["change"].value_counts()
        lines = [", ".join(f"{counts.get(change, 0):,} {change}" for change in CHANGES)]
        if len(felled := changes.loc[changes["status_before"] == "felled", "change"]):
            gone, unseen = (felled == "gone").sum(), (felled == "not_covered").sum()
            lines.append(
                f"Of {len(felled):,} marked as felled: {gone:,} gone, "
                f"{len(felled) - gone - unseen:,} still seen, {unseen:,} not covered."
            )
        if missed := ((changes["status"] == "confirmed") & changes["change"].isin(CHANGES[3:])).sum():
            lines.append(
                f"Not found again, and still on the crews' list: {counted(missed, 'confirmed tree')}."
            )
        standing = [register.having(STANDING) for register in (self.before, self.after)]
        if unplaced := sum(len(trees) - len(on_ground(trees)) for trees in standing):
            lines.append(f"{unplaced:,} finds of the two flights have no georeference, and are not compared.")
        return [
            *lines,
            self._shift_line(),
            self._dates_line(),
            f"Wrote changes.csv and changes.gpkg to {self.folder}",
            f"The register of both flights is in {self.register}: review and export that one.",
        ]

    def _shift_line(self) -> str:
        if self.shifts_m is None:
            return "No shift between the flights was removed."
        usual = np.median(self.shifts_m, axis=0)
        east, north = usual.round(1) + 0.0
        spread = np.quantile(np.linalg.norm(self.shifts_m - usual, axis=1), 0.95)
        local = f", and up to {spread:.1f} m more in places" if spread >= 1 else ""
        return f"Removed a shift of {east:+.1f} m east and {north:+.1f} m north between the flights{local}."

    def _dates_line(self) -> str:
        if undated := [str(each.folder) for each in (self.before, self.after) if not each.record.flown]:
            return (
                f"The order of the flights was not checked, since there is no date for "
                f"{' or '.join(undated)}. `pwd-pipeline survey --flown` gives a flight its date."
            )
        return f"The flights are those of {self.before.record.flown} and {self.after.record.flown}."


def compare(before_folder: Path, after_folder: Path, out: Path, settings: CompareSettings) -> Comparison:
    """Write the changes to `out`, and the register of both flights to `out`/survey."""
    carried = out / CARRIED_SURVEY
    if carried.resolve() in (before_folder.resolve(), after_folder.resolve()):
        raise UserError(
            f"The results would replace {carried}, which is being compared. Choose another folder."
        )
    with reading(before_folder) as earlier, reading(after_folder) as later:
        before, after = Register.of(before_folder, earlier), Register.of(after_folder, later)
        _check(before, after, earlier, later, settings)
        with guard.replacing(out, _FILES, keep_changed=True) as files, writing_results(carried) as store:
            changes, shifts_m = _merged(before, after, earlier, later, settings, store, carried)
            _write(changes, files)
    return Comparison(before, after, out, carried, changes, shifts_m)


def add_flight(site: Path, after_folder: Path, settings: CompareSettings) -> Comparison:
    """The same, but the register of both flights takes the place of the one in `site`."""
    with (
        guard.replacing(site, _FILES, keep_changed=True) as files,
        writing_results(site) as store,
        reading(after_folder) as later,
        copied(site) as earlier,
    ):
        before, after = Register.of(site, earlier), Register.of(after_folder, later)
        _check(before, after, earlier, later, settings)
        if not before.searched(after.ground).intersects(after.own_ground):
            raise UserError(f"This flight shares no ground with {site}. Survey it into a folder of its own.")
        store.empty()
        changes, shifts_m = _merged(before, after, earlier, later, settings, store, site)
        _write(changes, files)
    return Comparison(before, after, site, site, changes, shifts_m)


def _merged(
    before: Register,
    after: Register,
    earlier: Store,
    later: Store,
    settings: CompareSettings,
    store: Store,
    folder: Path,
) -> tuple[pd.DataFrame, np.ndarray | None]:
    """Fills `store`, which is in `folder`. Returns the changes and the shifts."""
    ground = after.ground if len(after.areas["geometry"]) else before.ground
    old, shifts_m = _aligned(before, after, ground, settings.max_shift_m)
    same = same_trees(old, on_ground(after.known), ground, settings.distance_m)
    found = old["tree_id"].map(same).isin(after.known["tree_id"][after.known["score"].notna()])
    unseen = as_table(_unseen(old[~found], after, ground))
    detail = {"before": before.edition, "after": after.edition, **settings.model_dump(exclude={"before"})}
    detail["sick_before"] = old["tree_id"][old["status"].isin(SICK)].tolist()
    before_ids, after_ids = merge(store, folder, earlier, later, same, unseen, detail)
    old = old.assign(tree_id=old["tree_id"].map(before_ids))
    new = after.known.assign(id_after=after.known["tree_id"], tree_id=after.known["tree_id"].map(after_ids))
    return _changes(on_ground(Register.of(folder, store).known), old, new, before, after, ground), shifts_m


def _write(changes: pd.DataFrame, files: guard.Replacement) -> None:
    write_csv(files.drafts / _FILES[0], changes, for_excel=True)
    write_geopackage(files.drafts / _FILES[1], {"changes": points(changes)})
    files.swap()


def _check(
    before: Register, after: Register, earlier: Store, later: Store, settings: CompareSettings
) -> None:
    if not (0 < settings.distance_m <= MAX_DISTANCE_M and 0 <= settings.max_shift_m <= MAX_DISTANCE_M):
        raise UserError(
            f"The distance ({settings.distance_m:g} m) must be over 0, and both it and the largest shift "
            f"({settings.max_shift_m:g} m) between 0 and {MAX_DISTANCE_M} m."
        )
    for register in (before, after):
        register.require_map("Comparing flights")
    if after.record.flown and before.record.flown > after.record.flown:
        raise UserError(
            f"{before.folder} was flown on {before.record.flown}, after {after.folder} on "
            f"{after.record.flown}. Name the earlier flight first. If a date is wrong, survey that "
            f"flight again with --flown."
        )
    if later.flights()[-1] in earlier.flights()[:-1]:
        raise UserError(f"{before.folder} already holds the flight of {after.folder}, and a later one.")


def _aligned(
    before: Register, after: Register, ground: LocalMap, max_shift_m: float
) -> tuple[pd.DataFrame, np.ndarray | None]:
    """The earlier trees at their places in the later flight. Weak finds move with the nearest other tree."""
    from scipy.spatial import KDTree

    old, clear = on_ground(before.known).reset_index(drop=True), [*SICK, "rejected", "not_found"]
    old_m, guides = ground.metres(old), old["status"].isin(clear).to_numpy()
    guides = guides | ~guides.any()
    imagery = partial(imagery_shifts, _mosaics(before), _mosaics(after), ground, max_shift_m)
    shifts_m = shifts(old_m[guides], ground.metres(on_ground(after.having(clear))), max_shift_m, imagery)
    if shifts_m is not None:
        old[["lon", "lat"]] = ground.to_lonlat(old_m + shifts_m[KDTree(old_m[guides]).query(old_m)[1]]).round(
            8
        )
    return old, shifts_m


def _mosaics(register: Register) -> Mosaics:
    """Those that are still where they were surveyed."""
    imagery = ImagerySettings.default(**register.record.imagery)
    images = (reopened(each, imagery) for each in register.images if each.position == "crown")
    return [(image, imagery) for image in images if image and image.georeference]


def _unseen(old: pd.DataFrame, after: Register, ground: LocalMap) -> pd.DataFrame:
    """A suspect stays one where nobody could have seen it.

    Elsewhere it is kept for review, as a weak find.
    """
    clear = contains(after.searched(ground, "good"), ground.metres(old))
    unjudged = np.select(
        [
            (old["status"] == "suspect") & ~clear,
            (old["status"] == "suspect") | (old["status"] == "weak") & ~clear,
        ],
        ["suspect", "weak"],
        DROPPED,
    )
    # The boxes were pixels of the earlier flight.
    return old.assign(status=unjudged, score=np.nan, image="", **dict.fromkeys(BOX_COLUMNS, np.nan))


def _changes(
    trees: pd.DataFrame,
    old: pd.DataFrame,
    new: pd.DataFrame,
    before: Register,
    after: Register,
    ground: LocalMap,
) -> pd.DataFrame:
    old, new = (
        each.set_index("tree_id").reindex(trees["tree_id"]).set_axis(trees.index) for each in (old, new)
    )
    seen = new["status"].isin([*SICK, "weak"]) & new["xmin_px"].notna()
    # A tree that was felled before the earlier flight is history, unless it is seen again.
    history = (old["status"] == "felled") & old["decided_now"].ne(True) & ~seen
    was_sick, xy_m = old["status"].isin(SICK) & ~history, ground.metres(trees)
    clear, flown = (contains(after.searched(ground, quality), xy_m) for quality in ("good", None))
    changes = {
        "stage_changed": was_sick & seen & (trees["stage"] != old["stage"]),
        "persisting": was_sick & seen,
        "gone": was_sick & clear,
        "not_covered": was_sick,
        "new": seen & trees["status"].isin(SICK),
    }
    notes = {
        "marked as felled, and still seen": seen & (old["status"] == "felled"),
        "marked as not found, and still seen": seen & (old["status"] == "not_found"),
        "now only a weak find": was_sick & (new["status"] == "weak") & seen,
        "ground not seen in the earlier flight": ~was_sick & ~contains(before.searched(ground, "good"), xy_m),
        "rejected in the later flight": new["status"] == "rejected",
        "not flown": ~seen & ~flown,
        "poor imagery": ~seen & ~clear,
        "not marked as felled": ~seen & old["status"].isin(STANDING),
    }
    table = trees.assign(
        change=np.select(list(changes.values()), list(changes), ""),
        stage_before=old["stage"].where(was_sick, ""),
        status_before=old["status"].fillna("").replace(DROPPED, ""),
        distance_m=np.where(seen, np.linalg.norm(xy_m - ground.metres(old), axis=1), np.nan),
        id_after=new["id_after"].where(seen, ""),
        note=np.select(list(notes.values()), list(notes), ""),
    )
    return table.loc[table["change"] != "", _COLUMNS].round(DIGITS | {"distance_m": 2})
