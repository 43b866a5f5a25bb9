"""Training batches. A batch depends only on the seed, the step and the process, so a run resumes exactly."""

import functools
import itertools
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import pandas as pd

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.inference.predictor import STRIDE_PX, shrunk
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.training.settings import Plan
from pwd_pipeline.transforms import transform


class Batch(NamedTuple):
    """b images, each a collage of n x n pieces, with up to m crowns."""

    pieces: np.ndarray  # (b, n, n, h, w, 3) uint8
    colours: np.ndarray  # (b, n, n, 5, 3): see `colour.recolour`
    crowns: np.ndarray  # (b, m, 5): the box in the image's pixels, then the stage, which is -1 for padding
    known: np.ndarray | None = None  # see `detection_loss`; None where every tree has its box


# The colour change that changes nothing.
SAME_COLOURS = np.eye(5, 3, dtype=np.float32)


class Batches(ABC):
    """The training tiles, with a bounded cache of their pixels."""

    def __init__(self, prepared: Prepared, plan: Plan, shrink: int) -> None:
        self.recipe, self.seed, self.shrink = plan.recipe, plan.training.seed, shrink
        self.ranks = plan.training.devices * plan.training.machines
        self.rows = prepared.tiles_of("train")
        self.tiles = self.rows.drop_duplicates("tile_id")
        boxes = prepared.boxes_of("train")
        stage = pd.Index(prepared.info.stages).get_indexer(boxes["stage"])
        crowns = np.column_stack([boxes[XYXY], stage]).astype(np.float32)
        by_tile = boxes.groupby("tile_id").indices
        self.crowns = {tile: crowns[by_tile.get(tile, [])] for tile in self.tiles["tile_id"]}
        tile_bytes = 3 * int((self.tiles["width"] * self.tiles["height"]).max())
        self.cached_tiles = max(plan.training.cache_mb * 10**6 // (tile_bytes * plan.training.devices), 1)
        self.pixels = functools.lru_cache(self.cached_tiles)(prepared.pixels)

    @abstractmethod
    def __call__(self, step: int, rank: int = 0) -> Batch: ...

    @property
    def tiles_per_step(self) -> float:
        """The ground that a batch shows, in tiles."""
        return self.recipe.batch

    @property
    def steps_per_epoch(self) -> int:
        return -(-len(self.rows) // (self.recipe.batch * self.ranks))

    def stream(self, first_step: int, rank: int, workers: int) -> Generator[Batch, None, None]:
        """Every batch from `first_step` on, made ahead by threads: OpenCV does its work without the GIL."""
        steps = itertools.count(first_step)
        if not workers:
            yield from (self(step, rank) for step in steps)
        with ThreadPoolExecutor(workers) as pool:
            ahead = deque(pool.submit(self, next(steps), rank) for _ in range(2 * workers))
            for step in steps:
                ahead.append(pool.submit(self, step, rank))
                yield ahead.popleft().result()


class WholeTiles(Batches):
    """The papers' way: every row once an epoch, with the flips and brightness that it names."""

    @functools.cached_property
    def _records(self) -> list[dict]:
        return self.rows.to_dict("records")

    def __call__(self, step: int, rank: int = 0) -> Batch:
        epoch, within = divmod(step, self.steps_per_epoch)
        order = np.random.default_rng([self.seed, epoch]).permutation(len(self.rows))
        first = (within * self.ranks + rank) * self.recipe.batch
        height, width = -(
            -self.tiles[["height", "width"]].to_numpy().max(axis=0) // (STRIDE_PX * self.shrink)
        )
        pieces = np.zeros((self.recipe.batch, 1, 1, height * STRIDE_PX, width * STRIDE_PX, 3), np.uint8)
        crowns = []
        for piece, index in zip(pieces[:, 0, 0], itertools.count(first)):
            row = self._records[order[index % len(order)]]
            image, boxes = transform(
                self.pixels(row["file"]),
                self.crowns[row["tile_id"]],
                row["flip_x"],
                row["flip_y"],
                row["brightness"],
            )
            image = shrunk(image, self.shrink)
            piece[: image.shape[0], : image.shape[1]] = image
            crowns.append(boxes / [*[self.shrink] * 4, 1])
        return Batch(pieces, np.tile(SAME_COLOURS, (len(pieces), 1, 1, 1, 1)), padded(crowns))


def padded(crowns: list[np.ndarray]) -> np.ndarray:
    table = np.full((len(crowns), max(1, *map(len, crowns)), 5), -1, np.float32)
    for slot, each in zip(table, crowns, strict=True):
        slot[: len(each)] = each
    return table
