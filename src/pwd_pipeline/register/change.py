"""Two flights compared, tree by tree."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.register.exports import DIGITS
from pwd_pipeline.register.formats import WGS84, write_points
from pwd_pipeline.register.ground import Ground
from pwd_pipeline.register.matching import one_to_one, pairs_within, same_crowns
from pwd_pipeline.register.shift import shifts
from pwd_pipeline.register.status import SICK, STANDING, UNJUDGED
from pwd_pipeline.register.trees import Register, on_ground, unjudged_finds
from pwd_pipeline.register.verdicts import carry_verdicts
from pwd_pipeline.survey.results import BOX_COLUMNS, TREE_COLUMNS, write_survey

CHANGES = ["new", "persisting", "stage_changed", "gone", "not_covered"]
CARRIED_SURVEY = "survey"
MAX_DISTANCE_M = 100

_COLUMNS = [
    *("tree_id", "change", "stage", "status", "stage_before", "status_before", "score", "crown_m"),
    *("lon", "lat", "distance_m", "source", "id_after", "note"),
]


@dataclass(frozen=True)
class Comparison:
    """`trees` is the later register with ids and verdicts carried over, then earlier trees not seen again.

    `change` is empty for what is no sick tree in either flight. Places are as the later flight has them.
    """

    before: Register
    after: Register
    trees: pd.DataFrame
    shift_m: np.ndarray | None

    @property
    def changes(self) -> pd.DataFrame:
        return self.trees.loc[self.trees["change"] != "", _COLUMNS].round(DIGITS | {"distance_m": 2})

    def lines(self) -> list[str]:
        changes = self.changes
        counts = changes["change"].value_counts()
        felled = changes.loc[changes["status_before"] == "felled", "change"]
        lines = [", ".join(f"{counts.get(change, 0):,} {change}" for change in CHANGES)]
        if len(felled):
            gone, unseen = (felled == "gone").sum(), (felled == "not_covered").sum()
            lines.append(
                f"Of {len(felled):,} marked as felled: {gone:,} gone, "
                f"{len(felled) - gone - unseen:,} still seen, {unseen:,} not covered."
            )
        standing = [register.having(STANDING) for register in (self.before, self.after)]
        if unplaced := sum(len(trees) - len(on_ground(trees)) for trees in standing):
            lines.append(f"{unplaced:,} finds of the two flights have no georeference, and are not compared.")
        if self.shift_m is None:
            return [*lines, "No shift common to the whole flight was removed."]
        east, north = self.shift_m.round(1) + 0.0
        return [
            *lines,
            f"Removed a shift of {east:+.1f} m east and {north:+.1f} m north between the flights.",
        ]


def compare(before: Register, after: Register, distance_m: float, max_shift_m: float) -> Comparison:
    if not (0 < distance_m <= MAX_DISTANCE_M and 0 <= max_shift_m <= MAX_DISTANCE_M):
        raise UserError(
            f"The distance ({distance_m:g} m) must be over 0, and both it and the largest shift "
            f"({max_shift_m:g} m) between 0 and {MAX_DISTANCE_M} m."
        )
    for register in (before, after):
        register.require_map("Comparing flights")
    ground = after.ground if len(after.survey.searched) else before.ground
    old = on_ground(before.having([*SICK, "rejected"])).reset_index(drop=True)
    new = after.trees
    seen = on_ground(new[new["status"] != "weak"])
    shift_m, each_m = shifts(
        ground.metres(old), ground.metres(seen), (old["source"], seen["source"]), max_shift_m
    )
    old[["lon", "lat"]] = ground.to_lonlat(ground.metres(old) + each_m)

    earlier = _earlier_rows(old, on_ground(new), ground, distance_m).reindex(new.index, fill_value=-1)
    missing = old[old["status"].isin(SICK) & ~old.index.isin(earlier)]
    present = _present(new, old.reindex(earlier).set_axis(new.index), before, ground)
    trees = pd.concat([present, _missing(missing, after, ground)], ignore_index=True)
    return Comparison(before, after, trees, shift_m)


def _earlier_rows(old: pd.DataFrame, new: pd.DataFrame, ground: Ground, distance_m: float) -> pd.Series:
    """For the rows of `new` that were seen before, their row in `old`."""
    sick, rejected = old[old["status"].isin(SICK)], old[old["status"] == "rejected"]
    # A second box on a sick tree is rejected too, and must not take that tree's next find.
    rejected = rejected.drop(rejected.index[same_crowns(rejected, sick).first])
    # A look-alike stays rejected only while it looks the same: the tree may have fallen ill since.
    pairs = same_crowns(rejected, new)
    alike = rejected["found_stage"].to_numpy()[pairs.first] == new["found_stage"].to_numpy()[pairs.second]
    pairs = pairs.where(alike & ~new["status"].isin(["confirmed", "felled"]).to_numpy()[pairs.second])
    found = [pd.Series(rejected.index[pairs.first], new.index[pairs.second])]

    new = new.drop(found[0].index)
    strong, weak = new[new["status"].isin(SICK)], new[new["status"] == "weak"]
    pairs = one_to_one(pairs_within(ground.metres(sick), ground.metres(strong), distance_m), distance_m)
    found.append(pd.Series(sick.index[pairs.first], strong.index[pairs.second]))

    # A weak find on the very crown is enough to say that a tree has not gone.
    sick = sick.drop(found[1])
    pairs = same_crowns(sick, weak)
    pairs = pairs.where(pairs.distance <= distance_m)
    return pd.concat([*found, pd.Series(sick.index[pairs.first], weak.index[pairs.second])])


def _present(new: pd.DataFrame, old: pd.DataFrame, before: Register, ground: Ground) -> pd.DataFrame:
    """`old` has a row for each of `new`, empty where the tree was not seen before."""
    was_sick, unjudged = old["status"].isin(SICK), new["status"].isin(UNJUDGED)
    carries = unjudged & old["status"].isin(["confirmed", "rejected"])
    status = new["status"].mask(unjudged & was_sick, "suspect").mask(carries, old["status"])
    # A person's correction of the stage holds for as long as the model sees the same thing.
    stage = new["stage"].mask(unjudged & (new["found_stage"] == old["found_stage"]), old["stage"])
    is_new = ~was_sick & status.isin(SICK) & (new["position"] == "crown")
    xy_m = ground.metres(new)
    changes = {"stage_changed": was_sick & (stage != old["stage"]), "persisting": was_sick, "new": is_new}
    notes = {
        "marked as felled, and still seen": old["status"] == "felled",
        "now only a weak find": was_sick & (new["status"] == "weak"),
        "ground not seen in the earlier flight": is_new & ~_within(before.searched(ground, "good"), xy_m),
    }
    return new.assign(
        tree_id=old["tree_id"].fillna(new["tree_id"]),
        id_after=new["tree_id"],
        status=status,
        stage=stage,
        decided_at=new["decided_at"].mask(carries, old["decided_at"]),
        stage_before=old["stage"].where(was_sick, ""),
        status_before=old["status"].fillna(""),
        distance_m=np.linalg.norm(xy_m - ground.metres(old), axis=1),
        change=np.select(list(changes.values()), list(changes), ""),
        note=np.select(list(notes.values()), list(notes), ""),
    )


def _missing(old: pd.DataFrame, after: Register, ground: Ground) -> pd.DataFrame:
    """A tree is gone only where the later imagery was good: under cloud or blur nobody could have seen it."""
    xy_m = ground.metres(old)
    clear, flown = (_within(after.searched(ground, quality), xy_m) for quality in ("good", None))
    notes = {
        "not flown": ~flown,
        "poor imagery": ~clear,
        "not marked as felled": old["status"].isin(STANDING),
    }
    return old.assign(
        id_after="",
        score=np.nan,
        **dict.fromkeys(BOX_COLUMNS, np.nan),  # they were pixels of the earlier flight
        stage_before=old["stage"],
        status_before=old["status"],
        change=np.where(clear, "gone", "not_covered"),
        note=np.select(list(notes.values()), list(notes), ""),
    )


def _within(area: shapely.Geometry, xy_m: np.ndarray) -> np.ndarray:
    shapely.prepare(area)
    return shapely.intersects_xy(area, *xy_m.T)


def write_comparison(comparison: Comparison, folder: Path) -> list[str]:
    """Write the changes, and in `folder`/survey the later survey with the ids and verdicts carried over."""
    survey, carried = comparison.after.survey, folder / CARRIED_SURVEY
    if carried.resolve() in (comparison.before.survey.folder.resolve(), survey.folder.resolve()):
        raise UserError(
            f"The results would replace {carried}, which is being compared. Choose another folder."
        )
    trees = comparison.trees
    finds = unjudged_finds(survey)
    # Every find has a row at the top of the register's table, in the same order.
    ours = trees.iloc[: len(finds)]
    differs = (ours["status"] != finds["status"]) | (ours["stage"] != finds["stage"])
    others = trees.iloc[len(finds) :]
    finds["tree_id"] = ours["tree_id"]
    # The verdicts come first, so that a stopped run leaves no survey that looks whole without them.
    carried.mkdir(parents=True, exist_ok=True)
    carry_verdicts(carried, pd.concat([ours[differs], others[others["change"] != "gone"]]))
    write_survey(
        carried,
        survey.record,
        {column: finds[column].to_numpy() for column in TREE_COLUMNS},
        {column: survey.searched[column].to_numpy() for column in survey.searched},
    )
    for name in ("changes.gpkg", "changes.csv"):
        write_points(comparison.changes, folder / name, WGS84, colours={})
    return [
        f"Wrote changes.csv and changes.gpkg to {folder}",
        f"The later survey, with ids and verdicts carried over, is in {carried}: review and export that one.",
    ]
