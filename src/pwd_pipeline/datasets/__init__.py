"""The datasets that the catalog names: written whole or not at all, with previews for `kedro viz`."""

from pwd_pipeline.datasets.folders import FolderDataset, ModelDataset, PreparedDataset
from pwd_pipeline.datasets.single_files import FigureDataset, JSONDataset, PageDataset, TableDataset

__all__ = [
    "FigureDataset",
    "FolderDataset",
    "JSONDataset",
    "ModelDataset",
    "PageDataset",
    "PreparedDataset",
    "TableDataset",
]
