"""The kinds of made-up tile. Each starts from a real photo and adds crowns whose labels are known."""

from collections.abc import Callable

import cv2
import numpy as np

from pwd_pipeline.boxes import areas, centres, sizes
from pwd_pipeline.starter import paint
from pwd_pipeline.starter.look_alikes import (
    add_dull_spots,
    add_earth,
    add_gaps,
    add_solid,
    add_track,
    add_worn_patches,
    plain_ground,
)
from pwd_pipeline.starter.paint import between, blotches
from pwd_pipeline.starter.settings import SceneKind
from pwd_pipeline.starter.sources import NO_CROWNS, Photo, pick
from pwd_pipeline.starter.tile import LIVE, Tile
from pwd_pipeline.training.clumps import clump_places


def canopy(tile: Tile) -> None:
    """A closed forest with its real sick trees, in another green, with more sick trees added."""
    rng = tile.rng
    tile.crowns = _lay_photo(tile, pick(rng, tile.photos.sick_trees), between(rng, 0.8, 1.8))
    tile.crowns = tile.crowns[[_stands_out(tile.rgb, box) for box in tile.crowns[:, :4]]]
    if rng.random() < 0.85:
        _change_greens(tile)
    _add_look_alikes(tile)
    for place in tile.anywhere(rng.integers(12)):
        half = tile.crown_px * rng.lognormal(0, 0.2, 2) / 2
        if tile.is_free(place, tile.crown_px):
            tile.repaint(
                np.hstack([place - half, place + half]), tile.draw_stage() if rng.random() < 0.3 else LIVE
            )
    _add_trees(tile)


def stand(tile: Tile) -> None:
    """A real stand in which every crown has a box. It is painted green, and then some or all of it sick."""
    rng = tile.rng
    xyxy = _lay_photo(tile, pick(rng, tile.photos.all_crowns), between(rng, 0.6, 1.5))[:, :4]
    tile.rgb = 255 * (tile.rgb / 255) ** between(rng, 0.9, 1.8)  # from an overcast day to deep shade
    tile.foliage_level = _foliage_level(tile.rgb)
    tile.crown_px = float(np.median(sizes(xyxy))) if len(xyxy) else tile.crown_px
    chance, stage = rng.random(), tile.draw_stage()
    # All red, and the ground too. Never all grey: that is how a live forest looks under a colour cast.
    if chance < 0.04:
        colour = paint.draw_colour(rng, paint.SICK[0][:2])
        tile.rgb = paint.painted(tile.rgb, colour, max(rng.uniform(-0.3, 0.6), 0))
        tile.crowns = np.column_stack([xyxy, np.zeros(len(xyxy))])
        return
    _paint_crowns_green(tile, xyxy)
    if chance < 0.15:  # an outbreak
        reach, colour = between(rng, 0.3, 2.5) * tile.side_px, paint.draw_colour(rng, paint.SICK[stage])
        near = np.linalg.norm(centres(xyxy) - tile.anywhere(1), axis=1) < reach
        for box in xyxy[near & (rng.random(len(xyxy)) < rng.uniform(0.7, 1.6))]:
            tile.repaint(box, stage, paint.varied(rng, colour, 0.03))
    else:
        for box in rng.permutation(xyxy)[: rng.integers(14)]:
            tile.repaint(box, tile.draw_stage() if rng.random() < 0.5 else LIVE)
        if rng.random() < 0.4:
            add_gaps(tile)
        add_dull_spots(tile)
        _add_trees(tile)


def planted(tile: Tile) -> None:
    """Crowns pasted one by one, from scattered to closed, over earth, turf or undergrowth."""
    rng, ground = tile.rng, tile.rng.random()
    if ground < 0.35:
        _lay_photo(tile, pick(rng, tile.photos.sick_trees), between(rng, 0.5, 1))
        tile.rgb = paint.painted(tile.rgb, tile.green, 0.3) * rng.uniform(0.3, 1)
    elif ground < 0.55:
        _lay_photo(tile, pick(rng, tile.photos.look_alikes), between(rng, 0.7, 1.5))
        tile.rgb = paint.painted(tile.rgb, paint.draw_colour(rng, paint.EARTHS), 0.5)
    else:
        colour = paint.draw_colour(rng, paint.EARTHS if ground < 0.8 else paint.GREENS)
        tile.rgb = plain_ground(tile, colour, between(rng, 45, 160))
    tile.foliage_level = between(rng, 85, 160)
    if rng.random() < 0.6:
        (add_earth if rng.random() < 0.5 else add_worn_patches)(tile)
    _add_look_alikes(tile)

    spacing = tile.crown_px * between(rng, 0.65, 1.5)
    across = int(tile.side_px / spacing) + 1
    places = (np.indices((across, across)).reshape(2, -1).T + rng.random((across**2, 2)) * 0.6) * spacing
    x, y = places.astype(int).clip(0, tile.side_px - 1).T
    places = rng.permutation(places[blotches(rng, tile.rgb.shape, 120)[y, x] > rng.uniform(-3, 0.3)])
    sick_share = rng.uniform(0.3, 1) if rng.random() < 0.04 else 5 / (len(places) + 10)
    tile.plant(places, [tile.draw_stage() if rng.random() < sick_share else LIVE for _ in places], 0.18)


def look_alike(tile: Tile) -> None:
    """A photo with no sick tree. Some get trees, so that such ground is no reason to ignore a crown."""
    rng = tile.rng
    _lay_photo(tile, pick(rng, tile.photos.look_alikes), between(rng, 0.6, 1.6))
    if rng.random() < 0.5:
        _change_greens(tile)
    if rng.random() < 0.4:
        add_worn_patches(tile)
    if rng.random() < 0.3:
        _add_look_alikes(tile)
        _add_trees(tile)


SCENES: dict[SceneKind, Callable[[Tile], None]] = {
    "canopy": canopy,
    "stand": stand,
    "planted": planted,
    "look_alike": look_alike,
}


def _lay_photo(tile: Tile, photo: Photo, scale: float) -> np.ndarray:
    """Fill the tile with a part of the photo, enlarged by at least `scale`. Returns its crowns."""
    size_wh = np.array(photo.rgb.shape[1::-1])
    span = min(round(tile.side_px / scale), size_wh.min())
    left, top = tile.rng.integers(size_wh - span + 1)
    part = photo.rgb[top : top + span, left : left + span]
    tile.rgb = cv2.resize(part, (tile.side_px, tile.side_px)).astype(np.float32)
    tile.foliage_level = _foliage_level(tile.rgb)
    if not len(photo.crowns):
        return NO_CROWNS
    xyxy = (photo.crowns[:, :4] - [left, top, left, top]) * tile.side_px / span
    return np.column_stack([xyxy, photo.crowns[:, 4]])[areas(xyxy.clip(0, tile.side_px)) > 0]


def _add_clearing(tile: Tile) -> None:
    """A part of a look-alike photo, so that real roofs and roads are also met inside a forest."""
    rng, other = tile.rng, Tile(tile.rng, tile.photos, tile.side_px)
    other.green = tile.green
    _lay_photo(other, pick(rng, tile.photos.look_alikes), between(rng, 0.6, 1.3))
    _change_greens(other)
    lit = paint.standardised(cv2.blur(paint.brightness(tile.rgb), (7, 7)))
    inside = blotches(rng, lit.shape, 150) - 0.2 * lit - rng.uniform(0, 0.8)
    tile.cover(other.rgb * tile.foliage_level / other.foliage_level, 6 * inside)


def _stands_out(rgb: np.ndarray, xyxy: np.ndarray) -> bool:
    """Labels on a few twigs in the shade would teach the model to list every gap in the canopy."""
    left, top, right, bottom = xyxy.clip(0).astype(int).tolist()
    box = rgb[top : bottom + 1, left : right + 1]
    return int(np.count_nonzero((paint.greenness(box) < 0.1) & (paint.brightness(box) > 80))) > 250


def _foliage_level(rgb: np.ndarray) -> float:
    return float(np.quantile(rgb[::8, ::8].mean(axis=2), 0.75))


def _change_greens(tile: Tile) -> None:
    """Only what is green changes, so that real sick crowns, earth and roofs keep their colours."""
    foliage = 8 * paint.greenness(cv2.blur(tile.rgb, (3, 3)))
    tile.rgb = paint.blended(tile.rgb, _in_greens(tile), foliage)


def _in_greens(tile: Tile) -> np.ndarray:
    rng = tile.rng
    kept = rng.uniform(0.2, 0.8) * (tile.green[1] - 1) / 0.25
    other = paint.painted(tile.rgb, paint.draw_colour(rng, paint.GREENS), kept) * between(rng, 0.85, 1.25)
    species = 2 * (blotches(rng, tile.rgb.shape, between(rng, 25, 100)) - rng.uniform(0.3, 2))
    return paint.blended(paint.painted(tile.rgb, tile.green, kept), other, species)


def _paint_crowns_green(tile: Tile, xyxy: np.ndarray) -> None:
    """The ground between the crowns keeps its own colour, or becomes earth, or becomes green too."""
    rng, under_crowns = tile.rng, np.zeros(tile.rgb.shape[:2], np.float32)
    for centre, size in zip(centres(xyxy).tolist(), (1.15 * sizes(xyxy)).tolist(), strict=True):
        cv2.ellipse(under_crowns, (centre, size, 0), 1, -1)
    lit = paint.standardised(cv2.blur(paint.brightness(tile.rgb), (3, 3)))
    foliage = cv2.blur(under_crowns, (7, 7)) * (lit + rng.uniform(1, 2.5)).clip(0, 1)
    ground = tile.rgb
    if rng.random() < 0.25:
        ground = paint.painted(ground, paint.draw_colour(rng, paint.EARTHS), 0.4)
    tile.rgb = paint.blended(ground, _in_greens(tile), foliage + max(rng.uniform(-1, 1), 0))


def _add_look_alikes(tile: Tile) -> None:
    rng = tile.rng
    if rng.random() < 0.12:
        _add_clearing(tile)
    if rng.random() < 0.5:
        add_gaps(tile)
    add_dull_spots(tile)
    if rng.random() < 0.15:
        add_earth(tile)
    if rng.random() < 0.2:
        add_track(tile)
    if rng.random() < 0.35:
        for place in tile.anywhere(rng.integers(1, 8)):
            add_solid(tile, place)


def _add_trees(tile: Tile) -> None:
    """Live crowns are pasted as the sick ones are, so that the marks of pasting tell nothing."""
    rng = tile.rng
    stages = rng.permutation(
        [tile.draw_stage() for _ in range(rng.integers(1, 6))] + [LIVE] * rng.integers(9)
    )
    tile.plant(tile.anywhere(len(stages)), stages.tolist(), 0.3)
    if rng.random() < 0.1:
        places = tile.anywhere(1) / 2 + tile.side_px / 4 + clump_places(rng) * tile.crown_px
        tile.plant(places, [tile.draw_stage() for _ in places], 0.12)
