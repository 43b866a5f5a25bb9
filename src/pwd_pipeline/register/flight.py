"""Whether an image belongs to a register's present flight.

Names and sizes prove nothing. A survey keeps small pictures of the ground at some of its finds, where a later
flight would differ most, and a mosaic belongs to the flight if it shows the same there.
"""

import base64
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.ground import lonlat_of
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.patches import alike, corners_around, decoded_pixels, read_patch
from pwd_pipeline.imagery.raster import ImagerySettings, open_raster
from pwd_pipeline.register.record import Input
from pwd_pipeline.register.store import SURVEY, Store, record_of
from pwd_pipeline.trees import Table

SAMPLES, FEWEST_SAMPLES = 40, 8
SAMPLE_M, SAMPLE_PX = 8, 16
# Fewer samples are taken where each needs whole rows of a wide file.
MAX_DECODED_PX = 12_000_000
# Seam lines move a little when a mosaic is made again, so this share of the samples may differ.
MAX_UNLIKE_SHARE = 0.05


class Sample(NamedTuple):
    """`corners` are in degrees, and `rgb` is in base64."""

    digest: str
    corners: list[list[float]]
    rgb: str

    @property
    def pixels(self) -> np.ndarray:
        return np.frombuffer(base64.b64decode(self.rgb), np.uint8).reshape(SAMPLE_PX, SAMPLE_PX, 3)


@dataclass(frozen=True)
class Flight:
    inputs: list[Input]
    samples: list[Sample]
    searched: shapely.Geometry

    @classmethod
    def of(cls, store: Store) -> Self:
        last = store.last_survey()
        inputs = [
            each for a in store.actions(SURVEY) if a.flight == last.flight for each in record_of(a).inputs
        ]
        searched = shapely.union_all(store.areas(last)["geometry"])
        if any(each.digest for each in inputs):
            return cls(inputs, [Sample(*each) for each in json.loads(last.detail)["samples"]], searched)
        # Format version 1 kept no digests or samples, so they come from the files that have not moved.
        imagery = ImagerySettings.default(**record_of(last).imagery)
        images = {each.source: image for each in inputs if (image := reopened(each, imagery))}
        inputs = [replace(e, digest=images[e.source].digest) if e.source in images else e for e in inputs]
        return cls(inputs, take_samples(list(images.values()), store.events(last), imagery), searched)

    def judge(self, images: Sequence[Image], imagery: ImagerySettings) -> list[bool | None]:
        """For each image: is it of this flight? None where it shares no ground with it."""
        stamps, digests = {each.stamp for each in self.inputs}, {each.digest for each in self.inputs}
        described = {each.source for each in self.inputs if each.digest}
        named = {each.source: each for each in self.inputs}

        def belongs(image: Image) -> bool | None:
            known, namesake = image.digest in digests, named.get(image.source)
            if image.stamp in stamps or (known and not image.georeference):
                return True
            if namesake and namesake.source not in described:
                overlaps = not image.georeference or self.searched.intersects(image.on_map(image.frame))
                return overlaps and (namesake.width, namesake.height) == image.size_wh
            if not image.georeference:
                return False if namesake else None
            samples = [each for each in self.samples if not known or each.digest == image.digest]
            votes = _votes(image, samples, imagery)
            return votes.count(False) <= MAX_UNLIKE_SHARE * len(votes) if votes else known or None

        return [belongs(image) for image in images]


def reopened(surveyed: Input, imagery: ImagerySettings) -> Image | None:
    """The image, if it is still where it was surveyed."""
    with suppress(UserError, OSError), open_raster(Path(surveyed.path), imagery) as raster:
        image = Image.of(surveyed.source, raster)
        if image.size_wh == (surveyed.width, surveyed.height) and surveyed.digest in ("", image.digest):
            return image.moved(surveyed.shift_m)
    return None


def take_samples(images: Sequence[Image], finds: Table, imagery: ImagerySettings) -> list[Sample]:
    """At finds, evenly from the best to the weakest. With few finds, also across the first mosaics."""
    mosaics = {image.source: image for image in images if image.georeference}
    rows = np.flatnonzero(finds["position"] == "crown")
    rows = rows[np.unique(np.linspace(0, len(rows) - 1, min(len(rows), SAMPLES)).astype(int))]
    places = list(zip(finds["source"][rows].tolist(), lonlat_of(finds)[rows], strict=True))
    shares = np.mgrid[0.1:1:0.2, 0.1:1:0.2].reshape(2, -1).T
    for image in mosaics.values():
        if len(places) < SAMPLES / 2:
            places += [(image.source, lonlat) for lonlat in image.to_lonlat(shares * image.size_wh)]
    corners = corners_around(np.array([lonlat for _, lonlat in places]).reshape(-1, 2), SAMPLE_M)
    samples = []
    for source in dict.fromkeys(source for source, _ in places if source in mosaics):
        image, own = mosaics[source], corners[[source == each for each, _ in places]]
        with open_raster(image.path, imagery) as raster:
            most = max(MAX_DECODED_PX / decoded_pixels(raster, SAMPLE_M), FEWEST_SAMPLES)
            for each in own[:: int(np.ceil(len(places) / most))]:
                if (rgb := read_patch(raster, image.to_pixels(each), SAMPLE_PX)) is not None:
                    samples.append(Sample(image.digest, each.tolist(), base64.b64encode(rgb.data).decode()))
    return samples


def _votes(image: Image, samples: list[Sample], imagery: ImagerySettings) -> list[bool]:
    corners = image.to_pixels(np.array([each.corners for each in samples])).reshape(-1, 3, 2)
    near = np.flatnonzero(image.holds(corners).any(axis=1))
    if not len(near):
        return []
    with open_raster(image.path, imagery) as raster:
        votes = [alike(samples[row].pixels, read_patch(raster, corners[row], SAMPLE_PX)) for row in near]
    return [vote for vote in votes if vote is not None]
