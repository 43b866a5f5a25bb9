"""A picture in memory, searched as a survey would search its file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pwd_pipeline.boxes import Finds
from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.raster import MAX_COARSENESS, ImagerySettings, Pixels, View, too_coarse
from pwd_pipeline.inference.predictor import Predictor
from pwd_pipeline.survey.plan import Grid, Source, block_wh
from pwd_pipeline.survey.sweep import Outcome, Search, sweep
from pwd_pipeline.survey.trees import Searched

_NO_FILE = {
    "source": "",
    "path": Path(),
    "files": [],
    "digest": "",
    "stamp": "",
    "flown": "",
    "orientation": 1,
}
_NO_PLACE = dict.fromkeys(["georeference", "gsd_xy_m", "gsd_m", "camera_lonlat", "pixel_size_m"])


@dataclass(frozen=True)
class _Array(Source):
    view: View = field(repr=False)

    def open(self, imagery: ImagerySettings, gsd_m: float) -> tuple[View, Callable[[], None]]:
        return self.view, lambda: None


def search_array(
    rgb: np.ndarray, pixel_size_m: float, predictor: Predictor, search: Search, grid: Grid, threads: int
) -> Finds:
    """Boxes are in the pixels of `rgb`."""
    if rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] != 3 or not rgb.size:
        raise UserError(
            f"The image is {rgb.dtype} of shape {rgb.shape}. Give uint8 RGB as (height, width, 3)."
        )
    if not pixel_size_m > 0:
        raise UserError(f"pixel_size_m is {pixel_size_m}. Give the size of a pixel in metres, such as 0.03.")
    if pixel_size_m > MAX_COARSENESS * search.gsd_m:
        raise too_coarse(Path("The image"), pixel_size_m, search.gsd_m)
    height, width = rgb.shape[:2]

    def read(x: int, y: int, w: int, h: int) -> Pixels:
        return Pixels(np.ascontiguousarray(rgb[y : y + h, x : x + w]), None)

    view = View(read, (width, height), (search.gsd_m / pixel_size_m,) * 2, striped=False, held_whole=False)
    reading = {
        "view_wh": (view.width, view.height),
        "scale_xy": view.scale_xy,
        "striped": False,
        "white": 255,
    }
    size = {"width": width, "height": height, "block_wh": block_wh(view, grid.shrink)}
    source = _Array(**_NO_FILE | _NO_PLACE | reading | size, view=view)  # type: ignore[arg-type]
    swept = sweep(grid.parts(source), predictor, search, threads, batched=False)
    outcomes = [outcome for _, outcome in swept if isinstance(outcome, Outcome)]
    return Searched.in_view(source, outcomes, predictor.card, grid).in_own_pixels(view.scale_xy).finds
