"""How far the felling has come, by compartment."""

import geopandas as gpd
import numpy as np
import pandas as pd

from pwd_pipeline.field.compartments import OUTSIDE, compartment_names
from pwd_pipeline.ground import contains
from pwd_pipeline.register.merge import not_seen_again, sick_before
from pwd_pipeline.register.store import Store
from pwd_pipeline.register.view import Register
from pwd_pipeline.statuses import SICK, STANDING


def progress(register: Register, store: Store, compartments: gpd.GeoDataFrame | None) -> pd.DataFrame:
    """Counts, with a row for each compartment that has a listed tree. With no compartments there is one row.

    Each `listed` tree is `felled`, `not_found` or `standing`. A felled one is `seen_gone` once a later flight
    had good imagery of its place and found nothing there. `new` is left out where there is only one flight.
    """
    trees, earlier = register.having([*SICK, "not_found"]), sick_before(store)
    unseen = trees["tree_id"].isin(not_seen_again(store)).to_numpy(copy=True)
    if unseen.any():
        unseen[unseen] = contains(
            register.searched(register.ground, "good"), register.ground.metres(trees[unseen])
        )
    kinds = pd.DataFrame(
        {
            "listed": True,
            "felled": trees["status"] == "felled",
            "seen_gone": (trees["status"] == "felled") & unseen,
            "not_found": trees["status"] == "not_found",
            "standing": trees["status"].isin(STANDING),
            "positive": trees["lab_result"] == "positive",
        }
    )
    if earlier is not None:
        kinds["new"] = ~trees["tree_id"].isin(earlier) & trees["status"].isin(SICK) & ~unseen
    if compartments is None:
        return kinds.sum().to_frame().T
    names = compartment_names(trees, compartments)
    counts = kinds.groupby(np.where(names == "", OUTSIDE, names)).sum()
    return counts.loc[[name for name in [*compartments["compartment"], OUTSIDE] if name in counts.index]]
