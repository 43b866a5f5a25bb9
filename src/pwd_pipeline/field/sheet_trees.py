"""Which tree each row of a crew's sheet is about: one of the register's, or a new one."""

from dataclasses import replace

import numpy as np
import shapely

from pwd_pipeline.field.sheet_entries import Entry
from pwd_pipeline.ground import LocalMap, lonlat_of
from pwd_pipeline.labels.text import fold, quote
from pwd_pipeline.language import _, translations
from pwd_pipeline.register.identity import identify
from pwd_pipeline.register.store import Store, record_of
from pwd_pipeline.trees import TREE_ID, Table, among, joined, take

# A crew may walk a little beyond the flight. GCJ-02 that is taken for WGS84 is mostly farther off than this.
_NEAR_FLIGHT_M = 200
# A row that puts a known id farther than this from its tree is from another site.
_SAME_SITE_M = 1000
_CROWN_M = 4.0


def with_ids(
    entries: list[Entry], known: Table, store: Store, problems: list[str]
) -> tuple[list[Entry], Table]:
    """The entries with this register's ids, and `known` with a row for each new tree."""
    row_of = {tree_id: row for row, tree_id in enumerate(known["tree_id"].tolist())}
    row_of = {alias: row_of[own] for alias, own in store.aliases().items() if own in row_of} | row_of
    searched = store.areas(store.last_survey())["geometry"]
    ground, named = (
        LocalMap.around(shapely.get_coordinates(searched)),
        [each for each in entries if each.tree_id],
    )
    rows = np.array([row_of.get(each.tree_id, -1) for each in named], int)
    own_m = ground.from_lonlat(np.vstack([lonlat_of(known), [np.nan] * 2])[rows])
    elsewhere = np.linalg.norm(_metres(named, ground) - own_m, axis=1) > _SAME_SITE_M
    if len(named) > 1 and ((rows < 0) | elsewhere).all() and all(TREE_ID.fullmatch(e.tree_id) for e in named):
        problems.insert(0, _("None of its trees is in this register. Is it the sheet of another site?"))
    for index in np.flatnonzero((rows < 0) | elsewhere):
        where = {"row": named[index].where, "tree": quote(named[index].tree_id)}
        problems.append(
            _("{row}: {tree} is at another place in this register. Is the row from another site?", **where)
            if rows[index] >= 0
            else _("{row}: this register has no tree {tree}.", **where)
        )
    named = [
        replace(each, tree_id=known["tree_id"][row])
        for each, row in zip(named, rows, strict=True)
        if row >= 0
    ]

    found = _near_flight([each for each in entries if not each.tree_id], ground, searched, problems)
    places = list(dict.fromkeys(each.lonlat for each in found))
    new = _new_trees([next(e for e in found if e.lonlat == each) for each in places], known, store)
    # A crew that reports on a listed tree, and on a new one beside it, has seen two trees.
    spoken_of = among(known["tree_id"], [each.tree_id for each in named if each.status])
    new["tree_id"] = identify(new, take(known, ~spoken_of), store.used_ids())
    id_at = dict(zip(places, new["tree_id"].tolist(), strict=True))
    found = [replace(each, tree_id=id_at[each.lonlat], status=each.status or "confirmed") for each in found]
    new["status"][:] = ""
    return named + found, joined([known, take(new, ~among(new["tree_id"], row_of))])


def _metres(entries: list[Entry], ground: LocalMap) -> np.ndarray:
    lonlat = np.array([each.lonlat or (np.nan, np.nan) for each in entries]).reshape(-1, 2)
    return ground.from_lonlat(np.where(np.abs(lonlat[:, 1:]) <= 90, lonlat, np.nan))


def _near_flight(
    entries: list[Entry], ground: LocalMap, searched: np.ndarray, problems: list[str]
) -> list[Entry]:
    if not entries:
        return []
    with np.errstate(invalid="ignore"):
        away_m = shapely.distance(
            shapely.union_all(ground.shapes(searched)), shapely.points(_metres(entries, ground))
        )
    for entry in (each for each, away in zip(entries, away_m, strict=True) if not away <= _NEAR_FLIGHT_M):
        problems.append(
            _(
                "{row}: this new tree is not on or near the ground searched. Check that its latitude and "
                "longitude are in the right columns, and in WGS84.",
                row=entry.where,
            )
            if entry.lonlat
            else _("{row}: it has no tree id, and no latitude and longitude.", row=entry.where)
        )
    return [each for each, away in zip(entries, away_m, strict=True) if away <= _NEAR_FLIGHT_M]


def _new_trees(entries: list[Entry], known: Table, store: Store) -> Table:
    """A tree with no stage that the site knows gets the site's most usual one."""
    record, count = record_of(store.last_survey()), len(entries)
    used = [stage for stage in known["stage"].tolist() if stage not in record.not_sick] or record.stages
    stages = {fold(name): stage for stage in {*record.stages, *used} for name in translations(stage)}
    usual = max(sorted(set(used)), key=used.count)
    trees = {
        name: np.full(count, np.nan if column.dtype == float else "", object).astype(column.dtype)
        for name, column in known.items()
    }
    trees["lon"], trees["lat"] = np.array([each.lonlat for each in entries]).reshape(-1, 2).round(8).T
    trees["stage"][:] = [stages.get(fold(each.stage), usual) for each in entries]
    trees["position"][:], trees["status"][:], trees["crown_m"][:] = "crown", "confirmed", _CROWN_M
    return trees
