"""Rules for everything that we store: written whole or not at all, versioned, known by its content."""

import hashlib
import json
import os
import platform
import re
import shutil
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from pwd_pipeline.errors import UserError

DRAFT = ".draft-"
# On a shared drive we cannot ask whether another machine's process is alive, so its drafts stay this long.
OTHER_MACHINES_S = 7 * 24 * 3600
_MACHINE = hashlib.sha256(platform.node().encode()).hexdigest()[:6]
_OWNER = re.compile(rf"\{DRAFT}([0-9a-f]{{6}})-(\d+)-")


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """Yield an empty hidden folder inside `folder`, which is deleted afterwards."""
    folder.mkdir(parents=True, exist_ok=True)
    clear_drafts(folder)
    drafts = folder / f"{DRAFT}{_MACHINE}-{os.getpid()}-{uuid.uuid4().hex[:8]}"
    drafts.mkdir()
    try:
        yield drafts
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


def clear_drafts(folder: Path) -> None:
    """Delete the drafts that killed processes left in `folder`."""
    for draft in folder.glob(f"{DRAFT}*"):
        with suppress(OSError):  # another run may be deleting it too
            if _is_abandoned(draft):
                shutil.rmtree(draft) if draft.is_dir() else draft.unlink()


def _is_abandoned(draft: Path) -> bool:
    owner = _OWNER.match(draft.name)
    if owner and owner[1] != _MACHINE:
        return time.time() - draft.stat().st_mtime > OTHER_MACHINES_S
    if owner and int(owner[2]) == os.getpid():  # the usual case, which need not wait for psutil to load
        return False
    import psutil

    return not (owner and psutil.pid_exists(int(owner[2])))


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a place to write a file or make a folder, and move the result to `path` on success.

    A file replaces the old one; a folder needs `path` to be free. For a path that the user chose, use
    `outputs.guard`.
    """
    with drafting(path.parent) as drafts:
        yield drafts / path.name
        (drafts / path.name).replace(path)


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """Yield an empty folder that becomes `path` on success."""
    with atomic(path) as draft:
        draft.mkdir()
        yield draft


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


def as_json(content: object) -> str:
    return json.dumps(content, indent=2, ensure_ascii=False, default=str)


def write_json(path: Path, content: object) -> None:
    with atomic(path) as draft:
        draft.write_text(as_json(content), encoding="utf-8")


def fingerprint(*parts: object) -> str:
    """A short digest of JSON-like values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:16]


def file_fingerprint(path: Path) -> str:
    """A short digest of all of a file's bytes."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


@cache
def training_code_fingerprint() -> str:
    """A digest of the source that decides a model and its scores, so that an edit to it trains again."""
    package = Path(__file__).parent
    parts = ("detectors/*", "training/*", "inference/*", "evaluation/*", "boxes", "matching", "transforms")
    return fingerprint(
        [path.read_text("utf-8") for part in parts for path in sorted(package.glob(f"{part}.py"))]
    )


def check_format(path: Path, found: int, supported: int) -> None:
    if found > supported:
        raise UserError(
            f"{path} has format version {found}, and this release reads up to {supported}. "
            "Upgrade pwd-pipeline to open it."
        )
