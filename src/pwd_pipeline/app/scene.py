"""One edition of a survey as the page draws it: its images, ground and trees, in metres on the map."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.basemap.layout import MapImage, lay_out, path_of, places_of
from pwd_pipeline.basemap.tiles import TILE_PX, Tiles
from pwd_pipeline.boxes import sizes
from pwd_pipeline.errors import UserError
from pwd_pipeline.field.colours import stage_colours
from pwd_pipeline.field.gcj02 import may_be_in_china
from pwd_pipeline.files import fingerprint
from pwd_pipeline.ground import SQUARE_METRES_PER_HECTARE
from pwd_pipeline.language import _
from pwd_pipeline.register.merge import sick_before
from pwd_pipeline.register.record import PLACED_PHOTO
from pwd_pipeline.register.store import CHECKED, COMPARE, REPORT_FIELDS, Store
from pwd_pipeline.register.view import Register
from pwd_pipeline.statuses import SICK, STANDING
from pwd_pipeline.trees import BOX_COLUMNS, Table, among
from pwd_pipeline.words import LAB_RESULTS, STATUS_NAMES, stage_name

Json = dict[str, Any]
_USUAL_CROWN_M = 4.0


class Scene:
    """A new survey, a new comparison, or an image that goes or comes back, makes a new edition."""

    def __init__(self, folder: Path, store: Store, moved_to: Path | None) -> None:
        self.register, self.moved_to = Register.of(folder, store), moved_to
        self.edition = self.edition_in(store)
        images, self._problems = lay_out(self.register, moved_to)
        self.images = {image.input.source: image for image in images}
        inputs = self.register.record.inputs
        self.photos = {each.digest: each for each in inputs if each.position == PLACED_PHOTO}
        self.tiles = Tiles(images, folder)
        self.found_m = self.places(self.register.known)[:, :2]
        self._sick_before = sick_before(store)
        self._readable = [image for image in images if image.path.is_file()]
        self._problems += [
            image.missing for image in images if not image.georeference and not image.path.is_file()
        ]

    def edition_in(self, store: Store) -> str:
        present = [path_of(each, self.moved_to).is_file() for each in self.register.images]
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
            "date": _("Flown {date}", date=record.flown)
            if record.flown
            else _("Processed {date}", date=record.finished[:10]),
            "threshold": record.threshold,
            "onMap": register.has_ground,
            "compared": self._sick_before is not None,
            "stages": list(stage_colours(register.stages).items()),
            "stageNames": {stage: stage_name(stage) for stage in register.stages},
            "sickStages": self.sick_stages,
            "statusNames": {status: _(name) for status, name in STATUS_NAMES.items()},
            "inChina": register.has_ground
            and bool(may_be_in_china(register.ground.to_lonlat(np.zeros((1, 2))))[0]),
            "tiles": {"edition": self.tiles.edition, "unit": self.tiles.unit_m, "size": TILE_PX},
            "images": [
                {"source": source, "bounds": image.bounds_m.tolist(), "placed": bool(image.georeference)}
                for source, image in self.images.items()
            ],
            "files": len(register.record.inputs),
            "searched": outline(searched),
            "poor": outline(shapely.difference(searched, good)),
            "trees": self.columns(trees),
            "offTheMap": int(off_the_map.sum()),
        }

    def places(self, trees: pd.DataFrame) -> np.ndarray:
        return places_of(trees, self.register.ground, self.images)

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
        numbers = trees[["score", "lon", "lat", "error_m"]].round(6)
        sides = np.nan_to_num(sizes(trees[BOX_COLUMNS].to_numpy(float)), nan=1).clip(min=0.1)
        return {
            "id": trees["tree_id"].tolist(),
            **{name: trees[name].tolist() for name in ("status", "stage", "source", "position")},
            "report": _reports(trees),
            **{name: column.to_numpy(object, na_value=None).tolist() for name, column in numbers.items()},
            **dict(zip(["x", "y", "crown"], places.round(2).T.tolist(), strict=True)),
            "width": (places[:, 2] * sides[:, 0] / sides.mean(axis=1)).round(2).tolist(),
            "inPhoto": trees["image"].isin(self.photos).tolist(),
            "onSearched": self.register.on_searched(trees).tolist(),
            "visible": self.visible(trees, places).tolist(),
            "new": [each not in (self._sick_before or ()) for each in trees["tree_id"].tolist()],
        }

    def checked(self, store: Store) -> list[Json]:
        parts, photos = (
            defaultdict[str, list](list),
            {image.input.digest: image for image in self.images.values()},
        )
        for uid, digest, shape in store.marked_areas(CHECKED):
            if not digest:
                parts[uid] += self.register.ground.shapes(np.array([shape])).tolist()
            elif digest in photos:
                parts[uid].append(shapely.transform(shape, photos[digest].to_map))
        return [{"id": uid, **outline(shapely.union_all(shapes))} for uid, shapes in parts.items()]

    @cached_property
    def usual_crown_m(self) -> float:
        crowns_m = self.places(self.register.having(STANDING))[:, 2]
        return float(np.nanmedian(crowns_m)) if np.isfinite(crowns_m).any() else _USUAL_CROWN_M

    @property
    def sick_stages(self) -> list[str]:
        stages = self.register.stages
        return [stage for stage in stages if stage not in self.register.record.not_sick] or stages

    def with_sick_stages(self, trees: Table) -> Table:
        """A person can call a tree sick that the model put in a class such as `healthy`."""
        wrong = among(trees["status"], SICK) & among(trees["stage"], self.register.record.not_sick)
        return trees | {"stage": np.where(wrong, self.sick_stages[0], trees["stage"]).astype(object)}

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
        raise UserError(_("There is no imagery there. Put the tree on its crown."))


def _reports(trees: pd.DataFrame) -> list[str]:
    """What crews and laboratories have said of each tree, as one line."""
    results = {result: f"{_('Laboratory')}: {_(result)}" for result in LAB_RESULTS}
    rows = zip(*(trees[name].tolist() for name in REPORT_FIELDS), strict=True)
    return [" · ".join(filter(None, [results.get(result), *others])) for result, *others in rows]


def outline(area: shapely.Geometry) -> Json:
    """Polygons as rings of (north, east), the order in which Leaflet takes them."""
    polygons = [
        [shapely.get_coordinates(ring)[:, ::-1].round(1).tolist() for ring in shapely.get_rings(polygon)]
        for polygon in shapely.get_parts(area)
        if polygon.area > 1
    ]
    return {"hectares": area.area / SQUARE_METRES_PER_HECTARE, "polygons": polygons}
