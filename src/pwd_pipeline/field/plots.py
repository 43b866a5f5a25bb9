"""Random plots of the searched ground, in which a person marks every sick tree without seeing the finds.

The plots are the squares of one grid, in an order that depends only on the flight. None can be skipped.
"""

import hashlib
import json
from typing import NamedTuple

import numpy as np
import shapely

from pwd_pipeline.field.recall import FEWEST_PLOTS, Estimate, estimate
from pwd_pipeline.ground import LocalMap, polygons_of
from pwd_pipeline.language import _, ngettext
from pwd_pipeline.register.identity import identify
from pwd_pipeline.register.marks import as_areas, with_twins
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import PLOT, REVIEW, Action, Store
from pwd_pipeline.register.view import Register
from pwd_pipeline.trees import Table, among, joined, take

# The `note` of a plot's mark is this, and then the status that its tree had before.
_WAS = "plot; was "
# A corner of a square with less searched ground than this is too small to look at.
_LEAST_SQUARE_METRES = 4


class Plot(NamedTuple):
    """`shape` is in WGS84. `place` has the grid's origin and side, and the square's numbers."""

    shape: shapely.Geometry
    place: dict[str, object]


def next_plot(register: Register, store: Store, side_m: float) -> Plot | None:
    """None once all the ground is done. The flight's first plot settles the grid."""
    register.require_map("Checking for missed trees")
    done = [json.loads(action.detail) for action in _actions(store)]
    grid = done[0]["grid"] if done else [register.ground.lon, register.ground.lat, side_m]
    ground, side_m = LocalMap(*grid[:2]), grid[2]
    searched = register.searched(ground)
    squares = np.unique(
        np.vstack([_squares(part.bounds, side_m) for part in shapely.get_parts(searched)]), axis=0
    )
    used = {tuple(each["square"]) for each in done}
    for square in squares[np.argsort(_lots(squares, store.flights()[-1]))].tolist():
        if tuple(square) not in used:
            shape = polygons_of(
                shapely.clip_by_rect(searched, *np.multiply([*square, *np.add(square, 1)], side_m))
            )
            if shape.area >= _LEAST_SQUARE_METRES:
                return Plot(shapely.transform(shape, ground.to_lonlat), {"grid": grid, "square": square})
    return None


def _squares(bounds: tuple[float, ...], side_m: float) -> np.ndarray:
    west, south, east, north = np.floor_divide(bounds, side_m).astype(int)
    return np.mgrid[west : east + 1, south : north + 1].reshape(2, -1).T


def _lots(squares: np.ndarray, flight: str) -> np.ndarray:
    """A random lot for each square, which does not depend on what other squares there are."""
    return np.array([hashlib.sha256(f"{flight} {x} {y}".encode()).hexdigest() for x, y in squares.tolist()])


def store_plot(store: Store, plot: Plot, marked: Table) -> Action:
    """`marked` has no ids yet. A mark on a known tree is that tree, with its own place and stage."""
    known = current_trees(store)
    ids = identify(marked, known, store.used_ids())
    trees = joined(
        [
            take(marked | {"tree_id": ids}, ~among(ids, known["tree_id"])),
            take(known, among(known["tree_id"], ids)),
        ]
    )
    was = dict(zip(known["tree_id"].tolist(), known["status"].tolist(), strict=True))
    trees["note"] = np.array([_WAS + was.get(each, "unknown") for each in trees["tree_id"].tolist()], object)
    trees["status"][~among(trees["status"], ["felled", "not_found"])] = "confirmed"
    action = store.new_action(REVIEW, detail=plot.place)
    store.add(action, with_twins(trees, known), as_areas({"": plot.shape}, PLOT))
    return action


def plot_estimate(register: Register, store: Store, target: float) -> tuple[int, Estimate | None]:
    """How many plots are done, and what they say of the newest survey.

    A tree is found if that survey lists it and nobody had rejected it, or if a person had confirmed it.
    """
    if not (actions := _actions(store)):
        return 0, None
    finds = store.events(store.last_survey())
    listed, counts = set(finds["tree_id"][finds["status"] == "suspect"]), []
    for events in map(store.events, actions):
        marks = [
            (each, note.removeprefix(_WAS))
            for each, note in zip(events["tree_id"], events["note"], strict=True)
            if note.startswith(_WAS)
        ]
        found = [
            was in ("confirmed", "felled", "not_found") or (each in listed and was != "rejected")
            for each, was in marks
        ]
        counts.append((len(found), found.count(False)))
    shapes = np.array([area.shape for area in store.marked_areas(PLOT)], object)
    share = shapely.area(register.ground.shapes(shapes)).sum() / register.own_ground.area
    trees, missed = np.array(counts).T
    return len(actions), estimate(trees, missed, share, target)


def _actions(store: Store) -> list[Action]:
    plots = {area.uid for area in store.marked_areas(PLOT)}
    return [action for action in store.actions(REVIEW) if action.uid in plots] if plots else []


def estimate_lines(plots: int, found: Estimate | None) -> list[str]:
    """What the page and the summary say."""
    if not plots:
        return [_("Nobody has checked random plots yet, so it is not known how many sick trees were missed.")]
    done = ngettext("{count} random plot was checked.", "{count} random plots were checked.", plots)
    if found is None:
        return [
            done,
            _("An estimate needs at least {count} plots, with a sick tree in some.", count=FEWEST_PLOTS),
        ]
    recall, low, high = found.recall
    shares = {
        "recall": f"{recall:.0%}",
        "low": f"{np.floor(100 * low):.0f}%",
        "high": f"{np.ceil(100 * high):.0f}%",
    }
    missed = dict(zip(("missed", "low", "high"), (f"{each:,.0f}" for each in found.missed), strict=True))
    target = f"{100 * found.target:g}%"
    if found.more_plots:
        verdict = ngettext(
            "About {count} more plot would settle whether {target} were found.",
            "About {count} more plots would settle whether {target} were found.",
            found.more_plots,
            target=target,
        )
    elif low >= found.target:
        verdict = _("The target of {target} is reached.", target=target)
    else:
        verdict = _("The target of {target} is not reached.", target=target)
    return [
        _("The survey found {recall} of the sick trees (95% interval: {low} to {high}).", **shares),
        _("It missed about {missed} (95% interval: {low} to {high}).", **missed),
        verdict,
        done
        + " "
        + _(
            "Sick trees in them: {trees}. The survey had missed {missed} of those, and they are now listed.",
            trees=found.trees,
            missed=found.missed_in_plots,
        ),
    ]
