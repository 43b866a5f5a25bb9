"""Finding things on the map: a tree by its id, a place by its coordinates, and the outbreaks."""

import re
from collections.abc import Iterator

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from pwd_pipeline.app.scene import Json, Scene
from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.georeference import WGS84
from pwd_pipeline.labels.records import LabelError
from pwd_pipeline.labels.table import degrees
from pwd_pipeline.labels.text import fold
from pwd_pipeline.language import _
from pwd_pipeline.matching import pairs_within
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import Store
from pwd_pipeline.register.view import Register, on_ground
from pwd_pipeline.statuses import DROPPED, STANDING

# A place farther than this from the ground searched is taken for a mistake.
_NEAR_M = 2000
_LONGEST_TEXT = 100
_SMALLEST_OUTBREAK = 3


def find(scene: Scene, store: Store, text: str) -> Json:
    """`id`, also for an id from before a comparison; or `x` and `y` for two coordinates in either order."""
    typed = fold(text[:_LONGEST_TEXT]).upper()
    tree_id = store.aliases().get(typed, typed) or "?"
    for status in current_trees(store, tree_id)["status"]:
        if status == DROPPED:
            raise UserError(
                _("{tree} is no longer listed: nobody judged it, and it is not a find now.", tree=tree_id)
            )
        return {"id": tree_id}
    places = np.array([place for pair in _pairs(typed) for place in _places(scene, pair)]).reshape(-1, 2)
    places = places[np.isfinite(places).all(axis=1)]
    if not (len(places) and scene.register.has_ground):
        raise UserError(
            _("No tree has that id. For a place, type its latitude and longitude: 33.428, 108.453")
        )
    away_m = scene.register.distances_m(places)
    if away_m.min() > _NEAR_M:
        raise UserError(
            _("That place is {distance} km from this survey.", distance=round(away_m.min() / 1000))
        )
    return dict(zip("xy", places[away_m.argmin()].tolist(), strict=True))


def _pairs(text: str) -> Iterator[tuple[float, float]]:
    """Every way to read the text as two numbers. Spaces and commas may also lie inside one."""
    for gap in re.finditer(r"[;,\s]+", text):
        try:
            yield degrees(text[: gap.start()], "", True), degrees(text[gap.end() :], "", True)
        except LabelError:
            continue


def _places(scene: Scene, pair: tuple[float, float]) -> np.ndarray:
    """Where a pair would be, as degrees or in a mosaic's own system."""
    xy = np.array([pair, pair[::-1]])
    if np.abs(xy).max() <= 180:
        return scene.register.ground.from_lonlat(xy[np.abs(xy[:, 1]) <= 90])
    grids = [image.georeference for image in scene.images.values() if image.georeference][:1]
    lonlat = [grid.to_map(grid.to_pixels(xy, grid.crs.to_wkt()), WGS84) for grid in grids]
    return scene.register.ground.from_lonlat(np.reshape(lonlat, (-1, 2)))


def outbreaks(register: Register, link_m: float) -> list[Json]:
    """Groups of standing trees that are each within `link_m` of another, the largest first."""
    xy_m = register.ground.metres(on_ground(register.having(STANDING)))
    if not len(xy_m):
        return []
    pairs = pairs_within(xy_m, xy_m, link_m)
    links = coo_array((np.ones(len(pairs.first), bool), (pairs.first, pairs.second)), (len(xy_m),) * 2)
    count, group = connected_components(links, directed=False)
    low, high = np.full((count, 2), np.inf), np.full((count, 2), -np.inf)
    np.minimum.at(low, group, xy_m)
    np.maximum.at(high, group, xy_m)
    trees = np.bincount(group)
    return [
        {"trees": int(trees[each]), "bounds": [*low[each].round(1), *high[each].round(1)]}
        for each in np.argsort(-trees, kind="stable")
        if trees[each] >= _SMALLEST_OUTBREAK
    ]
