"""What people say about trees: verdicts, added trees, labels, and the undoing of them."""

from collections.abc import Collection, Container, Mapping
from typing import Any

import numpy as np
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.language import _
from pwd_pipeline.register.identity import identify, known_rows
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import CHECKED, LABELS, REVIEW, SHEET, UNDO, Action, Store
from pwd_pipeline.statuses import DROPPED, SICK
from pwd_pipeline.trees import Table, among, joined, overlapping_crowns, take


def mark(store: Store, trees: Any, kind: str = REVIEW, detail: object = None) -> Action:
    """Store rows of the table of trees, each with the `status` and `stage` that a person decided."""
    action = store.new_action(kind, detail=detail)
    store.add(action, trees)
    return action


def twins(trees: Table, known: Table) -> list[str]:
    """The ids of the other finds on the crowns of those `trees` that are sick."""
    sick = take(trees, among(trees["status"], SICK))
    others = take(known, ~among(known["tree_id"], trees["tree_id"]) & ~np.isnan(known["score"]))
    if not (len(sick["status"]) and len(others["status"])):
        return []
    pairs, mutual = overlapping_crowns(sick, others)
    return others["tree_id"][np.unique(pairs.second[mutual])].tolist()


def with_twins(trees: Table, known: Table) -> Table:
    """One crown is one tree: a second find on it, which nobody has judged, goes off the lists."""
    unjudged = take(known, among(known["status"], ["suspect", "weak"]))
    dropped = take(unjudged, among(unjudged["tree_id"], twins(trees, unjudged)))
    dropped["status"][:] = DROPPED
    return joined([trees, dropped])


def add_tree(store: Store, tree: Table) -> Action:
    """Confirm a tree that has a place and no id yet. On the crown of a known tree, it is that tree."""
    known = current_trees(store)
    (row,) = known_rows(tree, known)
    if row >= 0:
        tree = take(known, np.array([row])) | {name: tree[name] for name in ("status", "stage")}
    else:
        tree = tree | {"tree_id": identify(tree, known, store.used_ids())}
    return mark(store, with_twins(tree, known))


def check_ground(store: Store, shapes: Mapping[str, shapely.Geometry]) -> Action:
    """`shapes` are by `Area.image`."""
    action = store.new_action(REVIEW)
    store.add(action, areas=as_areas(shapes, CHECKED))
    return action


def as_areas(shapes: Mapping[str, shapely.Geometry], quality: str) -> Table:
    columns = {"source": list(shapes), "quality": [quality] * len(shapes), "geometry": list(shapes.values())}
    return {name: np.array(values, object) for name, values in columns.items()}


def undo(store: Store, allowed: Container[str], copied_too: bool = False) -> Action:
    """Undo the newest of these actions that was made in this register."""
    actions = reversed(store.actions(REVIEW, SHEET))
    own = (each for each in actions if each.uid in allowed and (copied_too or not each.copied))
    if (last := next(own, None)) is None:
        raise UserError(_("There is no verdict to undo."))
    action = store.new_action(UNDO, undoes=last.uid)
    store.add(action)
    return action


def take_labels(
    store: Store, labels: Table, files: Collection[str], sources: Collection[str], detail: object
) -> None:
    """Store what has changed in the labels of the present flight. Each label's `note` names its file.

    `files` and `sources` were read for them. A label is withdrawn when it is gone from such a file and image,
    and never because its whole file is gone.
    """
    known = current_trees(store)
    labels = labels | {"tree_id": identify(labels, known, store.used_ids())}
    found_stage = dict(zip(known["tree_id"].tolist(), known["found_stage"].tolist(), strict=True))
    labels["found_stage"] = np.array(
        [found_stage.get(each, "") for each in labels["tree_id"].tolist()], object
    )

    earlier = store.newest([LABELS], None)
    earlier = take(earlier, (earlier["flight"] == store.flights()[-1]) & (earlier["status"] != ""))
    said = set(zip(earlier["tree_id"].tolist(), earlier["stage"].tolist(), strict=True))
    new = np.array([each not in said for each in zip(labels["tree_id"], labels["stage"], strict=True)], bool)
    read = among(earlier["source"], sources) & among(earlier["note"], files)
    lost = take(earlier, read & ~among(earlier["tree_id"], labels["tree_id"]))
    lost["status"][:] = ""
    mark(store, joined([take(labels, new), lost]), LABELS, detail)
