"""A vegetation index for each tree of a survey: NDVI where there is near infrared, and else greenness."""

import math
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from rasterio.enums import Resampling
from rasterio.vrt import WarpedVRT
from rasterio.windows import Window

from pwd_pipeline.boxes import centres
from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.gdal import open_dataset, vrt_sources
from pwd_pipeline.imagery.raster import ImagerySettings, Raster, open_raster
from pwd_pipeline.register.view import Register
from pwd_pipeline.report.figures.study import index_figure
from pwd_pipeline.study.design import Index
from pwd_pipeline.study.findings import Findings
from pwd_pipeline.trees import BOX_COLUMNS, TREE_COLUMNS

NDVI, GREENNESS = "NDVI", "Excess green"
FORMULAS = {
    NDVI: "NDVI is (NIR - R) / (NIR + R) of the stored values. Only calibrated flights can be compared.",
    GREENNESS: "With no near infrared there is no NDVI. Excess green is (2G - R - B) / (R + G + B).",
}
FIGURE_PX = 1000


@dataclass(frozen=True)
class IndexRaster:
    """An index on the mosaic's own pixels. A band is one of the mosaic's, or another file warped onto it."""

    mosaic: Raster
    nir: int | str | WarpedVRT | None
    red: int | str | WarpedVRT
    nir_band: int

    @property
    def name(self) -> str:
        return GREENNESS if self.nir is None else NDVI

    def read(self, x: int, y: int, w: int, h: int) -> np.ndarray:
        """(h, w) floats, NaN where a band is missing."""
        with np.errstate(invalid="ignore", divide="ignore"):
            if self.nir is None:
                red, green, blue = (
                    self.mosaic.at(None).read(x, y, w, h).rgb.astype(np.float32).transpose(2, 0, 1)
                )
                return (2 * green - red - blue) / (red + green + blue)
            nir, red = self._band(self.nir, self.nir_band, x, y, w, h), self._band(self.red, 1, x, y, w, h)
            return np.where(nir + red > 0, (nir - red) / (nir + red), np.nan)

    def _band(self, band: int | str | WarpedVRT, number: int, *window: int) -> np.ndarray:
        if isinstance(band, WarpedVRT):
            return band.read(number, window=Window(*window))
        return self.mosaic.read_band(band, *window)


@contextmanager
def open_index(path: Path, index: Index, imagery: ImagerySettings) -> Iterator[IndexRaster]:
    with open_raster(path, imagery) as mosaic, ExitStack() as others:
        nir = (
            _warped(index.nir_file, mosaic, others) if index.nir_file else index.nir_band or _own_nir(mosaic)
        )
        red = _warped(index.red_file, mosaic, others) if index.red_file else _own_red(mosaic, index)
        if isinstance(nir, WarpedVRT) and not 1 <= (index.nir_band or 1) <= nir.count:
            raise UserError(f"{index.nir_file} has no band {index.nir_band}.")
        if isinstance(nir, WarpedVRT) and nir.src_dataset.count > 2 and not index.nir_band:
            raise UserError(f"{index.nir_file} has several bands. Give the right one's number as nir_band.")
        with open_dataset(path) as own:
            depths = {
                (band.src_dataset if isinstance(band, WarpedVRT) else own).dtypes[0] for band in (nir, red)
            }
        if len(depths) > 1:
            raise UserError(
                f"The red and near infrared for {path.name} are stored as {' and '.join(sorted(depths))}, "
                "so their ratio means nothing. Give both from one sensor, as nir_file and red_file."
            )
        yield IndexRaster(mosaic, nir, red, index.nir_band or 1)


def _own_nir(mosaic: Raster) -> str | None:
    try:
        mosaic.read_band("nir", 0, 0, 1, 1)
    except UserError:
        return None
    return "nir"


def _own_red(mosaic: Raster, index: Index) -> int | str:
    """The band tagged as red, or else the one shown as red."""
    if "red" in mosaic.band_names:
        return "red"
    if mosaic.colour.bands[0] == index.nir_band and not index.nir_file:
        raise UserError(
            f"{mosaic.path} is shown in false colour and has no band tagged as red. Give red_file."
        )
    return mosaic.colour.bands[0]


def _warped(file: str, mosaic: Raster, stack: ExitStack) -> WarpedVRT:
    vrt_sources(Path(file))
    dataset = stack.enter_context(open_dataset(Path(file)))
    if not (dataset.crs and mosaic.crs):
        raise UserError(f"{file} cannot be laid over {mosaic.path.name}: both need a georeference.")
    grid = {"crs": mosaic.crs, "transform": mosaic.transform, "width": mosaic.width, "height": mosaic.height}
    return stack.enter_context(
        WarpedVRT(dataset, **grid, dtype="float32", nodata=np.nan, resampling=Resampling.bilinear)
    )


def crown_mean(raster: IndexRaster, xyxy: np.ndarray) -> float:
    """Over the ellipse that fits in the box, since the corners are other trees."""
    x, y = int(xyxy[0]), int(xyxy[1])
    w, h = min(math.ceil(xyxy[2]), raster.mosaic.width) - x, min(math.ceil(xyxy[3]), raster.mosaic.height) - y
    values = raster.read(x, y, w, h)
    rows, columns = np.ogrid[:h, :w]
    inside = np.hypot((rows + 0.5) / h - 0.5, (columns + 0.5) / w - 0.5) <= 0.5
    values = values[inside & np.isfinite(values)]
    return float(values.mean()) if len(values) else np.nan


def measure(survey: Register, index: Index, imagery: ImagerySettings) -> Findings:
    """The table has a row a stage, and the details a row a tree."""
    trees = survey.finds[TREE_COLUMNS].assign(index="", mean=np.nan)
    if trees.empty:
        raise UserError(
            f"The model in {survey.record.model} found no tree here, so there is nothing to measure."
        )
    paths = {each.source: Path(each.path) for each in survey.record.inputs}
    for source, own in trees.groupby("source"):
        with open_index(paths[source], index, imagery) as raster:
            trees.loc[own.index, "index"] = raster.name
            trees.loc[own.index, "mean"] = [crown_mean(raster, box) for box in own[BOX_COLUMNS].to_numpy()]
    measured = trees.dropna(subset="mean")
    if measured.empty:
        raise UserError(f"{index.nir_file or index.red_file} covers none of the trees. Is it of this region?")
    table = (
        measured.groupby(["index", "stage"])["mean"].agg(trees="count", mean="mean", sd="std").reset_index()
    )
    notes = [FORMULAS[name] for name in table["index"].unique()]
    if len(measured) < len(trees):
        notes.append(
            f"{len(trees) - len(measured):,} trees lie outside the near infrared, and have no value."
        )
    source = measured["source"].mode()[0]
    with open_index(paths[source], index, imagery) as raster:
        figure = _busiest_place(raster, trees[trees["source"] == source], notes)
    return Findings(table, figure, {"trees": trees}, notes)


def _busiest_place(raster: IndexRaster, trees: pd.DataFrame, notes: list[str]) -> np.ndarray:
    xyxy, whole = trees[BOX_COLUMNS].to_numpy(), np.array([raster.mosaic.width, raster.mosaic.height])
    cells, counts = np.unique(centres(xyxy[trees["mean"].notna()]) // FIGURE_PX, axis=0, return_counts=True)
    size = np.minimum(FIGURE_PX, whole)
    corner = np.minimum(cells[counts.argmax()] * FIGURE_PX, whole - size).astype(int)
    window = [*corner.tolist(), *size.tolist()]
    shown = xyxy - np.tile(corner, 2)
    shown = shown[((centres(shown) >= 0) & (centres(shown) < size)).all(axis=1)]
    return index_figure(
        raster.mosaic.at(None).read(*window).rgb, raster.read(*window), raster.name, shown, notes
    )
