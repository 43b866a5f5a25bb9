"""Reads each tile's window once, scores it and stores it. Memory stays flat whatever the mosaic's size."""

import logging
import os
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pandas as pd
import shapely
from rasterio import Affine
from rasterio.features import rasterize

from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.files import file_fingerprint, fingerprint, make_once
from pwd_pipeline.imagery.quality import Quality, assess
from pwd_pipeline.imagery.raster import ImagerySettings, Pixels, Raster, View, open_raster
from pwd_pipeline.machine import cores
from pwd_pipeline.preparation.manifests import Manifest, from_wkt, table_fingerprint
from pwd_pipeline.preparation.settings import PreparationSettings
from pwd_pipeline.preparation.source import source_folder
from pwd_pipeline.preparation.windows import lay_out
from pwd_pipeline.prepared import SURROUNDINGS

log = logging.getLogger(__name__)

# Part of a stored set's name: raise it when the same window would give other pixels or scores.
FORMAT_VERSION = 3
# Unlabelled ground will not train, so only this many of its tiles are read, for the contact sheet.
UNLABELLED_READ = 48
THREADS = min(cores(), 4)
_SCORES = "scores.parquet"
_WINDOW = ["tile_id", "source", "digest", "scale_x", "scale_y", "x", "y", "width", "height", "shape"]
_AROUND = ["around_x", "around_y", "around_width", "around_height"]
_DECODED_WHOLE = {".jpg", ".jpeg", ".png", ".webp"}

Window = dict[str, Any]


def crop(
    blocks: Manifest, raw: Path, source: str | None, store: Path, tile_px: int, settings: PreparationSettings
) -> Manifest:
    """The tiles of `lay_out`, with their quality scores and their `file` in `store`.

    A set of tiles is named for the bytes of its images and all that shapes it, and is cut only once.
    """
    laid_out = lay_out(blocks, tile_px, settings)
    tiles = laid_out.rows
    unlabelled = tiles.index[is_unlabelled(tiles)]
    windows = tiles.drop(unlabelled.difference(unlabelled[:: len(unlabelled) // UNLABELLED_READ + 1]))[
        _WINDOW
    ]
    windows = windows.join(_surroundings(tiles, tile_px))
    imagery = ImagerySettings.default(**blocks.info["imagery"])
    name = fingerprint(
        FORMAT_VERSION, table_fingerprint(windows), blocks.info["imagery"], settings.jpeg_quality
    )
    if _is_whole(store / name):
        log.info("Reusing %s of up to %d px.", counted(len(windows), "tile"), tile_px)
    else:
        log.info("Cutting %s of up to %d px.", counted(len(windows), "tile"), tile_px)
        shutil.rmtree(store / name, ignore_errors=True)
        make_once(
            store / name,
            partial(_cut_all, windows, source_folder(raw, source), imagery, settings.jpeg_quality),
        )
    scores = pd.read_parquet(store / name / _SCORES).drop(columns="bytes")
    files = ["file", *SURROUNDINGS]
    scores[files] = (f"{name}/" + scores[files]).where(scores[files] != "", "")
    tiles = tiles.merge(scores, on="tile_id", how="left")
    last = ["digest", "georeference", "shape"]
    return laid_out.then(
        tiles[[*tiles.columns.drop(last), *last]].fillna(dict.fromkeys(files, "")), tile_px=tile_px
    )


def _surroundings(tiles: pd.DataFrame, tile_px: int) -> pd.DataFrame:
    """The whole window in which a survey would see each held-out tile. It is empty where the tile is that."""
    corner, size = tiles[["x", "y"]].to_numpy(), tiles[["width", "height"]].to_numpy()
    whole = np.ceil(
        tiles[["source_width", "source_height"]].to_numpy() / tiles[["scale_x", "scale_y"]].to_numpy()
    )
    around = np.maximum(np.minimum(whole, tile_px), size)
    start = np.minimum(corner - (around - size) // 2, whole - around).clip(0)
    wanted = (
        (tiles["split"] != "train")
        & ~is_unlabelled(tiles)
        & ((around != size).any(axis=1) | (tiles["shape"] != ""))
    )
    return pd.DataFrame(np.hstack([start, around]) * wanted.to_numpy()[:, None], tiles.index, _AROUND, int)


def is_unlabelled(tiles: pd.DataFrame) -> pd.Series:
    return (tiles["trees"] == 0) & ~tiles["checked"] & (tiles["origin"] == "labels")


def digest(files: list[Path]) -> str:
    """Of every byte that shapes the raster, and not of where it lies."""
    return fingerprint(sorted(file_fingerprint(path) for path in files))


def scaled(raster: Raster, scale_xy: tuple[float, float]) -> View:
    view = raster.at(None)
    return View(view.read, (view.width, view.height), scale_xy, view.striped, view.held_whole)


def write_jpeg(path: Path, rgb: np.ndarray, quality: int) -> None:
    _, encoded = cv2.imencode(
        ".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, quality]
    )
    path.write_bytes(encoded.data)  # OpenCV cannot open non-ASCII paths on Windows


def _is_whole(folder: Path) -> bool:
    if not (folder / _SCORES).is_file():
        return False
    found = {entry.name: entry.stat().st_size for entry in os.scandir(folder)}
    listed = pd.read_parquet(folder / _SCORES)
    beside = set(listed[SURROUNDINGS].to_numpy().ravel()) - {""}
    return bool((listed["file"].map(found) == listed["bytes"]).all()) and beside <= found.keys()


def _cut_all(
    windows: pd.DataFrame, source: Path, imagery: ImagerySettings, quality: int, folder: Path
) -> None:
    pool = ThreadPoolExecutor(THREADS)
    try:
        parts = list(pool.map(partial(_cut, source, imagery, quality, folder), _jobs(windows)))
    finally:
        pool.shutdown(cancel_futures=True)
    pd.DataFrame([row for part in parts for row in part]).to_parquet(folder / _SCORES, index=False)


def _jobs(windows: pd.DataFrame) -> Iterator[tuple[list[Window], bool]]:
    """Windows for one thread and one handle, and whether they are the first of their image."""
    by_source: dict[str, list[Window]] = {}
    for window in windows.to_dict("records"):
        by_source.setdefault(window["source"], []).append(window)
    for source, alike in by_source.items():
        shares = 1 if Path(source).suffix.lower() in _DECODED_WHOLE else min(THREADS, len(alike) // 8 + 1)
        tops = np.array([window["y"] for window in alike])
        for number, rows in enumerate(np.array_split(tops.argsort(kind="stable"), shares)):
            yield [alike[row] for row in np.sort(rows)], number == 0


def _cut(
    source: Path, imagery: ImagerySettings, quality: int, folder: Path, job: tuple[list[Window], bool]
) -> list[dict[str, Any]]:
    windows, first = job
    with open_raster(source / windows[0]["source"], imagery) as raster:
        if first and digest(raster.files) != windows[0]["digest"]:
            raise UserError(
                f"{raster.path} has changed since this manifest was made. Run the whole pipeline."
            )
        view = scaled(raster, (windows[0]["scale_x"], windows[0]["scale_y"]))
        return [
            _store(raster, window, pixels, quality, folder)
            | _store_surroundings(view, window, quality, folder)
            for window, pixels in read_windows(view, windows)
        ]


def read_windows(view: View, windows: list[Window]) -> Iterator[tuple[Window, Pixels]]:
    """In any order. The rows of a striped file are decoded once each, through a ring of one tile's height."""
    if not view.striped or len(windows) == 1:
        yield from (
            (each, view.read(each["x"], each["y"], each["width"], each["height"])) for each in windows
        )
        return
    depth, done = max(window["height"] for window in windows), 0
    rgb, valid = np.empty((depth, view.width, 3), np.uint8), np.empty((depth, view.width), bool)
    for window in sorted(windows, key=lambda window: window["y"]):
        bottom = window["y"] + window["height"]
        for top in range(max(done, window["y"]), bottom, 64):
            done = min(top + 64, bottom)
            band, rows = view.read(0, top, view.width, done - top), np.arange(top, done) % depth
            rgb[rows], valid[rows] = band.rgb, True if band.valid is None else band.valid
        place = np.arange(window["y"], bottom) % depth, slice(window["x"], window["x"] + window["width"])
        yield window, Pixels.masked(rgb[place], valid[place].view(np.uint8))


def _store(raster: Raster, window: Window, pixels: Pixels, quality: int, folder: Path) -> dict[str, Any]:
    pixels, scores = _within_shape(window, pixels)
    if _is_ready_tile(raster, pixels):
        path = shutil.copyfile(raster.path, folder / f"{window['tile_id']}{raster.path.suffix.lower()}")
    else:
        write_jpeg(path := folder / f"{window['tile_id']}.jpg", pixels.rgb, quality)
    rounded = {name: round(score, 4) for name, score in scores._asdict().items()}
    return {"tile_id": window["tile_id"], **rounded, "file": path.name, "bytes": path.stat().st_size}


def _store_surroundings(view: View, window: Window, quality: int, folder: Path) -> dict[str, Any]:
    """The picture around a tile, a mask of the tile's own ground in it, and where the tile lies in it."""
    x, y, width, height = (window[name] for name in _AROUND)
    if not width:
        return {"around": "", "own": "", "in_around_x": 0, "in_around_y": 0}
    files = {"around": f"{window['tile_id']}_around.jpg", "own": f"{window['tile_id']}_own.png"}
    write_jpeg(folder / files["around"], view.read(x, y, width, height).rgb, quality)
    left, top = window["x"], window["y"]
    shape = from_wkt(window["shape"]) or shapely.box(
        left, top, left + window["width"], top + window["height"]
    )
    own = rasterize([(shape, 255)], (height, width), transform=Affine.translation(x, y), dtype="uint8")
    (folder / files["own"]).write_bytes(cv2.imencode(".png", own)[1].data)
    return files | {"in_around_x": left - x, "in_around_y": top - y}


def _within_shape(window: Window, pixels: Pixels) -> tuple[Pixels, Quality]:
    """What lies outside a tile's shape is made black, and does not count as nodata."""
    if not window["shape"]:
        return pixels, _score(pixels)
    corner = Affine.translation(window["x"], window["y"])
    inside = rasterize([from_wkt(window["shape"])], pixels.rgb.shape[:2], transform=corner, dtype="uint8")
    shown = inside if pixels.valid is None else inside & pixels.valid
    pixels = Pixels.masked(pixels.rgb, shown)
    nodata = 1 - cv2.countNonZero(shown) / max(cv2.countNonZero(inside), 1)
    return pixels, _score(pixels)._replace(nodata=nodata)


def _score(pixels: Pixels) -> Quality:
    """A ready tile from a mosaic's edge has no mask, and its pure black is nodata rather than shadow."""
    scores = assess(pixels.rgb, pixels.valid)
    if pixels.valid is None and scores.shadow > 0.1:
        return assess(pixels.rgb, cv2.inRange(pixels.rgb, np.zeros(3), np.full(3, 2.0)) == 0)
    return scores


def _is_ready_tile(raster: Raster, pixels: Pixels) -> bool:
    """Whether the file as it stands decodes to these pixels."""
    if pixels.valid is not None or pixels.rgb.shape[:2] != (raster.height, raster.width):
        return False
    if raster.path.suffix.lower() == ".png":
        decoded = cv2.imdecode(np.fromfile(raster.path, np.uint8), cv2.IMREAD_COLOR_RGB)
        return decoded is not None and np.array_equal(decoded, pixels.rgb)
    unchanged = raster.orientation == 1 and raster.colour.bands == (1, 2, 3) and raster.colour.white == 255
    return unchanged and raster.path.suffix.lower() in (".jpg", ".jpeg")
