"""A tree in the raw photo that shows it best, which is sharper than the quick mosaic."""

import cv2
import numpy as np

from pwd_pipeline.app.scene import Scene
from pwd_pipeline.basemap.layout import MapImage, path_of
from pwd_pipeline.boxes import centres, sizes
from pwd_pipeline.imagery.patches import read_patch
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.trees import Table, boxes_of

SIDE_PX, CROWNS_ACROSS = 320, 2.4
_CORNERS = np.array([[-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5]])


def best_view(scene: Scene, tree: Table) -> np.ndarray | None:
    """With the tree's box. None if no photo of the present flight gave the tree."""
    photo, (box,), record = scene.photos.get(tree["image"][0]), boxes_of(tree), scene.register.record
    if photo is None:
        return None
    settings, side_px = ImagerySettings.default(**record.imagery), CROWNS_ACROSS * max(*sizes(box), 8)
    with MapImage(photo, path_of(photo, scene.moved_to), settings, scene.register.ground).open() as raster:
        rgb = read_patch(raster, centres(box) + side_px * _CORNERS, SIDE_PX)
    if rgb is not None:
        low, high = ((box.reshape(2, 2) - centres(box)) / side_px * 1.1 + 0.5) * SIDE_PX
        cv2.rectangle(rgb, low.astype(int), high.astype(int), (255, 255, 255))
    return rgb
