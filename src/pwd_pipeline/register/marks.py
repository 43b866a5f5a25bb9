"""What people say about trees: verdicts, added trees, labels, and the undoing of them."""

from collections.abc import Collection
from typing import Any

import numpy as np

from pwd_pipeline.register.identity import identify, known_rows
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import LABELS, REVIEW, UNDO, Store
from pwd_pipeline.trees import Table, among, take


def mark(store: Store, trees: Any, kind: str = REVIEW, detail: object = None) -> None:
    """Store rows of the table of trees, each with the `status` and `stage` that a person decided."""
    store.add(store.new_action(kind, detail=detail), trees)


def add_tree(store: Store, tree: Table) -> str:
    """Confirm a tree that has a place and no id yet. On the crown of a known tree, it is that tree."""
    known = current_trees(store)
    (row,) = known_rows(tree, known)
    if row >= 0:
        tree = take(known, np.array([row])) | {name: tree[name] for name in ("status", "stage")}
    else:
        tree = tree | {"tree_id": identify(tree, known, store.used_ids())}
    mark(store, tree)
    return tree["tree_id"][0]


def undo(store: Store) -> str | None:
    """Undo the newest verdict that was made on this register's page, and give its tree's id, if any."""
    last = next((each for each in reversed(store.actions(REVIEW)) if not each.copied), None)
    if last is None:
        return None
    store.add(store.new_action(UNDO, undoes=last.uid))
    return store.events(last)["tree_id"][0]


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
    mark(store, {name: np.concatenate([labels[name][new], lost[name]]) for name in labels}, LABELS, detail)
