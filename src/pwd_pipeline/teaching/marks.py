"""The marks of all of a site's flights, each on the image that the person saw."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import shapely

from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.labelling.placing import marks_on
from pwd_pipeline.language import _
from pwd_pipeline.register.flight import reopened
from pwd_pipeline.register.folder import copied, editing
from pwd_pipeline.register.store import BY_PEOPLE, record_of

log = logging.getLogger(__name__)


class Marked(NamedTuple):
    """`boxes` are as in `Placed`. They, the `checked` ground and the `plots` are in the image's pixels."""

    image: Image
    imagery: ImagerySettings
    pixel_size_m: float | None
    boxes: pd.DataFrame
    checked: shapely.Geometry
    plots: shapely.Geometry


def read_marks(folder: Path) -> list[Marked]:
    """From the first flight to the last."""
    with editing(folder) as store:  # an old format is upgraded, so that its flight has one id
        marked = {action.flight for action in store.actions(*BY_PEOPLE)}
        flights = [each for each in store.flights() if each in marked or each == store.flights()[-1]]
    return [image for flight in flights for image in _of_flight(folder, flight)]


def _of_flight(folder: Path, flight: str) -> Iterator[Marked]:
    with copied(folder, up_to=flight) as store:
        record = record_of(store.last_survey())
        imagery = ImagerySettings.default(**record.imagery)
        found = {each.path: reopened(each, imagery) for each in record.shown(folder)}
        placed = marks_on(store, folder, [each for each in found.values() if each], labels=True)
    sizes_m = {each.path: each.pixel_size_m for each in record.shown(folder)}
    rows = [table.groupby("source").indices for table in placed]
    for path, image in found.items():
        if image is None:
            log.warning(_("{path} is missing or has changed, so its marks are not used.", path=path))
            continue
        boxes, *areas = (
            table.iloc[own.get(image.source, [])] for table, own in zip(placed, rows, strict=True)
        )
        checked, plots = (shapely.union_all(each["polygon"].to_numpy()) for each in areas)
        if len(boxes) or checked:
            yield Marked(image, imagery, sizes_m[path] or record.pixel_size_m, boxes, checked, plots)
