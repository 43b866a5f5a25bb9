"""Datasets that stand for a folder."""

import json
import os
from dataclasses import asdict
from pathlib import Path, PurePosixPath
from typing import Any

from kedro.io import AbstractDataset, DatasetError

from pwd_pipeline.card import CARD, Card
from pwd_pipeline.datasets.previews import JSONPreview
from pwd_pipeline.datasets.stored import StoredDataset
from pwd_pipeline.files import atomic_folder, check_format, write_json
from pwd_pipeline.prepared import FORMAT_VERSION, Prepared


class FolderDataset(AbstractDataset[Path, Path]):
    """A place for a node to read or write, so that paths stay in the catalog. Loads its `Path`, there or not.

    A node that fills the folder returns that same path as its output.
    """

    def __init__(self, path: str, metadata: dict[str, Any] | None = None) -> None:
        self.path = Path(path)
        self.metadata = metadata

    def load(self) -> Path:
        return self.path

    def save(self, path: Path) -> None:
        if path != self.path:
            raise DatasetError(f"A node wrote to {path}, and the catalog expects {self.path}.")

    def _exists(self) -> bool:
        return self.path.exists()

    def _describe(self) -> dict[str, Any]:
        return {"filepath": self.path.as_posix()}


class PreparedDataset(StoredDataset):
    """A record of the prepared folder that a run used. Runs on the same data share that folder."""

    def load(self) -> Prepared:
        record = json.loads(self.load_path.read_text(encoding="utf-8"))
        check_format(self.load_path, record.get("format_version", 1), FORMAT_VERSION)
        return Prepared.load((self.load_path.parent / record["folder"]).resolve())

    def save(self, prepared: Prepared) -> None:
        folder = Path(os.path.relpath(prepared.folder.resolve(), self.save_path.parent.resolve()))
        record = {"folder": folder.as_posix(), "fingerprint": prepared.info.fingerprint}
        write_json(self.save_path, {"format_version": FORMAT_VERSION, **record})

    def preview(self) -> JSONPreview:
        prepared = self.load()
        rows = prepared.tiles["split"].value_counts().to_dict()
        return JSONPreview(json.dumps({**asdict(prepared.info), "rows": rows, "boxes": len(prepared.boxes)}))


class ModelDataset(StoredDataset):
    """`<filepath>/<version>/` holds a card and weights, and appears only with both. Loads that folder."""

    def __init__(self, filepath: str, version: Any = None, metadata: dict[str, Any] | None = None) -> None:
        super().__init__(str(PurePosixPath(filepath) / CARD), version, metadata)

    def load(self) -> Path:
        Card.load(self.load_path.parent)
        return self.load_path.parent

    def save(self, files: dict[str, bytes]) -> None:
        with atomic_folder(self.save_path.parent) as draft:
            for name, content in files.items():
                (draft / name).write_bytes(content)

    def preview(self) -> JSONPreview:
        return JSONPreview(self.load_path.read_text(encoding="utf-8"))
