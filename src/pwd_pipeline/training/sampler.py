"""Where on the ground the fast recipe's crops are drawn."""

import numpy as np
import pandas as pd

from pwd_pipeline.boxes import centres
from pwd_pipeline.training.settings import Crops


class CropSampler:
    """Draws points: on a crown, on a find that a person rejected, on a false alarm, or anywhere."""

    def __init__(self, tiles: pd.DataFrame, crowns: list[np.ndarray], crops: Crops) -> None:
        self.tree_share, self.mined_share = crops.tree_share, crops.mined_share
        self.false_alarms = np.zeros((0, 4))  # see `mining.false_alarms`
        self.sizes_wh = tiles[["width", "height"]].to_numpy()
        counts = np.bincount(np.concatenate(crowns)[:, 4].astype(int))
        rarity = (counts.max() / counts.clip(min=1)) ** crops.stage_balance
        # For each tile, rows of x, y and weight.
        self.spots = [
            np.column_stack([centres(each[:, :4]), rarity[each[:, 4].astype(int)]])
            / [1, 1, max(len(each), 1) ** crops.tile_balance]
            for each in crowns
        ]
        # A verdict's tile is centred on the crown that was judged.
        for tile in np.flatnonzero(tiles.get("origin", pd.Series()) == "verdict"):
            self.spots[tile] = np.vstack([self.spots[tile], [*self.sizes_wh[tile] / 2, 1]])
        self.weights = np.array([spots[:, 2].sum() for spots in self.spots])

    def draw(self, rng: np.random.Generator, pool: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
        """Tiles (count,) from `pool`, and a point (count, 2) in each."""
        ground = self.sizes_wh[pool].prod(axis=1)
        tiles = rng.choice(pool, count, p=ground / ground.sum())
        points = rng.random((count, 2)) * self.sizes_wh[tiles]
        if (weights := self.weights[pool]).any():
            around = np.flatnonzero(rng.random(count) < self.tree_share)
            tiles[around] = rng.choice(pool, len(around), p=weights / weights.sum())
            for index, chance in zip(around, rng.random(len(around)), strict=True):
                spots = self.spots[tiles[index]]
                running = spots[:, 2].cumsum()
                points[index] = spots[running.searchsorted(chance * running[-1]), :2]
        alarms = self.false_alarms[np.isin(self.false_alarms[:, 0].astype(int), pool)]
        if len(alarms):
            mined = rng.random(count) < self.mined_share
            chosen = rng.choice(alarms, mined.sum(), p=alarms[:, 3] / alarms[:, 3].sum())
            tiles[mined], points[mined] = chosen[:, 0], chosen[:, 1:3]
        return tiles, points
