"""A workspace's own MLflow store: one SQLite file and a folder of artifacts."""

import sqlite3
from contextlib import closing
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
