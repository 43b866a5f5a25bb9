"""The state from which a killed run resumes. Its name is the fingerprint of the run's plan, data and code."""

import io
import logging
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout

from pwd_pipeline.card import weights_fingerprint
from pwd_pipeline.files import atomic, clear_drafts, fingerprint, training_code_fingerprint
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.training.settings import Plan

log = logging.getLogger(__name__)


def checkpoint_path(work_dir: Path, prepared: Prepared, plan: Plan) -> Path:
    start = plan.training.start_from and weights_fingerprint(Path(plan.training.start_from))
    name = fingerprint(training_code_fingerprint(), prepared.info.fingerprint, asdict(plan), start)
    return work_dir / f"{name}.checkpoint"


def save(state: dict[str, Any], path: Path) -> None:
    content = io.BytesIO()  # so that a full disk raises OSError, not an error from inside torch's writer
    torch.save(state, content)
    with atomic(path) as draft:
        draft.write_bytes(content.getbuffer())


def load(path: Path) -> dict[str, Any] | None:
    if path.is_file():
        return torch.load(path, map_location="cpu", weights_only=True)
    for other in path.parent.glob("*.checkpoint"):
        log.warning(
            "Not resuming %s: its data, parameters or code differ. It is deleted when this run ends.", other
        )
    return None


def clear_stopped(work_dir: Path) -> None:
    """Delete the checkpoints, at any depth, of runs that are not running.

    A run holds its lock while it trains.
    """
    for lock in {
        path.with_suffix(".lock")
        for suffix in ("checkpoint", "lock")
        for path in work_dir.rglob(f"*.{suffix}")
    }:
        with suppress(Timeout, OSError):
            with FileLock(lock, timeout=0):
                lock.with_suffix(".checkpoint").unlink(missing_ok=True)
                clear_drafts(lock.parent)
            lock.unlink()
