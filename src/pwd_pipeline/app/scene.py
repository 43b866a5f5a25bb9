"""One edition of a survey as the page draws it: its images, ground and trees, in metres on the map."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.app.layout import MapImage, lay_out, path_of
from pwd_pipeline.app.tiles import TILE_PX, Tiles
from pwd_pipeline.boxes import centres, sizes
from pwd_pipeline.errors import UserError
from pwd_pipeline.field.colours import stage_colours
from pwd_pipeline.files import fingerprint
from pwd_pipeline.ground import SQUARE_METRES_PER_HECTARE
from pwd_pipeline.register.merge import sick_before
from pwd_pipeline.register.store import COMPARE, Store
from pwd_pipeline.register.view import Register
from pwd_pipeline.statuses import STANDING
from pwd_pipeline.trees import BOX_COLUMNS

Json = dict[str, Any]
_USUAL_CROWN_M = 4.0


class Scene:
    """A new survey, a new comparison, or an image that goes or comes back, makes a new edition."""

    def __init__(self, folder: Path, store: Store, moved_to: Path | None) -> None:
        self.register, self._moved_to = Register.of(folder, store), moved_to
        self.edition = self.edition_in(store)
        images, self._problems = lay_out(self.register, moved_to)
        self.images = {image.input.source: image for image in images}
        self.tiles = Tiles(images, folder)
        self.found_m = self.places(self.register.known)[:, :2]
        self._sick_before = sick_before(store)
        self._readable = [image for image in images if image.path.is_file()]
        self._problems += [
            image.missing for image in images if not image.georeference and not image.path.is_file()
        ]

    def edition_in(self, store: Store) -> str:
        present = [path_of(each, self._moved_to).is_file() for each in self.register.record.inputs]
        return fingerprint(store.last_survey().uid, [each.uid for each in store.actions(COMPARE)], present)

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys([*self.register.warnings, *self._problems, *self.tiles.problems]))

    def describe(self, trees: pd.DataFrame) -> Json:
        register, record = self.register, self.register.record
        searched, good = register.own_ground, register.searched(register.ground, "good")
        off_the_map = trees["status"].isin(STANDING) & np.isnan(self.places(trees)).any(axis=1)
        return {
            "edition": self.edition,
            "name": register.name,
            "date": f"flown {record.flown}" if record.flown else f"processed {record.finished[:10]}",
            "threshold": record.threshold,
            "onMap": record.on_map,
            "compared": self._sick_before is not None,
            "stages": list(stage_colours(register.stages).items()),
            "tiles": {"edition": self.tiles.edition, "unit": self.tiles.unit_m, "size": TILE_PX},
            "images": [
                {"source": source, "bounds": image.bounds_m.tolist(), "placed": bool(image.georeference)}
                for source, image in self.images.items()
            ],
            "searched": outline(searched),
            "poor": outline(shapely.difference(searched, good)),
            "trees": self.columns(trees),
            "offTheMap": int(off_the_map.sum()),
        }

    def places(self, trees: pd.DataFrame) -> np.ndarray:
        """(n, 3): east, north and crown width on the map. NaN in an image that is no longer in the survey."""
        placed = (trees["position"] == "crown").to_numpy()
        places = np.full((len(trees), 3), np.nan)
        places[placed, :2], places[placed, 2] = (
            self.register.ground.metres(trees[placed]),
            trees["crown_m"][placed],
        )
        boxes, unplaced = trees[BOX_COLUMNS].to_numpy(float), np.flatnonzero(~placed)
        for source, members in trees[~placed].groupby("source").indices.items():
            if image := self.images.get(source):
                rows = unplaced[members]
                places[rows, :2] = image.to_map(centres(boxes[rows]))
                places[rows, 2] = sizes(boxes[rows]).mean(axis=1) * image.gsd_m
        return places

    def visible(self, trees: pd.DataFrame, places: np.ndarray) -> np.ndarray:
        """Whether there is imagery under each tree, so that a person can judge it."""
        sources = [image.input.source for image in self._readable]
        own_image = (trees["source"].isin(sources) & trees["xmin_px"].notna()).to_numpy()
        frames = shapely.STRtree([shapely.box(*image.bounds_m) for image in self._readable])
        covered = np.zeros(len(trees), bool)
        covered[frames.query(shapely.points(np.nan_to_num(places[:, :2])))[0]] = True
        return own_image | (covered & self.register.on_searched(trees))

    def columns(self, trees: pd.DataFrame) -> Json:
        """The trees as columns, which are far smaller to send than rows."""
        places = self.places(trees)
        shown = np.isfinite(places).all(axis=1)
        trees, places = trees[shown], places[shown]
        numbers = trees[["score", "lon", "lat"]].round(6)
        sides = np.nan_to_num(sizes(trees[BOX_COLUMNS].to_numpy(float)), nan=1).clip(min=0.1)
        return {
            "id": trees["tree_id"].tolist(),
            **{name: trees[name].tolist() for name in ("status", "stage", "source", "position")},
            **{name: column.to_numpy(object, na_value=None).tolist() for name, column in numbers.items()},
            **dict(zip(["x", "y", "crown"], places.round(2).T.tolist(), strict=True)),
            "width": (places[:, 2] * sides[:, 0] / sides.mean(axis=1)).round(2).tolist(),
            "onSearched": self.register.on_searched(trees).tolist(),
            "visible": self.visible(trees, places).tolist(),
            "new": [each not in (self._sick_before or ()) for each in trees["tree_id"].tolist()],
        }

    def checked(self, store: Store) -> list[Json]:
        areas = store.checked_ground()
        shapes = self.register.ground.shapes(np.array(list(areas.values()), object))
        return [{"id": uid, **outline(shape)} for uid, shape in zip(areas, shapes, strict=True)]

    @cached_property
    def usual_crown_m(self) -> float:
        crowns_m = self.places(self.register.having(STANDING))[:, 2]
        return float(np.nanmedian(crowns_m)) if np.isfinite(crowns_m).any() else _USUAL_CROWN_M

    def known_stage(self, stage: str) -> str:
        if stage not in self.register.stages:
            raise UserError(f"{stage} is not one of this survey's stages.")
        return stage

    def image_at(self, xy_m: np.ndarray) -> tuple[MapImage, np.ndarray]:
        """The image that is drawn on top at a place, and its pixel there."""
        for image in reversed(self._readable):
            inside = (image.bounds_m[:2] <= xy_m).all() and (xy_m <= image.bounds_m[2:]).all()
            if inside and self.tiles.shows(image, xy_px := image.to_pixels(xy_m[None])[0]):
                return image, xy_px
        raise UserError("There is no imagery there. Put the tree on its crown.")


def outline(area: shapely.Geometry) -> Json:
    """Polygons as rings of (north, east), the order in which Leaflet takes them."""
    polygons = [
        [shapely.get_coordinates(ring)[:, ::-1].round(1).tolist() for ring in shapely.get_rings(polygon)]
        for polygon in shapely.get_parts(area)
        if polygon.area > 1
    ]
    return {"hectares": area.area / SQUARE_METRES_PER_HECTARE, "polygons": polygons}
