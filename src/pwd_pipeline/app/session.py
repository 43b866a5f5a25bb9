"""A survey open for review: what the page shows, and what its keys do."""

import threading
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.app.layout import lay_out
from pwd_pipeline.app.tiles import TILE_PX, Tiles
from pwd_pipeline.boxes import centres, sizes
from pwd_pipeline.errors import UserError
from pwd_pipeline.field.colours import stage_colours
from pwd_pipeline.ground import SQUARE_METRES_PER_HECTARE
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.register import marks
from pwd_pipeline.register.folder import editing
from pwd_pipeline.register.sightings import sightings
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import Store
from pwd_pipeline.register.view import as_frame, read_register
from pwd_pipeline.statuses import DROPPED, STANDING
from pwd_pipeline.trees import BOX_COLUMNS

_USUAL_CROWN_M = 4.0
STALE = "The survey has changed since this page was opened. Reload the page."

Json = dict[str, Any]


class Session:
    """Each change is on disk before it is answered. `lock` must be held for all but `tiles`."""

    def __init__(self, folder: Path, moved_to: Path | None = None) -> None:
        self.folder, self._moved_to = folder, moved_to
        self.lock = threading.Lock()
        self.register = read_register(folder)
        self._lay_out()

    def close(self) -> None:
        self.tiles.close()

    def reload(self) -> None:
        """Take in a rerun of the survey, and verdicts made elsewhere."""
        record, self.register = self.register.record, read_register(self.folder)
        if self.register.record != record:
            self.close()
            self._lay_out()

    @property
    def edition(self) -> str:
        return self.register.edition

    @property
    def warnings(self) -> list[str]:
        return [*self.register.warnings, *self._problems, *self.tiles.problems]

    def describe(self) -> Json:
        register, record = self.register, self.register.record
        searched, good = (register.searched(register.ground, quality) for quality in (None, "good"))
        poor = shapely.difference(searched, good)
        return {
            "edition": self.edition,
            "name": register.name,
            "detector": record.detector,
            "date": f"flown {record.flown}" if record.flown else f"processed {record.finished[:10]}",
            "threshold": record.threshold,
            "onMap": record.on_map,
            "stages": list(stage_colours(register.stages).items()),
            "tiles": {"edition": self.tiles.edition, "unit": self.tiles.unit_m, "size": TILE_PX},
            "sheets": [
                {
                    "source": each.input.source,
                    "bounds": each.bounds_m.tolist(),
                    "placed": bool(each.georeference),
                }
                for each in self._images.values()
            ],
            "searched": _outline(searched),
            "poor": _outline(poor),
            "trees": self._shown(register.trees),
        }

    def judge(self, tree_id: str, status: str, stage: str | None) -> Json:
        with editing(self.folder) as store:
            tree = current_trees(store, tree_id)
            if not len(tree["tree_id"]):
                raise UserError(STALE)
            tree["status"][:] = status
            if stage is not None:
                tree["stage"][:] = self._known(stage)
            marks.mark(store, tree)
            return self._changed(store, tree_id)

    def add(self, x_m: float, y_m: float, stage: str) -> Json:
        """A missed tree, with a crown of the survey's usual size."""
        xy_m = np.array([[x_m, y_m]])
        for placed in reversed(self._images.values()):
            inside = (placed.bounds_m[:2] <= xy_m).all() and (xy_m <= placed.bounds_m[2:]).all()
            if inside and self.tiles.shows(placed, centre_px := placed.to_pixels(xy_m)[0]):
                break
        else:
            raise UserError("There is no imagery there. Add the tree on its crown.")
        crowns_m = self._places(self.register.having(STANDING))[:, 2]
        crown_m = float(np.nanmedian(crowns_m)) if np.isfinite(crowns_m).any() else _USUAL_CROWN_M
        half_px = crown_m / placed.gsd_m / 2
        with placed.open() as raster:
            image = Image.of(placed.input.source, raster)
        tree = sightings([(image, np.concatenate([centre_px - half_px, centre_px + half_px])[None])])
        tree["status"][:], tree["stage"][:] = "confirmed", self._known(stage)
        with editing(self.folder) as store:
            return self._changed(store, marks.add_tree(store, tree))

    def undo(self) -> Json:
        with editing(self.folder) as store:
            tree_id = marks.undo(store)
            if tree_id is None:
                raise UserError("There is no verdict to undo.")
            return self._changed(store, tree_id)

    def _changed(self, store: Store, tree_id: str) -> Json:
        tree = as_frame(current_trees(store, tree_id))
        tree = tree[tree["status"] != DROPPED]
        return {"trees": self._shown(tree)} if len(tree) else {"removed": tree_id}

    def _lay_out(self) -> None:
        images, self._problems = lay_out(self.register, self._moved_to)
        self._images = {placed.input.source: placed for placed in images}
        self.tiles = Tiles(images, self.folder)

    def _known(self, stage: str) -> str:
        if stage not in self.register.stages:
            raise UserError(f"{stage} is not one of this survey's stages.")
        return stage

    def _places(self, trees: pd.DataFrame) -> np.ndarray:
        """(n, 3): east, north and crown width on the map. NaN in an image that is no longer in the survey."""
        placed = (trees["position"] == "crown").to_numpy()
        places = np.full((len(trees), 3), np.nan)
        places[placed] = np.column_stack(
            [self.register.ground.metres(trees[placed]), trees["crown_m"][placed]]
        )
        boxes, unplaced = trees[BOX_COLUMNS].to_numpy(float), np.flatnonzero(~placed)
        for source, members in trees[~placed].groupby("source").indices.items():
            if placed := self._images.get(source):
                rows = unplaced[members]
                places[rows, :2] = placed.to_map(centres(boxes[rows]))
                places[rows, 2] = sizes(boxes[rows]).mean(axis=1) * placed.gsd_m
        return places

    def _shown(self, trees: pd.DataFrame) -> Json:
        """The trees as columns, which are far smaller to send than rows."""
        places = self._places(trees)
        shown = np.isfinite(places).all(axis=1)
        trees, (x, y, crown) = trees[shown], places[shown].round(2).T
        numbers = trees[["score", "lon", "lat"]].round({"score": 3, "lon": 6, "lat": 6})
        return {
            "id": trees["tree_id"].tolist(),
            **{name: trees[name].tolist() for name in ("status", "stage", "source", "position")},
            **{name: column.to_numpy(object, na_value=None).tolist() for name, column in numbers.items()},
            "onSearched": self.register.on_searched(trees).tolist(),
            "x": x.tolist(),
            "y": y.tolist(),
            "crown": crown.tolist(),
        }


def _outline(area: shapely.Geometry) -> Json:
    """Polygons as rings of (north, east), the order in which Leaflet takes them."""
    polygons = [
        [shapely.get_coordinates(ring)[:, ::-1].round(1).tolist() for ring in shapely.get_rings(polygon)]
        for polygon in shapely.get_parts(area)
        if polygon.area > 1
    ]
    return {"hectares": area.area / SQUARE_METRES_PER_HECTARE, "polygons": polygons}
