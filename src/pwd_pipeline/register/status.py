"""Each tree's place, stage and status, worked out from its events. This is the only place that does so."""

import numpy as np

from pwd_pipeline.register.store import (
    BY_PEOPLE,
    COMPARE,
    EVENT_COLUMNS,
    LABELS,
    REPORT_FIELDS,
    REVIEW,
    SHEET,
    SURVEY,
    Store,
    record_of,
)
from pwd_pipeline.statuses import DROPPED
from pwd_pipeline.trees import BOX_COLUMNS, Table, among, boxes_of, joined, take

# The `note` of a mark whose box a person drew. Its place then stands in place of the model's.
DRAWN = "box drawn"
PLACE_COLUMNS = ["source", "image", "position", "lon", "lat", *BOX_COLUMNS, "crown_m", "error_m"]
_OFF_THE_GROUND = ["felled", "not_found"]


def current_trees(store: Store, tree_id: str | None = None) -> Table:
    """Every tree, or the one named: first the newest survey's finds, best first, and then the others.

    The columns are those of an event, and `decided_at`, `decided_by` (a kind of action) and `decided_now`,
    which is false for a mark made on an earlier flight. The newest of each of the `REPORT_FIELDS` follows.
    Only the newest survey's finds have a `score`.

    - A person's newest mark stands, whatever any model finds or misses.
    - A label says that a tree was sick when it was flown, so it never undoes "felled" or "not found".
    - A later flight that still shows a felled or not found tree makes it a suspect again.
    - A rejection, or a person's stage, holds in a later flight while the model sees the same stage.
    - The second find on a judged crown is dropped only until a survey finds something else there.
    """
    survey = store.last_survey()
    record = record_of(survey)
    finds = store.events(survey, tree_id)
    others = store.newest([SURVEY, COMPARE, *BY_PEOPLE], tree_id, without=survey)
    others["status"] = np.where(others["kind"] == COMPARE, others["status"], DROPPED)
    others["score"][:] = np.nan
    # Another flight's photo may have the name of one of this flight's.
    others["source"][(others["flight"] != survey.flight) & (others["position"] != "crown")] += (
        " (earlier flight)"
    )
    trees = {name: np.concatenate([finds[name], others[name]]) for name in EVENT_COLUMNS}
    count = len(trees["tree_id"])
    trees |= {name: np.full(count, "", object) for name in ("decided_at", "decided_by")}
    trees["decided_now"] = np.zeros(count, bool)

    marks = _marks(store, tree_id)
    row_of = dict(zip(trees["tree_id"].tolist(), range(count), strict=True))
    rows = np.array([row_of[each] for each in marks["tree_id"].tolist()], int)
    now = marks["flight"] == survey.flight
    seen_later = ~now & (rows < len(finds["tree_id"]))
    changed = (
        seen_later
        & (trees["found_stage"][rows] != marks["found_stage"])
        & among(marks["found_stage"], record.stages)
    )
    still_there = seen_later & among(marks["status"], _OFF_THE_GROUND)
    other_find = seen_later | (boxes_of(trees)[rows] != boxes_of(marks)).any(axis=1)
    lapsed = (changed & (marks["status"] == "rejected")) | (other_find & (marks["status"] == DROPPED))
    stands = ~still_there & ~lapsed
    trees["status"][rows[still_there]] = "suspect"
    trees["stage"][rows[~changed]] = marks["stage"][~changed]
    decided = {
        "status": marks["status"],
        "decided_at": marks["at"],
        "decided_by": marks["kind"],
        "decided_now": now,
    }
    for name, column in decided.items():
        trees[name][rows[stands]] = column[stands]
    drawn = now & (marks["note"] == DRAWN) & ~np.isnan(marks["xmin_px"])
    for name in [*PLACE_COLUMNS, "note"]:
        # A photo may have been renamed since, and its newest name is the one to keep.
        own = drawn & ((marks["position"] == "crown") | (name != "source"))
        trees[name][rows[own]] = marks[name][own]
    trees |= {name: np.full(count, "", object) for name in REPORT_FIELDS}
    for reported, name, value in store.reports(tree_id):
        if reported in row_of:  # not so if the tree was added by an action that is undone
            trees[name][row_of[reported]] = value
    return trees


def _marks(store: Store, tree_id: str | None) -> Table:
    """The mark that stands on each tree. A label that was taken out of its file has an empty status."""
    verdicts, labels = (store.newest(kinds, tree_id) for kinds in ([REVIEW, SHEET], [LABELS]))
    final = verdicts["tree_id"][among(verdicts["status"], _OFF_THE_GROUND)]
    labels = take(labels, (labels["status"] != "") & ~among(labels["tree_id"], final))
    both = joined([verdicts, labels])
    order = np.argsort(both["place"].astype(np.int64), kind="stable")
    newest = dict(zip(both["tree_id"][order].tolist(), order.tolist(), strict=True))
    return take(both, np.array(list(newest.values()), int))
