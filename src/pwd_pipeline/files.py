"""Rules for everything that we store: written whole or not at all, versioned, known by its content."""

import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pwd_pipeline.errors import UserError


@contextmanager
def atomic(path: Path, drafts: Path | None = None) -> Iterator[Path]:
    """Yield a place to write a file or make a folder, and move the result to `path` on success.

    The draft has the same name as `path`, in the hidden folder `drafts` beside it. A file replaces the old
    one; a folder needs `path` to be free.
    """
    drafts = drafts or path.with_name(f".draft-{uuid.uuid4().hex[:12]}")
    drafts.mkdir(parents=True)
    try:
        yield drafts / path.name
        (drafts / path.name).replace(path)
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """Yield an empty folder that becomes `path` on success. Those that killed runs left beside it go first.

    A draft's lock is held for as long as its process lives, so a free lock marks one that is abandoned.
    """
    from filelock import FileLock, Timeout  # slow to import, and a survey has no need of it

    for left in path.parent.glob(".draft-folder-*/"):
        with suppress(Timeout):
            with FileLock(left.with_suffix(".lock"), timeout=0):
                shutil.rmtree(left, ignore_errors=True)
            _remove_lock(left)
    drafts = path.with_name(f".draft-folder-{uuid.uuid4().hex[:12]}")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(drafts.with_suffix(".lock")), atomic(path, drafts) as draft:
            draft.mkdir()
            yield draft
    finally:
        _remove_lock(drafts)


def _remove_lock(drafts: Path) -> None:
    with suppress(OSError):  # another run has removed it, or on Windows has it open
        drafts.with_suffix(".lock").unlink()


def make_once(folder: Path, fill: Callable[[Path], object]) -> None:
    """Make a folder whose name fixes its content, unless it is there or another run finishes it first."""
    if _is_made(folder):
        return
    with suppress(FileNotFoundError):
        folder.rmdir()
    try:
        with atomic_folder(folder) as draft:
            fill(draft)
    except OSError:
        if not _is_made(folder):
            raise


def _is_made(folder: Path) -> bool:
    return folder.exists() and any(folder.iterdir())


def link(file: Path, name: Path) -> None:
    """A second name for the same bytes, or a copy on a disk that has no hard links."""
    name.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(file, name)
    except OSError:
        shutil.copyfile(file, name)


def write_json(path: Path, content: object) -> None:
    with atomic(path) as draft:
        draft.write_text(json.dumps(content, indent=2, ensure_ascii=False, default=str), encoding="utf-8")


def fingerprint(*parts: object) -> str:
    """A short digest of JSON-like values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:16]


def file_fingerprint(path: Path) -> str:
    """A short digest of all of a file's bytes."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def check_format(path: Path, found: int, supported: int) -> None:
    if found > supported:
        raise UserError(
            f"{path} has format version {found}, and this release reads up to {supported}. "
            "Upgrade pwd-pipeline to open it."
        )
