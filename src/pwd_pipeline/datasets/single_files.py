"""Tables, figures and JSON."""

import base64
import json
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from PIL import Image

from pwd_pipeline.datasets.previews import ImagePreview, JSONPreview, TablePreview
from pwd_pipeline.datasets.stored import StoredDataset
from pwd_pipeline.files import atomic, check_format, write_json
from pwd_pipeline.preparation.manifests import Manifest
from pwd_pipeline.preparation.stored import read_manifest, write_manifest
from pwd_pipeline.report.figures.tables import read_table, write_table

FORMAT_VERSION = 1


class TableDataset(StoredDataset):
    """A DataFrame without its index: Parquet, or CSV for people where the path ends in `.csv`."""

    def load(self) -> pd.DataFrame:
        if self.load_path.suffix == ".csv":
            return read_table(self.load_path)
        table = pd.read_parquet(self.load_path)
        check_format(self.load_path, table.attrs.pop("format_version", 1), FORMAT_VERSION)
        return table

    def save(self, table: pd.DataFrame) -> None:
        if self.save_path.suffix == ".csv":
            write_table(table, self.save_path)
            return
        marked = table.copy(deep=False)
        marked.attrs["format_version"] = FORMAT_VERSION
        with atomic(self.save_path) as draft:
            marked.to_parquet(draft, index=False)

    def preview(self, nrows: int = 20) -> TablePreview:
        return _preview(self.load().head(nrows))


class ManifestDataset(StoredDataset):
    """A step of preparation: its rows, and its boxes in a second table beside them."""

    def load(self) -> Manifest:
        return read_manifest(self.load_path)

    def save(self, manifest: Manifest) -> None:
        write_manifest(manifest, self.save_path)

    def preview(self, nrows: int = 20) -> TablePreview:
        return _preview(self.load().rows.head(nrows))


def _preview(rows: pd.DataFrame) -> TablePreview:
    """Shapes are too long to read, and would make each row as high as the screen."""
    shown = rows.drop(columns=["shape", "georeference", "crowns"], errors="ignore")
    if "checked" in shown:
        shown = shown.assign(checked=shown["checked"].astype(bool))
    return TablePreview(json.loads(shown.to_json(orient="split", double_precision=3, default_handler=str)))


class FigureDataset(StoredDataset):
    """A picture. Saves a matplotlib figure or an (h, w, 3) uint8 RGB array; loads a PIL image."""

    def load(self) -> Image.Image:
        with Image.open(self.load_path) as image:
            return image.convert("RGB")

    def save(self, figure: Any) -> None:
        with atomic(self.save_path) as draft:
            if isinstance(figure, np.ndarray):
                Image.fromarray(figure).save(draft)
            else:
                figure.savefig(draft)

    def preview(self) -> ImagePreview:
        return ImagePreview(base64.b64encode(self.load_path.read_bytes()).decode())


class PageDataset(StoredDataset):
    """A web page. Saves its text; loads its path."""

    def load(self) -> Path:
        return self.load_path

    def save(self, page: str) -> None:
        with atomic(self.save_path) as draft:
            draft.write_text(page, encoding="utf-8")


class JSONDataset(StoredDataset):
    """A dictionary."""

    def load(self) -> dict[str, Any]:
        content = json.loads(self.load_path.read_text(encoding="utf-8"))
        check_format(self.load_path, content.pop("format_version", 1), FORMAT_VERSION)
        return content

    def save(self, content: dict[str, Any]) -> None:
        write_json(self.save_path, {"format_version": FORMAT_VERSION, **content})

    def preview(self) -> JSONPreview:
        return JSONPreview(json.dumps(self.load()))
