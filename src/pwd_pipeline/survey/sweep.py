"""Stream windows through a predictor, with decoding and inference on the same few threads."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import groupby, islice
from pathlib import Path
from typing import Self

import numpy as np

from pwd_pipeline.boxes import Finds
from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.quality import QualityLimits
from pwd_pipeline.imagery.raster import ImagerySettings, View
from pwd_pipeline.inference.predictor import Predictor, shrunk
from pwd_pipeline.machine import keep_freed_memory
from pwd_pipeline.survey.coverage import Coverage
from pwd_pipeline.survey.plan import Part, Rect, Source

# Fewer threads run where their blocks would together hold more pixels than this.
MAX_DECODING_PX = 100_000_000
# A GPU gets windows in batches of about this many pixels.
BATCH_PX, MAX_BATCH = 2**22, 32
# A box with less than this share on flown ground is a trick of the black fill.
MIN_VALID_SHARE = 0.25


@dataclass(frozen=True)
class Search:
    """How to read and what to keep: with the model, all that decides a part's outcome."""

    imagery: ImagerySettings
    quality: QualityLimits
    min_score: float
    gsd_m: float
    # In place of the card's, where given.
    stage_weights: tuple[float, ...] = ()


@dataclass(frozen=True)
class Outcome:
    """A part's finds, in pixels at the model's resolution, with the window (n, 4) that each came from."""

    finds: Finds
    frames_xyxy: np.ndarray
    ground: Coverage

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        return cls(
            Finds.join([part.finds for part in parts]),
            np.concatenate([part.frames_xyxy for part in parts]),
            Coverage.join(part.ground for part in parts),
        )


@dataclass(frozen=True)
class _Block:
    left: int
    top: int
    rgb: np.ndarray
    valid: np.ndarray | None
    ground: Coverage


@dataclass
class _Window:
    """`ordered` counts the blocks sent for decoding up to this window's last."""

    part: Part
    rect: Rect
    blocks: list[Future[_Block]]
    ordered: int
    grounds: dict[tuple[int, int], Coverage] = field(default_factory=dict)
    finds: Finds = field(default_factory=Finds.empty)
    error: UserError | None = None


def sweep(
    parts: Sequence[Part], predictor: Predictor, search: Search, threads: int, batched: bool
) -> Iterator[tuple[Part, Outcome | UserError]]:
    """Each part in order, with its outcome or the reason that its file could not be read."""
    largest = max(math.prod(part.source.block_wh) for part in parts) * predictor.card.shrink**2
    threads = max(min(threads, MAX_DECODING_PX // largest), 1)
    window_px = max(part.pixels // len(part.windows) for part in parts)
    batch_size = min(max(BATCH_PX // window_px, 1), MAX_BATCH) if batched else 1
    keep_freed_memory()
    return _Sweep(predictor, search, threads, batch_size).run(parts)


class _Sweep:
    """One queue holds both kinds of task. A window is queued after its blocks, so waiting never deadlocks."""

    def __init__(self, predictor: Predictor, search: Search, threads: int, batch_size: int) -> None:
        self.predictor, self.search, self.threads, self.batch_size = predictor, search, threads, batch_size
        self.shrink = predictor.card.shrink
        self.pool = ThreadPoolExecutor(threads)
        self.idle: dict[Path, list[tuple[View, Callable[[], None]]]] = defaultdict(list)

    def run(self, parts: Sequence[Part]) -> Iterator[tuple[Part, Outcome | UserError]]:
        last_parts = {part.source.path: part for part in parts}
        try:
            searched = self._searched(self._delayed(self._ordered(parts)))
            for part in parts:
                windows = list(islice(searched, len(part.windows)))
                if part is last_parts[part.source.path]:
                    self._close(part.source.path)
                yield part, next((w.error for w in windows if w.error), None) or self._outcome(windows)
        finally:
            self.pool.shutdown(cancel_futures=True)
            for path in list(self.idle):
                self._close(path)

    def _ordered(self, parts: Sequence[Part]) -> Iterator[_Window]:
        """Send each window's new blocks for decoding. A block lives until its last window is searched."""
        count = 0
        for _, rows in groupby(parts, lambda part: part.source.path):
            windows = [(part, rect, part.source.blocks_under(rect)) for part in rows for rect in part.windows]
            last_use = {block: index for index, (_, _, blocks) in enumerate(windows) for block in blocks}
            live: dict[Rect, Future[_Block]] = {}
            for index, (part, rect, blocks) in enumerate(windows):
                for block in blocks:
                    if block not in live:
                        live[block] = self.pool.submit(self._decode, part.source, block)
                        count += 1
                futures = [live.pop(block) if last_use[block] == index else live[block] for block in blocks]
                yield _Window(part, rect, futures, count)

    def _delayed(self, windows: Iterable[_Window]) -> Iterator[_Window]:
        """Hold a window back until the other threads have later blocks to decode, so that none waits."""
        held: deque[_Window] = deque()
        for window in windows:
            held.append(window)
            while held and window.ordered - held[0].ordered >= self.threads - 1:
                yield held.popleft()
        while held:
            yield held.popleft()

    def _searched(self, windows: Iterator[_Window]) -> Iterator[_Window]:
        running: deque[Future[list[_Window]]] = deque()
        while batch := list(islice(windows, self.batch_size)):
            running.append(self.pool.submit(self._search, batch))
            if len(running) > 2 * self.threads:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()

    def _decode(self, source: Source, block: Rect) -> _Block:
        left, top, right, bottom = (side * self.shrink for side in block)
        width, height = min(right, source.view_wh[0]) - left, min(bottom, source.view_wh[1]) - top
        idle = self.idle[source.path]
        try:
            view, close = idle.pop()
        except IndexError:
            view, close = source.open(self.search.imagery, self.search.gsd_m)
        try:
            pixels = view.read(left, top, width, height)
        finally:
            if (width, height) == source.view_wh:
                close()  # at once, since it holds a copy of the whole image
            else:
                idle.append((view, close))
        valid = None if pixels.valid is None else shrunk(pixels.valid * np.uint8(255), self.shrink) > 0
        ground = Coverage.of(pixels, left, top, self.search.quality)
        return _Block(block[0], block[1], shrunk(pixels.rgb, self.shrink), valid, ground)

    def _search(self, batch: list[_Window]) -> list[_Window]:
        flown = []
        for window in batch:
            try:
                blocks = [future.result() for future in window.blocks]
            except UserError as error:
                window.error = type(error)(*error.args)  # without its traceback, which holds the pixels
                continue
            finally:
                window.blocks.clear()
            window.grounds = {(block.left, block.top): block.ground for block in blocks}
            rgb, valid = _assemble(window.rect, blocks)
            if valid is None or valid.any():
                flown.append((window, rgb, valid))
        if flown:
            found = self.predictor.on_shrunk([rgb for _, rgb, _ in flown], self.search.min_score)
            for (window, _, valid), finds in zip(flown, found, strict=True):
                finds = finds.staged(self.search.stage_weights) if self.search.stage_weights else finds
                window.finds = finds if valid is None else finds[_on_valid(finds.xyxy / self.shrink, valid)]
        return batch

    def _outcome(self, windows: list[_Window]) -> Outcome:
        finds = Finds.join([window.finds for window in windows])
        counts = [len(window.finds) for window in windows]
        frames = np.repeat([window.rect for window in windows], counts, axis=0) * float(self.shrink)
        grounds = {place: ground for window in windows for place, ground in window.grounds.items()}
        placed = Finds(finds.xyxy + frames[:, [0, 1, 0, 1]], finds.score, finds.stage)
        return Outcome(placed, frames, Coverage.join(grounds.values()))

    def _close(self, path: Path) -> None:
        for _, close in self.idle.pop(path, []):
            close()


def _assemble(window: Rect, blocks: list[_Block]) -> tuple[np.ndarray, np.ndarray | None]:
    left, top, right, bottom = window
    rgb = np.empty((bottom - top, right - left, 3), np.uint8)
    valid = None if all(block.valid is None for block in blocks) else np.ones(rgb.shape[:2], bool)
    for block in blocks:
        x, y = max(left, block.left), max(top, block.top)
        inside = np.s_[y - block.top : bottom - block.top, x - block.left : right - block.left]
        piece = block.rgb[inside]
        place = np.s_[y - top : y - top + piece.shape[0], x - left : x - left + piece.shape[1]]
        rgb[place] = piece
        if valid is not None and block.valid is not None:
            valid[place] = block.valid[inside]
    return rgb, valid


def _on_valid(xyxy: np.ndarray, valid: np.ndarray) -> np.ndarray:
    corners = np.hstack([np.floor(xyxy[:, :2]), np.ceil(xyxy[:, 2:])]).astype(int).tolist()
    shares = [valid[top:bottom, left:right].mean() for left, top, right, bottom in corners]
    return np.array(shares) >= MIN_VALID_SHARE
