"""Where a dataset's versions are, and which of them a run loads."""

from pathlib import Path, PurePosixPath
from typing import Any

from kedro.io import AbstractVersionedDataset, Version

VERSION_PATTERN = "????-??-??T??.??.??.???Z"


class StoredDataset(AbstractVersionedDataset[Any, Any]):
    """With `versioned: true`, `folder/name` is stored as `folder/<version>/name`.

    So the files that one run makes lie side by side. A run loads what it saved itself, even when another
    run has saved since; otherwise it loads the newest version.
    """

    def __init__(
        self, filepath: str, version: Version | None = None, metadata: dict[str, Any] | None = None
    ) -> None:
        super().__init__(PurePosixPath(filepath), version)
        self.metadata = metadata

    @property
    def load_path(self) -> Path:
        return Path(self._get_load_path())

    @property
    def save_path(self) -> Path:
        return Path(self._get_save_path())

    def _get_versioned_path(self, version: str) -> PurePosixPath:
        return self._filepath.parent / version / self._filepath.name

    def _get_versions(self) -> list[str]:
        folders = Path(self._filepath.parent).glob(VERSION_PATTERN)
        paths = (folder / self._filepath.name for folder in folders)
        return sorted((str(path) for path in paths if path.exists()), reverse=True)

    def _fetch_latest_load_version(self) -> str:
        own = self._version and self._version.save
        if own and Path(self._get_versioned_path(own)).exists():
            return own
        return super()._fetch_latest_load_version()

    def _exists(self) -> bool:
        return self.load_path.exists()

    def _describe(self) -> dict[str, Any]:
        return {"filepath": self._filepath, "version": self._version}
