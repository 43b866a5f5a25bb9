"""The datasets that the catalog names: written whole or not at all, with previews for `kedro viz`."""

from pwd_pipeline.datasets.folders import FolderDataset, ModelDataset, PreparedDataset
from pwd_pipeline.datasets.single_files import (
    FigureDataset,
    JSONDataset,
    ManifestDataset,
    PageDataset,
    TableDataset,
)

__all__ = [
    "FigureDataset",
    "FolderDataset",
    "JSONDataset",
    "ManifestDataset",
    "ModelDataset",
    "PageDataset",
    "PreparedDataset",
    "TableDataset",
]
