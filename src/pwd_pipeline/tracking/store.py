"""A workspace's own MLflow store: one SQLite file and a folder of artifacts."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("data/09_tracking")


@dataclass(frozen=True)
class LocalStore:
    folder: Path

    @property
    def database(self) -> Path:
        return self.folder / "mlflow.db"

    @property
    def uri(self) -> str:
        return f"sqlite:///{self.database.as_posix()}"

    @property
    def artifacts(self) -> str:
        return (self.folder / "artifacts").as_uri()

    @property
    def is_made(self) -> bool:
        return self.database.exists() and not self._unfinished.exists()

    @property
    def _unfinished(self) -> Path:
        return self.folder / "mlflow.db.unfinished"

    @contextmanager
    def opening(self) -> Iterator[None]:
        """MLflow makes its tables in many steps and cannot go on from half way, so a stopped start is undone.

        No run has been stored by then.
        """
        if not self.is_made:
            self._unfinished.touch()
            self.database.unlink(missing_ok=True)
        yield
        self._unfinished.unlink(missing_ok=True)

    def newest_experiment(self) -> int:
        """The id of the one with the newest run; MLflow's own default if there is no run."""
        newest = "SELECT experiment_id FROM runs ORDER BY start_time DESC LIMIT 1"
        with closing(sqlite3.connect(self.database)) as database:
            return next(database.execute(newest), [0])[0]

    def follow_move(self) -> None:
        """MLflow stores absolute paths and has no call to change them, yet workspaces are moved."""
        moved = "SELECT DISTINCT artifact_location FROM experiments WHERE artifact_location != ?"
        columns = [
            ("experiments", "artifact_location"),
            ("runs", "artifact_uri"),
            ("model_versions", "source"),
            ("model_versions", "storage_location"),
        ]
        with closing(sqlite3.connect(self.database)) as database, database:
            for (old,) in database.execute(moved, [self.artifacts]).fetchall():
                if old.endswith(f"{FOLDER.as_posix()}/artifacts"):
                    for table, column in columns:
                        update = f"UPDATE {table} SET {column} = replace({column}, ?, ?)"
                        database.execute(update, [old, self.artifacts])
