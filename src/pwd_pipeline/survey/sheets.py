"""Sheets that were cut from one mosaic are searched as that mosaic, so that their edges change no find."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache

import numpy as np
import shapely
from affine import Affine

from pwd_pipeline.boxes import Finds, centres, shared_areas
from pwd_pipeline.card import Card
from pwd_pipeline.errors import UserError
from pwd_pipeline.ground import polygons_of
from pwd_pipeline.imagery.patches import SAME_FLIGHT_LEVELS
from pwd_pipeline.imagery.raster import WHOLE, ImagerySettings, Pixels, Raster, Reduction, View, open_raster
from pwd_pipeline.matching import groups
from pwd_pipeline.survey.plan import Source, block_wh
from pwd_pipeline.survey.trees import Searched

_OPEN_SHEETS = 8
_SAMPLE_PX = 24


class UnreadableSheet(UserError):
    """Its first argument is the message, and its second the sheet's name."""

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True)
class Joined(Source):
    """`frames` is (n, 4): each sheet's box in the pixels of the whole."""

    sheets: list[Source]
    frames: np.ndarray

    @property
    def files_searched(self) -> list[Source]:
        return self.sheets

    @property
    def variant(self) -> object:
        return [(each.stamp, each.via) for each in self.sheets]

    def open(self, imagery: ImagerySettings, gsd_m: float) -> tuple[View, Callable[[], None]]:
        opened: dict[int, Raster] = {}
        factor = self.via.factor
        frames = -(-self.frames // factor)

        def raster_of(number: int) -> Raster:
            opened[number] = (
                opened.pop(number) if number in opened else open_raster(self.sheets[number].path, imagery)
            )
            if len(opened) > _OPEN_SHEETS:
                opened.pop(next(iter(opened))).close()
            return opened[number]

        def read(x: int, y: int, w: int, h: int) -> Pixels:
            rgb, valid = np.zeros((h, w, 3), np.uint8), np.zeros((h, w), bool)
            for number in np.flatnonzero(shared_areas(frames, np.array([x, y, x + w, y + h])) > 0).tolist():
                left, top, right, bottom = frames[number].clip([x, y] * 2, [x + w, y + h] * 2).tolist()
                place, at = np.s_[top - y : bottom - y, left - x : right - x], frames[number]
                try:
                    view = raster_of(number).at(None, via=self.sheets[number].via if factor > 1 else WHOLE)
                    part = view.read(left - at[0], top - at[1], right - left, bottom - top)
                except UserError as error:
                    raise UnreadableSheet(str(error), self.sheets[number].source) from None
                shown = True if part.valid is None else part.valid
                np.copyto(rgb[place], part.rgb, where=True if part.valid is None else part.valid[..., None])
                valid[place] |= shown
            return Pixels(rgb, None if valid.all() else valid)

        def close() -> None:
            while opened:
                opened.popitem()[1].close()

        return _view(read, self.size_wh, self.scale_xy, factor), close

    def split(self, whole: Searched) -> Iterator[Searched]:
        """A tree goes to the sheet that holds its centre. Its box may reach over that sheet's edge."""
        frames = shapely.box(*self.frames.T)
        index = shapely.STRtree(frames)
        owners = np.empty(len(whole.finds), int)
        finds, sheets = index.query_nearest(shapely.points(centres(whole.finds.xyxy)), all_matches=False)
        owners[finds] = sheets
        for number, (sheet, frame) in enumerate(zip(self.sheets, self.frames, strict=True)):
            own, earlier = whole.finds[owners == number], index.query(frames[number])
            only = frames[number] - shapely.union_all(frames[earlier[earlier < number]])
            ground = {
                quality: polygons_of(shapely.clip_by_rect(each, *frame).buffer(0) & only)
                for quality, each in whole.ground.items()
            }
            yield Searched(
                sheet,
                Finds(own.xyxy - np.tile(frame[:2], 2), own.score, own.stage),
                {
                    quality: shapely.transform(each, lambda xy, at=frame[:2]: xy - at)
                    for quality, each in ground.items()
                    if each.area
                },
            )


def join_sheets(sources: Sequence[Source], card: Card, imagery: ImagerySettings) -> list[Source]:
    """Sheets join if they lie on one grid of pixels, touch, and show the same wherever they overlap."""
    grids: dict[object, list[Source]] = {}
    for each in sources:
        grid = each.georeference and (
            each.georeference.crs,
            *(f"{v:.6g}" for v in each.georeference.transform[:2] + each.georeference.transform[3:5]),
        )
        grids.setdefault(grid or each.source, []).append(each)
    return [
        joined
        for same in grids.values()
        for joined in (_joined(same, card, imagery) if len(same) > 1 else same)
    ]


def _joined(sheets: list[Source], card: Card, imagery: ImagerySettings) -> Iterator[Source]:
    transforms = [each.georeference.transform for each in sheets if each.georeference]
    corners = np.array([~transforms[0] @ (each.c, each.f) for each in transforms])
    frames = np.hstack([corners, corners + [each.size_wh for each in sheets]])
    boxes = shapely.box(*frames.T)
    pairs = shapely.STRtree(boxes).query(boxes, "dwithin", distance=0.5).T
    opened = lru_cache(_OPEN_SHEETS)(lambda number: open_raster(sheets[number].path, imagery).at(None))
    links = [(a, b) for a, b in pairs.tolist() if a < b and _continue(opened, frames, a, b)]
    first, second = np.reshape(links, (-1, 2)).astype(int).T
    numbers = groups(first, second, len(sheets))
    for number in dict.fromkeys(numbers.tolist()):
        rows = np.flatnonzero(numbers == number)
        own = [sheets[row] for row in rows]
        yield (
            _whole(own, (frames[rows] - np.tile(corners[rows[0]], 2)).round().astype(int), card)
            if len(own) > 1
            else own[0]
        )


def _continue(opened: Callable[[int], View], frames: np.ndarray, a: int, b: int) -> bool:
    offset = frames[b, :2] - frames[a, :2]
    if np.abs(offset - offset.round()).max() > 0.1:
        return False
    low, high = np.maximum(frames[a, :2], frames[b, :2]), np.minimum(frames[a, 2:], frames[b, 2:])
    size = np.minimum((high - low).round(), _SAMPLE_PX)
    for share in (0.5, 0.15, 0.85) if size.min() > 0 else ():
        corner = low + ((high - low - size) * share).round()
        try:
            one, other = (
                opened(each).read(*(corner - frames[each, :2]).round(), *size).rgb for each in (a, b)
            )
        except UserError:  # the search names the file
            return False
        both = one.any(axis=2) & other.any(axis=2)
        if both.any() and np.abs(one.astype(int) - other)[both].mean() > 1.5 * SAME_FLIGHT_LEVELS:
            return False
    return True


def _whole(sheets: list[Source], frames: np.ndarray, card: Card) -> Joined:
    first, low = sheets[0], frames[:, :2].min(axis=0)
    assert first.georeference
    width, height = (frames[:, 2:].max(axis=0) - low).tolist()
    place = replace(first.georeference, transform=first.georeference.transform @ Affine.translation(*low))
    frames = frames - np.tile(low, 2)
    factor = first.via.factor
    if any(each.via.factor != factor for each in sheets) or (frames[:, :2] % factor).any():
        factor = 1
    view = _view(lambda *_: Pixels(np.zeros(0), None), (width, height), first.scale_xy, factor)
    values = {field.name: getattr(first, field.name) for field in fields(Source)}
    values |= {"width": width, "height": height, "georeference": place, "striped": False}
    values |= {"view_wh": (view.width, view.height), "block_wh": block_wh(view, card.shrink)}
    values |= {"scale_xy": view.scale_xy, "via": Reduction(factor)}
    return Joined(**values, sheets=sheets, frames=frames)


def _view(
    read: Callable[..., Pixels], size_wh: tuple[int, int], scale_xy: tuple[float, float], factor: int
) -> View:
    """Of the whole, where `read` gives pixels that are `factor` times those of the sheets."""
    reduced_wh = -(-size_wh[0] // factor), -(-size_wh[1] // factor)
    return View(read, reduced_wh, scale_xy, False, False, (factor, factor))
