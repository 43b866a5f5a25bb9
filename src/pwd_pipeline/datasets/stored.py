"""Where a dataset's versions are, and which of them a run loads."""

from pathlib import Path, PurePosixPath
from typing import Any

from kedro.io import AbstractVersionedDataset, DatasetError, Version
from kedro.io.core import VersionNotFoundError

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
        self.path, self.version, self.metadata = Path(filepath), version, metadata

    @property
    def load_path(self) -> Path:
        return self._path_of(self.resolve_load_version())

    @property
    def save_path(self) -> Path:
        path = self._path_of(self.resolve_save_version())
        if self.version and path.exists():
            raise DatasetError(f"{path} exists, and a version is never written twice.")
        return path

    def resolve_load_version(self) -> str | None:
        if not self.version or self.version.load:
            return self.version and self.version.load
        versions = self.list_versions(full_path=False)
        if not versions:
            raise VersionNotFoundError(f"There is no version of {self.path}. Run the whole pipeline first.")
        return self.version.save if self.version.save in versions else versions[0]

    def list_versions(self, full_path: bool = True) -> list[str]:
        """The newest first."""
        paths = sorted(
            (self._path_of(each.name) for each in self.path.parent.glob(VERSION_PATTERN)), reverse=True
        )
        return [str(path) if full_path else path.parent.name for path in paths if path.exists()]

    def _path_of(self, version: str | None) -> Path:
        return self.path.parent / version / self.path.name if version else self.path

    # Kedro asks every dataset to define these two.
    def _exists(self) -> bool:
        return self.load_path.exists()

    def _describe(self) -> dict[str, Any]:
        return {"filepath": self.path.as_posix(), "version": self.version}
