"""We replace only files that we wrote, and a set of files is replaced whole or not at all.

A hidden list in each folder holds the digests of what we wrote there.

| The file that is in the way                                      | What happens                 |
|------------------------------------------------------------------|------------------------------|
| is as we wrote it                                                | it is replaced               |
| was changed since we wrote it                                    | refused, or kept on request  |
| is not on the list, but has our columns: a copy, or a used sheet | it is kept, under a new name |
| is anything else                                                 | refused                      |
"""

import json
import logging
import os
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from pwd_pipeline.errors import UserError
from pwd_pipeline.files import drafting, file_fingerprint, link, write_json

log = logging.getLogger(__name__)

WRITTEN = ".pwd-pipeline.json"
# Each of our tables has all the columns of one of these sets. A shapefile cuts names to ten characters.
OUR_COLUMNS = [
    {"tree_id", "crown_m", "decided_at"},
    {"tree_id", "crown_m", "xmin_px", "position"},
    {"tree_id", "change", "id_after"},
    {"outcome", "true_stage", "error_m"},
    {"flown_ha", "flown_pct", "poor_ha"},
    {"zone", "radius_m", "trees", "area_ha"},
]
_OTHER_SIGNS = [
    {'<Style id="s0"><'},
    {'creator="pwd-pipeline"'},
    {"<title>Pine wilt survey: "},
    {'<meta name="generator" content="pwd-pipeline">'},
    {"keywords>pwd-pipeline<"},
    {'"format_version"', '"threshold"', '"inputs"'},
]
_SHAPEFILE = (".shp", ".shx", ".dbf", ".prj", ".cpg")
# Other programs leave these beside a file. With a new file under the same name, they would show old trees.
_COMPANIONS = {".gpkg": (".gpkg-wal", ".gpkg-shm"), ".shp": (".qix", ".sbn", ".sbx")}


class Replacement:
    """Write the new files into `drafts`, then call `swap`. A name with no draft is deleted."""

    def __init__(self, folder: Path, names: Collection[str], keep_changed: bool, drafts: Path) -> None:
        self.folder, self.drafts = folder, drafts
        self._names, self._keep_changed = _with_parts(names), keep_changed
        self._swapped: list[str] = []
        self._kept: list[Path] = []

    def swap(self) -> None:
        to_keep = check(self.folder, self._names, self._keep_changed)
        names = [*_companions(self._names), *self._names]
        for name in names:
            if (self.folder / name).exists():
                link(self.folder / name, self._backup(name))
        self._list_drafts()
        self._keep(to_keep)
        for name in names:
            self._replace(name)

    def restore(self) -> None:
        for name in reversed(self._swapped):
            backup = self._backup(name)
            backup.replace(self.folder / name) if backup.exists() else (self.folder / name).unlink(True)
        for path in self._kept:
            path.unlink()

    def _backup(self, name: str) -> Path:
        return self.drafts / "old" / name

    def _list_drafts(self) -> None:
        """The old digest stays on the list, since a kill may leave the old file."""
        written = _written(self.folder)
        for name in self._names:
            if (draft := self.drafts / name).exists():
                with draft.open("r+b") as file:
                    os.fsync(file.fileno())  # some disks say only now that they are full
                old = [file_fingerprint(self.folder / name)] if (self.folder / name).exists() else []
                written[name] = [*set(old) & set(written.get(name, [])), file_fingerprint(draft)]
        write_json(self.folder / WRITTEN, written)

    def _keep(self, names: list[str]) -> None:
        """The parts of one shapefile or GeoPackage get one new name."""
        for stem in dict.fromkeys(Path(name).stem for name in names):
            own = [name for name in names if Path(name).stem == stem]
            parts = [Path(name) for name in (*own, *_companions(own)) if (self.folder / name).exists()]
            for number in count(1):
                copies = [self.folder / f"{stem} (kept {number}){part.suffix}" for part in parts]
                if not any(map(Path.exists, copies)):
                    break
            for part, copy in zip(parts, copies, strict=True):
                link(self.folder / part, copy)
                self._kept.append(copy)
            log.warning("%s may hold your edits, so it is kept as %s.", parts[0], copies[0])

    def _replace(self, name: str) -> None:
        path, draft = self.folder / name, self.drafts / name
        try:
            draft.replace(path) if draft.exists() else path.unlink(missing_ok=True)
        except PermissionError as error:
            raise UserError(
                f"{path} is open in another program, or protected. Close it and run the command again. "
                "Nothing was changed."
            ) from error
        self._swapped.append(name)


@contextmanager
def replacing(folder: Path, names: Collection[str], keep_changed: bool = False) -> Iterator[Replacement]:
    """An error, even after the swap, leaves the old files as they were."""
    check(folder, names, keep_changed)
    with drafting(folder) as drafts:
        replacement = Replacement(folder, names, keep_changed, drafts)
        try:
            yield replacement
        except BaseException:
            replacement.restore()
            raise


@contextmanager
def guarded(path: Path) -> Iterator[Path]:
    """Yield a place to write one file, which then takes the place of `path`."""
    with replacing(path.parent, [path.name]) as files:
        yield files.drafts / path.name
        files.swap()


def check(folder: Path, names: Collection[str], keep_changed: bool = False) -> list[str]:
    """Refuse to write over a person's file. Returns the names that must be kept under another name first."""
    written, to_keep = _written(folder), []
    for name in _with_parts(names):
        path = folder / name
        if not path.exists() or (path.is_file() and _is_unchanged(path, written.get(name, []))):
            continue
        if not (path.is_file() and _looks_like_ours(path)):
            raise UserError(
                f"{path} is not a file that we wrote, so it is not replaced. Choose another place."
            )
        if name in written and not keep_changed:
            raise UserError(
                f"{path} was changed after we wrote it, so it is not replaced. Choose another name, "
                f"or delete it."
            )
        to_keep.append(name)
    stems = {Path(name).stem for name in to_keep if Path(name).suffix.lower() in _SHAPEFILE}
    return list(dict.fromkeys([*to_keep, *(stem + suffix for stem in stems for suffix in _SHAPEFILE)]))


def remove_ours(folder: Path, names: Iterable[str]) -> None:
    """Delete those of the files that are as we wrote them."""
    written = _written(folder)
    for path in (folder / name for name in _with_parts(list(names))):
        if path.is_file() and _is_unchanged(path, written.get(path.name, [])):
            path.unlink()


def release(path: Path) -> None:
    """Let a later export take the name of this edited file, which is then kept under another."""
    written = _written(path.parent)
    if path.name in written and not _is_unchanged(path, written.pop(path.name)):
        with suppress(OSError):  # a folder that cannot be written to gets no export either
            write_json(path.parent / WRITTEN, written)


def _written(folder: Path) -> dict[str, list[str]]:
    try:
        return json.loads((folder / WRITTEN).read_bytes())
    except (OSError, ValueError):  # with no list, no file counts as unchanged, so nothing is lost
        return {}


def _is_unchanged(path: Path, digests: list[str]) -> bool:
    """QGIS keeps the edits to a GeoPackage in a log until it closes the file."""
    edits = Path(f"{path}-wal")
    return file_fingerprint(path) in digests and not (edits.exists() and edits.stat().st_size)


def _looks_like_ours(path: Path) -> bool:
    if path.suffix.lower() in _SHAPEFILE:
        path = path.with_suffix(".dbf")
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(2**18)
    if path.suffix.lower() in (".xlsx", ".zip"):
        with suppress(zipfile.BadZipFile, KeyError), zipfile.ZipFile(path) as archive:
            start = archive.comment or archive.open("docProps/core.xml").read(2**18)
    return any(all(sign.encode() in start for sign in signs) for signs in (*OUR_COLUMNS, *_OTHER_SIGNS))


def _with_parts(names: Collection[str]) -> list[str]:
    parts = [name[:-4] + suffix for name in names if name.endswith(".shp") for suffix in _SHAPEFILE[1:]]
    return list(dict.fromkeys([*parts, *names]))


def _companions(names: Iterable[str]) -> list[str]:
    paths = map(Path, names)
    return [path.stem + suffix for path in paths for suffix in _COMPANIONS.get(path.suffix.lower(), ())]
