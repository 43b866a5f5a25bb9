"""The files in a folder."""

import os
from pathlib import Path

from pwd_pipeline.errors import UserError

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
