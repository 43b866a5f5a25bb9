"""The state from which a killed run resumes. Its name is the fingerprint of the run's plan and data."""

import io
import logging
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch

from pwd_pipeline import __version__
from pwd_pipeline.card import weights_fingerprint
from pwd_pipeline.files import atomic, fingerprint
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.training.settings import Plan

log = logging.getLogger(__name__)


def checkpoint_path(work_dir: Path, prepared: Prepared, plan: Plan) -> Path:
    start = plan.training.start_from and weights_fingerprint(Path(plan.training.start_from))
    return work_dir / f"{fingerprint(__version__, prepared.info.fingerprint, asdict(plan), start)}.checkpoint"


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
            "Not resuming %s: its data or parameters differ. Delete it if that run is given up.", other
        )
    return None
