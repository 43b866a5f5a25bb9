"""Which tree of a later flight is which of an earlier one, once the flights are aligned."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from pwd_pipeline.ground import LocalMap
from pwd_pipeline.matching import Pairs, least_squares, nearest_first, pairs_within
from pwd_pipeline.register.view import as_table
from pwd_pipeline.statuses import SICK, STANDING
from pwd_pipeline.trees import overlapping_crowns


def same_trees(old: pd.DataFrame, new: pd.DataFrame, ground: LocalMap, distance_m: float) -> dict[str, str]:
    """From earlier ids to later ones, one to one. The trees that matter most to a crew are paired first."""
    crowns, mutual = overlapping_crowns(as_table(old), as_table(new))
    crowns = crowns.where(mutual & (crowns.distance <= distance_m))
    near = pairs_within(ground.metres(old), ground.metres(new), distance_m)
    sick, standing, rejected = (
        old["status"].isin(each).to_numpy() for each in (SICK, STANDING, ["rejected"])
    )
    listed, judged = (new["status"].isin(each).to_numpy() for each in (SICK, ["confirmed", "felled"]))
    # A second box on a sick tree is rejected too, and must not take that tree's next find.
    doubles, _ = overlapping_crowns(as_table(old), as_table(old[sick]))
    look_alike = rejected & ~np.isin(np.arange(len(old)), doubles.first)
    # The neighbours of a felled tree fall ill next, so only a find on its own crown is that tree.
    on_crown = np.isin(near.first * len(new) + near.second, crowns.first * len(new) + crowns.second)

    later = np.full(len(old), -1)

    def pair(candidates: Pairs, choose: Callable[[Pairs], Pairs]) -> None:
        chosen = choose(candidates.where((later[candidates.first] < 0) & ~np.isin(candidates.second, later)))
        later[chosen.first] = chosen.second

    same_id = old["tree_id"].to_numpy()[near.first] == new["tree_id"].to_numpy()[near.second]
    pair(near.where(same_id & (look_alike | ~rejected)[near.first]), nearest_first)
    pair(crowns.where(look_alike[crowns.first] & ~judged[crowns.second]), nearest_first)
    wanted = sick[near.first] & listed[near.second] & (standing[near.first] | on_crown)
    pair(near.where(wanted), lambda pairs: least_squares(pairs, distance_m))
    pair(crowns, lambda pairs: nearest_first(pairs, ~sick[pairs.first], ~listed[pairs.second]))
    return dict(
        zip(old["tree_id"][later >= 0].tolist(), new["tree_id"].iloc[later[later >= 0]].tolist(), strict=True)
    )
