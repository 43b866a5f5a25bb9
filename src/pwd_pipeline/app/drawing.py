"""What a person can draw on the page: trees that the model missed, boxes, and checked ground."""

from typing import Annotated

import numpy as np
import shapely
from pydantic import BaseModel, Field

from pwd_pipeline.app import fitting
from pwd_pipeline.app.scene import Scene
from pwd_pipeline.app.session import Request
from pwd_pipeline.app.verdicts import MOST_AT_ONCE, one_tree
from pwd_pipeline.boxes import centres, sizes
from pwd_pipeline.errors import UserError
from pwd_pipeline.ground import contains, polygons_of
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.labels.placing import MAX_CROWN_M
from pwd_pipeline.language import _, ngettext
from pwd_pipeline.register import marks
from pwd_pipeline.register.identity import identify, known_rows
from pwd_pipeline.register.sightings import sightings
from pwd_pipeline.register.status import DRAWN, PLACE_COLUMNS, current_trees
from pwd_pipeline.register.store import CHECKED, Action, Store
from pwd_pipeline.register.view import as_frame
from pwd_pipeline.statuses import DROPPED
from pwd_pipeline.trees import Table, joined, take

Metres = Annotated[float, Field(ge=-1e7, le=1e7)]
_SMALLEST_BOX_PX = 3


class Addition(Request):
    x: Metres
    y: Metres
    stage: str

    def store(self, scene: Scene, store: Store) -> Action:
        return marks.add_tree(store, tree_at(scene, self.x, self.y, "confirmed", self.stage))


class Spot(BaseModel):
    x: Metres
    y: Metres
    sick: bool


class Spots(Request):
    """A screen of places with no find. The healthy ones are stored too, to teach and not to come again."""

    spots: Annotated[list[Spot], Field(min_length=1, max_length=MOST_AT_ONCE)]
    stage: str

    def store(self, scene: Scene, store: Store) -> Action:
        status = {True: "confirmed", False: "rejected"}
        trees = joined([tree_at(scene, s.x, s.y, status[s.sick], self.stage) for s in self.spots])
        known = current_trees(store)
        on_a_tree = np.append(known["status"] != DROPPED, False)[known_rows(trees, known)]
        # A healthy spot at the edge of a wide crown says nothing about that crown.
        trees = take(trees, ~on_a_tree | (trees["status"] == "confirmed"))
        return marks.mark(store, trees | {"tree_id": identify(trees, known, store.used_ids())})


class Box(Request):
    """A tree's new box, as west, south, east and north. To draw it is to say that the tree is sick."""

    id: str
    box: tuple[Metres, Metres, Metres, Metres]

    def store(self, scene: Scene, store: Store) -> Action:
        tree, box_m = one_tree(store, self.id), np.array(self.box)
        if not _SMALLEST_BOX_PX * scene.tiles.unit_m <= min(sizes(box_m)) <= max(sizes(box_m)) <= MAX_CROWN_M:
            raise UserError(
                _(
                    "A crown's box must be from {least} pixels to {most} m across.",
                    least=_SMALLEST_BOX_PX,
                    most=MAX_CROWN_M,
                )
            )
        drawn = _sighting(scene, box_m)
        tree |= {name: drawn[name] for name in PLACE_COLUMNS}
        tree["note"][:] = DRAWN
        tree["status"][tree["status"] != "felled"] = "confirmed"
        return marks.mark(store, scene.with_sick_stages(tree))


class CheckedArea(Request):
    """Ground on which every sick tree is confirmed. `corners` are east and north."""

    corners: Annotated[list[tuple[Metres, Metres]], Field(min_length=3, max_length=1000)]

    def store(self, scene: Scene, store: Store) -> Action:
        drawn = polygons_of(shapely.make_valid(shapely.Polygon(self.corners)))
        shapes = {"": shapely.transform(drawn & scene.register.own_ground, scene.register.ground.to_lonlat)}
        for image in scene.images.values():
            if not image.georeference and image.input.digest:
                shapes[image.input.digest] = shapely.transform(
                    drawn & shapely.box(*image.bounds_m), image.to_pixels
                )
        if not (shapes := {name: polygons_of(shape) for name, shape in shapes.items() if shape.area}):
            raise UserError(_("Draw the area on the imagery."))
        trees = as_frame(current_trees(store))
        if waiting := contains(drawn, scene.places(trees[trees["status"] == "suspect"])[:, :2]).sum():
            raise UserError(
                ngettext(
                    "This area has {count} suspect with no verdict. Judge it first.",
                    "This area has {count} suspects with no verdict. Judge those first.",
                    waiting,
                )
            )
        return marks.check_ground(store, shapes)


class AreaRemoval(Request):
    area: str

    def store(self, _scene: Scene, store: Store) -> Action:
        if self.area not in [area.uid for area in store.marked_areas(CHECKED)]:
            raise UserError(_("That area was already removed."))
        return marks.undo(store, [self.area], copied_too=True)


def tree_at(scene: Scene, x_m: float, y_m: float, status: str, stage: str) -> Table:
    scene.image_at(np.array([x_m, y_m]))
    around = scene.tiles.around(x_m, y_m, fitting.PIXEL_M, (fitting.SIDE_PX,) * 2)
    box_m = fitting.fitted_box(around, scene.usual_crown_m)
    # The click stays the tree's place, since that is where the person saw it.
    tree = _sighting(scene, np.concatenate([sizes(box_m) / -2, sizes(box_m) / 2]) + [x_m, y_m] * 2)
    tree["status"][:], tree["stage"][:] = status, scene.known_stage(stage)
    if stage in scene.register.record.not_sick:
        tree["status"][:] = "rejected"
    return tree


def _sighting(scene: Scene, box_m: np.ndarray) -> Table:
    """The pixel box is that of the ellipse in `box_m`, so that it does not swell on a turned mosaic."""
    placed, centre_px = scene.image_at(centres(box_m))
    half_px = np.hypot(*(placed.to_pixels(centres(box_m) + np.diag(sizes(box_m) / 2)) - centre_px))
    with placed.open() as raster:
        image = Image.of(placed.input.source, raster).moved(placed.input.shift_m)
    return sightings([(image, np.concatenate([centre_px - half_px, centre_px + half_px])[None])])
