"""The fast recipe's batches: collages of small crops, drawn mostly around trees and warped at random.

Trees cover about 1% of a tile, so a step on crops meets many times more of them for the same work.
"""

import cv2
import numpy as np

from pwd_pipeline.boxes import areas, centres, sizes
from pwd_pipeline.inference.predictor import STRIDE_PX, shrunk
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.training.batches import Batch, Batches, padded
from pwd_pipeline.training.colour import clouded, log_uniform, random_colours
from pwd_pipeline.training.sampler import CropSampler
from pwd_pipeline.training.settings import Crops, Plan

# A crop may hang this share of its side over the tile's edge, so that black ground is nothing new.
OVERHANG = 0.05


class RandomCrops(Batches):
    def __init__(self, prepared: Prepared, plan: Plan, crops: Crops, shrink: int) -> None:
        super().__init__(prepared, plan, shrink)
        self.crops = crops
        self.files, self.sizes_wh = self.tiles["file"].tolist(), self.tiles[["width", "height"]].to_numpy()
        self.tile_crowns = list(self.crowns.values())
        every = np.concatenate(self.tile_crowns)
        large_px = np.quantile(sizes(every[:, :4]).max(axis=1), 0.95) / shrink
        self.side_px = max(crops.side_px, STRIDE_PX * round(1.5 * large_px / STRIDE_PX))
        self.sampler = CropSampler(self.tiles, self.tile_crowns, crops)
        self.order = np.random.default_rng(self.seed).permutation(len(self.files))

    def __call__(self, step: int, rank: int = 0) -> Batch:
        rng = np.random.default_rng([self.seed, step, rank])
        across, side = self.crops.collage, self.side_px
        count = self.recipe.batch * across**2
        tiles, points = self.sampler.draw(rng, self._pool(step, count), count)
        warps = self._warps(rng, tiles, points)
        pieces = np.stack([self._pixels(tile, warp) for tile, warp in zip(tiles, warps, strict=True)])

        owner = np.repeat(np.arange(count), [len(self.tile_crowns[tile]) for tile in tiles])
        crowns = np.concatenate([self.tile_crowns[tile] for tile in tiles])
        whole = warp_boxes(crowns[:, :4], warps[owner])
        inside = whole.clip(0, side)
        kept = areas(inside) > self.crops.least_visible * areas(whole)
        image, row, column = np.unravel_index(owner, (self.recipe.batch, across, across))
        crowns[:, :4] = inside + side * np.column_stack([column, row, column, row])

        # The filter keeps cloud out of training, and a model that never saw any takes it for dead trees.
        colours = random_colours(rng, count, self.crops)
        veiled = (rng.random(count) < self.crops.cloud_share) & ~np.isin(np.arange(count), owner[kept])
        colours[veiled] = clouded(rng, colours[veiled])

        shape = self.recipe.batch, across, across
        return Batch(
            pieces.reshape(*shape, side, side, 3),
            colours.reshape(*shape, 5, 3),
            padded([crowns[kept & (image == index)] for index in range(self.recipe.batch)]),
        )

    def _pool(self, step: int, count: int) -> np.ndarray:
        """The tiles to draw from. A set too large for the cache slides by, so few crops need a decode."""
        if len(self.order) <= self.cached_tiles:
            return self.order
        first = step * max(count // 8, 1)
        return self.order.take(first + np.arange(-(-self.cached_tiles // 2)), mode="wrap")

    def _warps(self, rng: np.random.Generator, tiles: np.ndarray, points: np.ndarray) -> np.ndarray:
        """(n, 2, 3) affine maps from each tile's pixels to its crop's."""
        count, crops = len(tiles), self.crops
        free = rng.uniform(-0.5, 0.5, count) * (rng.random(count) < crops.turn_share)
        angle = np.pi / 2 * (rng.integers(4, size=count) + free)
        turn = np.stack([np.cos(angle), -np.sin(angle), np.sin(angle), np.cos(angle)], axis=1).reshape(
            -1, 2, 2
        )
        scale = log_uniform(rng, crops.scale, (count, 1)) * log_uniform(rng, crops.stretch**0.5, (count, 2))
        scale[:, 0] *= rng.choice([-1, 1], count)
        linear = scale[:, :, None] * turn / self.shrink

        reach = self.side_px * self.shrink / np.abs(scale).mean(axis=1, keepdims=True)
        size_wh = self.sizes_wh[tiles]
        margin = np.minimum(reach * (0.5 - OVERHANG), size_wh / 2)
        middle = (points + reach * rng.uniform(-0.35, 0.35, (count, 2))).clip(margin, size_wh - margin)
        return np.concatenate([linear, self.side_px / 2 - linear @ middle[:, :, None]], axis=2)

    def _pixels(self, tile: int, warp: np.ndarray) -> np.ndarray:
        """Warped at full resolution and then shrunk, so that a crop is as sharp as a surveyed window."""
        warp = warp * self.shrink
        warp[:, 2] += warp[:, :2].sum(axis=1) / 2 - 0.5  # OpenCV counts from the first pixel's centre
        side = self.side_px * self.shrink
        method = cv2.INTER_NEAREST if self.shrink > 1 else cv2.INTER_LINEAR
        return shrunk(
            cv2.warpAffine(self.pixels(self.files[tile]), warp, (side, side), flags=method), self.shrink
        )


def warp_boxes(xyxy: np.ndarray, warps: np.ndarray) -> np.ndarray:
    """The box around each box's ellipse, once warped: crowns are round, and corners would overstate them."""
    linear = warps[:, :, :2]
    middle = (linear @ centres(xyxy)[:, :, None])[:, :, 0] + warps[:, :, 2]
    half = np.linalg.norm(linear * sizes(xyxy)[:, None] / 2, axis=2)
    return np.hstack([middle - half, middle + half])
