"""Which known tree a new find or label is. A tree keeps its id for good, and no id is used twice."""

import numpy as np

from pwd_pipeline.matching import nearest_first
from pwd_pipeline.statuses import STANDING
from pwd_pipeline.trees import BOX_COLUMNS, Table, among, new_ids, overlapping_crowns

# Where two known trees lie on one crown, the find goes to the one that matters more to a crew.
_PRIORITY = {"confirmed": 0, "felled": 0, "not_found": 0, "suspect": 1, "rejected": 2, "weak": 3}
# The same find again, apart from rounding.
_SAME_PLACE_M = 0.02


def known_rows(new: Table, known: Table) -> np.ndarray:
    """For each row of `new`, the row of `known` on the same crown, or -1. No known tree is given twice.

    Each centre must lie in the other's crown. For a tree on the crews' list one is enough, so that it is not
    listed twice; a wide rejected or felled crown must not hide a small sick one.
    """
    if not (len(new["status"]) and len(known["status"])):
        return np.full(len(new["status"]), -1)
    pairs, mutual = overlapping_crowns(new, known)
    allowed = mutual | among(known["status"][pairs.second], STANDING)
    pairs, mutual = pairs.where(allowed), mutual[allowed]
    priority = np.array([_PRIORITY.get(status, 4) for status in known["status"][pairs.second].tolist()], int)
    weak = new["status"][pairs.first] == "weak"
    return nearest_first(pairs, pairs.distance > _SAME_PLACE_M, ~mutual, weak, priority).of_first(
        len(new["status"])
    )


def identify(new: Table, known: Table, used: set[str]) -> np.ndarray:
    """The id of each row of `new`: that of the known tree on its crown, or one that is not in `used`."""
    rows = known_rows(new, known)
    ids = np.append(known["tree_id"], "")[rows]
    seeds = zip(
        *(new[name][rows < 0].tolist() for name in ("source", "lon", "lat", *BOX_COLUMNS)), strict=True
    )
    ids[rows < 0] = new_ids(seeds, used)
    return ids
