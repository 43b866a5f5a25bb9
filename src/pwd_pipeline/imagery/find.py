"""Find the rasters among files and folders."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.gdal import vrt_sources

SUFFIXES = {".tif", ".tiff", ".vrt", ".jp2", ".img", ".jpg", ".jpeg", ".png", ".webp", ".bmp"}
MAX_FILES = 1_000_000


def list_files(folder: Path) -> list[Path]:
    """Every file at any depth, sorted, but for hidden files and what archivers and Excel leave behind."""
    files: list[Path] = []
    visited = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(filter(_is_shown, folders))
        files += [Path(parent, name) for name in sorted(filter(_is_shown, names))]
        if len(files) > MAX_FILES:
            raise UserError(f"{folder} holds more than {MAX_FILES:,} files. Give a folder with fewer.")
    return files


def _is_shown(name: str) -> bool:
    return not name.startswith((".", "~$", "__MACOSX"))


def rasters_among(files: Iterable[Path]) -> list[Path]:
    """The rasters, less those that a VRT among them already shows."""
    rasters = [file for file in files if file.suffix.lower() in SUFFIXES]
    joined: set[Path] = set()
    for raster in rasters:
        with suppress(UserError):  # it is reported when it is opened
            joined.update(vrt_sources(raster))
    return [raster for raster in rasters if not joined or raster.resolve() not in joined]


def find_rasters(paths: Iterable[Path]) -> list[Path]:
    """The files given, and the rasters in the folders given, each once."""
    found: dict[Path, Path] = {}
    for path in map(Path, paths):
        if not path.exists():
            raise UserError(f"There is no file or folder {path}.")
        rasters = rasters_among(list_files(path)) if path.is_dir() else [path]
        if not rasters:
            raise UserError(f"There are no images in {path}. These are read: {', '.join(sorted(SUFFIXES))}.")
        for raster in rasters:
            found.setdefault(raster.resolve(), raster)
    return list(found.values())
