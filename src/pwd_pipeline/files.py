"""Rules for everything that we store: written whole or not at all, versioned, known by its content."""

import hashlib
import json
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pwd_pipeline.errors import UserError


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a place to write a file or make a folder, and move the result to `path` on success.

    The draft has the same name as `path`, in a hidden folder beside it. A file replaces the old one;
    a folder needs `path` to be free.
    """
    drafts = path.with_name(f".draft-{uuid.uuid4().hex[:12]}")
    drafts.mkdir(parents=True)
    try:
        yield drafts / path.name
        (drafts / path.name).replace(path)
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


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
