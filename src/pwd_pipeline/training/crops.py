"""The fast recipe's batches: collages of small crops, drawn mostly around trees and warped at random.

Trees cover about 1% of a tile, so a step on crops meets many times more of them for the same work.
"""

import cv2
import numpy as np
import torch

from pwd_pipeline.boxes import areas, centres, sizes
from pwd_pipeline.detectors.light import CELL_PX, light_changes
from pwd_pipeline.detectors.loss import KNOWN_PX
from pwd_pipeline.inference.predictor import STRIDE_PX, shrunk
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.training.batches import Batch, Batches, padded
from pwd_pipeline.training.clumps import clump_places, paste, soft_disc, uncovered
from pwd_pipeline.training.colour import after_evening, cast_offsets, clouded, log_uniform, random_colours
from pwd_pipeline.training.nodata import cut_by_nodata
from pwd_pipeline.training.sampler import CropSampler
from pwd_pipeline.training.settings import Crops, Plan
from pwd_pipeline.transforms import UNCHANGED

# A crop may hang this share of its side over the tile's edge, so that black ground is nothing new.
OVERHANG = 0.05
# The crowns of a clump are up to this much larger or smaller than its typical one.
CLUMP_SCALE = 1.2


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
        changes = self.rows.assign(**UNCHANGED | dict(self.rows))[list(UNCHANGED)].to_numpy(float)
        rows = self.rows.groupby("tile_id").indices
        self.changes = [changes[rows[tile]] for tile in self.crowns]
        self.lights: dict[int, np.ndarray] = {}

    @property
    def tiles_per_step(self) -> float:
        side_px = self.side_px * self.crops.collage * self.shrink
        return self.recipe.batch * side_px**2 / self.sizes_wh.prod(axis=1).mean()

    def __call__(self, step: int, rank: int = 0) -> Batch:
        rng = np.random.default_rng([self.seed, step, rank])
        across, side = self.crops.collage, self.side_px
        count = self.recipe.batch * across**2
        tiles, points = self.sampler.draw(rng, self._pool(step, count), count)
        flips, brightness = self._rows(step, rank, tiles)
        warps = self._warps(rng, tiles, points, flips)
        pieces = np.stack([self._pixels(tile, warp, side) for tile, warp in zip(tiles, warps, strict=True)])
        crowns = self._crowns(tiles, warps)
        for index in np.flatnonzero(rng.random(count) < self.crops.clump_share):
            crowns[index] = self._add_clump(rng, pieces[index], crowns[index], tiles[index], warps[index])
        for index in np.flatnonzero(rng.random(count) < self.crops.nodata_share):
            crowns[index] = cut_by_nodata(rng, pieces[index], crowns[index])
        for index in np.flatnonzero(brightness != 1):
            cv2.convertScaleAbs(pieces[index], pieces[index], brightness[index])
        colours = self._colours(rng, np.array([not len(each) for each in crowns]))
        if self.crops.even_light:
            gains, offsets = np.stack(list(map(self._light_at, tiles, points)), axis=1)
            gains /= brightness[:, None]
            colours = after_evening(gains, cast_offsets(rng, offsets, self.crops.cast), colours)

        shape = self.recipe.batch, across, across
        images: list[list[np.ndarray]] = [[] for _ in range(self.recipe.batch)]
        for (image, row, column), each in zip(np.ndindex(shape), crowns, strict=True):
            images[image].append(each + side * np.array([column, row, column, row, 0]))
        return Batch(
            pieces.reshape(*shape, side, side, 3),
            colours.reshape(*shape, 5, 3),
            padded([np.concatenate(each) for each in images]),
            self._known(tiles, warps) if "known" in self.tiles else None,
        )

    def _rows(self, step: int, rank: int, tiles: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each crop comes from one of its tile's augmented rows: its (n, 2) flips, and its brightness."""
        chances = np.random.default_rng([self.seed, step, rank, 1]).random(len(tiles))
        own = [self.changes[tile] for tile in tiles]
        drawn = np.array([rows[int(chance * len(rows))] for rows, chance in zip(own, chances, strict=True)])
        return drawn[:, :2], drawn[:, 2]

    def _known(self, tiles: np.ndarray, warps: np.ndarray) -> np.ndarray:
        across, side = self.crops.collage, self.side_px // KNOWN_PX
        masks = [
            cv2.warpAffine(self.pixels(file), warp / KNOWN_PX, (side, side), flags=cv2.INTER_NEAREST)[..., 0]
            for file, warp in zip(self.tiles["known"].to_numpy()[tiles], warps, strict=True)
        ]
        collages = np.reshape(masks, (-1, across, across, side, side)).swapaxes(2, 3)
        return collages.reshape(-1, across * side, across * side) / np.float32(255)

    def _crowns(self, tiles: np.ndarray, warps: np.ndarray) -> list[np.ndarray]:
        """The targets of each crop, in its own pixels."""
        owner = np.repeat(np.arange(len(tiles)), [len(self.tile_crowns[tile]) for tile in tiles])
        crowns = np.concatenate([self.tile_crowns[tile] for tile in tiles])
        crowns[:, :4] = warp_boxes(crowns[:, :4], warps[owner])
        crowns, kept = self._inside(crowns)
        return np.split(crowns, owner[kept].searchsorted(np.arange(1, len(tiles))))

    def _inside(self, crowns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The crowns of which a crop shows enough, cut to its edges, and which rows those were."""
        inside = crowns[:, :4].clip(0, self.side_px)
        kept = areas(inside) > self.crops.least_visible * areas(crowns[:, :4])
        return np.hstack([inside, crowns[:, 4:]])[kept], kept

    def _add_clump(
        self, rng: np.random.Generator, piece: np.ndarray, crowns: np.ndarray, tile: int, warp: np.ndarray
    ) -> np.ndarray:
        """Paste crowns from the crop's own tile, which share its light. Returns all the crop's targets."""
        if not len(self.tile_crowns[tile]):
            return crowns
        places = clump_places(rng)
        sources = rng.choice(self.tile_crowns[tile], len(places))
        source_px = sizes(sources[:, :4]).mean(axis=1)
        crown_px = np.median(source_px) * abs(np.linalg.det(warp[:, :2])) ** 0.5
        sides = np.ceil(crown_px * log_uniform(rng, CLUMP_SCALE, (len(places),))).astype(int)
        corners = np.round(self.side_px / 2 + places * crown_px - sides[:, None] / 2).astype(int)
        linear = _turns(rng.uniform(0, 2 * np.pi, len(places))) * (sides / source_px)[:, None, None]
        warps = _centred(linear, centres(sources[:, :4]), sides[:, None, None])
        for each, side, (left, top) in zip(warps, sides.tolist(), corners.tolist(), strict=True):
            if -side < min(left, top) and max(left, top) < self.side_px:
                paste(piece, self._pixels(tile, each, side, cv2.BORDER_REFLECT), soft_disc(side), left, top)
        pasted = np.hstack([corners, corners + sides[:, None], sources[:, 4:]])
        return np.vstack([uncovered(crowns, pasted[:, :4]), self._inside(pasted)[0]])

    def _colours(self, rng: np.random.Generator, treeless: np.ndarray) -> np.ndarray:
        colours = random_colours(rng, len(treeless), self.crops)
        # The filter keeps cloud out of training, and a model that never saw any takes it for dead trees.
        veiled = (rng.random(len(treeless)) < self.crops.cloud_share) & treeless
        colours[veiled] = clouded(rng, colours[veiled])
        return colours

    def _light_at(self, tile: int, point: np.ndarray) -> np.ndarray:
        """(2, 3): the gains and offsets that a survey would give the ground at a point of a tile."""
        if tile not in self.lights:
            image = shrunk(self.pixels(self.files[tile]), self.shrink)
            image = np.pad(image, [(0, -side % CELL_PX) for side in image.shape[:2]] + [(0, 0)])
            self.lights[tile] = torch.cat(light_changes(torch.from_numpy(image[None]))).numpy()
        column, row = point.clip(0, self.sizes_wh[tile] - 1).astype(int) // (CELL_PX * self.shrink)
        return self.lights[tile][..., row, column]

    def _pool(self, step: int, count: int) -> np.ndarray:
        """The tiles to draw from. A set too large for the cache slides by, so few crops need a decode."""
        if len(self.order) <= self.cached_tiles:
            return self.order
        first = step * max(count // 8, 1)
        return self.order.take(first + np.arange(-(-self.cached_tiles // 2)), mode="wrap")

    def _warps(
        self, rng: np.random.Generator, tiles: np.ndarray, points: np.ndarray, flips: np.ndarray
    ) -> np.ndarray:
        """(n, 2, 3) affine maps from each tile's pixels to its crop's."""
        count, crops = len(tiles), self.crops
        free = rng.uniform(-0.5, 0.5, count) * (rng.random(count) < crops.turn_share)
        turn = _turns(np.pi / 2 * (rng.integers(4, size=count) + free))
        scale = log_uniform(rng, crops.scale, (count, 1)) * log_uniform(rng, crops.stretch**0.5, (count, 2))
        scale /= crops.small_scale ** (rng.random((count, 1)) * (rng.random((count, 1)) < crops.small_share))
        scale[:, 0] *= rng.choice([-1, 1], count) if crops.mirror else 1
        linear = scale[:, :, None] * turn * (1 - 2 * flips[:, None]) / self.shrink

        reach = self.side_px * self.shrink / np.abs(scale).mean(axis=1, keepdims=True)
        size_wh = self.sizes_wh[tiles]
        margin = np.minimum(reach * (0.5 - OVERHANG), size_wh / 2)
        middle = (points + reach * rng.uniform(-0.35, 0.35, (count, 2))).clip(margin, size_wh - margin)
        return _centred(linear, middle, self.side_px)

    def _pixels(
        self, tile: int, warp: np.ndarray, side_px: int, border: int = cv2.BORDER_CONSTANT
    ) -> np.ndarray:
        """Warped at full resolution and then shrunk, so that a crop is as sharp as a surveyed window."""
        warp = warp * self.shrink
        warp[:, 2] += warp[:, :2].sum(axis=1) / 2 - 0.5  # OpenCV counts from the first pixel's centre
        side = side_px * self.shrink
        method = cv2.INTER_NEAREST if self.shrink > 1 else cv2.INTER_LINEAR
        pixels = self.pixels(self.files[tile])
        return shrunk(
            cv2.warpAffine(pixels, warp, (side, side), flags=method, borderMode=border), self.shrink
        )


def _turns(angles: np.ndarray) -> np.ndarray:
    cos, sin = np.cos(angles), np.sin(angles)
    return np.stack([cos, -sin, sin, cos], axis=1).reshape(-1, 2, 2)


def _centred(linear: np.ndarray, middles: np.ndarray, side_px: np.ndarray | int) -> np.ndarray:
    """The affine maps that take each of `middles` to the middle of a square."""
    return np.concatenate([linear, side_px / 2 - linear @ middles[:, :, None]], axis=2)


def warp_boxes(xyxy: np.ndarray, warps: np.ndarray) -> np.ndarray:
    """The box around each box's ellipse, once warped: crowns are round, and corners would overstate them."""
    linear = warps[:, :, :2]
    middle = (linear @ centres(xyxy)[:, :, None])[:, :, 0] + warps[:, :, 2]
    half = np.linalg.norm(linear * sizes(xyxy)[:, None] / 2, axis=2)
    return np.hstack([middle - half, middle + half])
