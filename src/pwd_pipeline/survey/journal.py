"""The outcomes of the parts searched so far, so that a survey that was stopped goes on from there."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import shapely

from pwd_pipeline.boxes import Finds
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import fingerprint
from pwd_pipeline.survey.coverage import Coverage
from pwd_pipeline.survey.plan import Part
from pwd_pipeline.survey.sweep import Outcome

FORMAT_VERSION = 1
JOURNAL = "unfinished.sqlite"

# The exclusive lock keeps a second survey out of the folder, and ends with the process.
_OPEN = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS parts (run TEXT, part TEXT, finds BLOB, searched BLOB, poor BLOB,
    PRIMARY KEY (run, part));
"""


class Journal:
    """`run` is a fingerprint of the model and settings: outcomes stored under another are never read."""

    def __init__(self, database: sqlite3.Connection, run: str) -> None:
        self._database = database
        self._run = fingerprint(FORMAT_VERSION, run)
        self.spent = False

    def get(self, part: Part) -> Outcome | None:
        query = "SELECT finds, searched, poor FROM parts WHERE run = ? AND part = ?"
        row = self._database.execute(query, [self._run, part.key]).fetchone()
        if row is None:
            return None
        table = np.frombuffer(row[0], "<f8").reshape(-1, 10)
        finds = Finds(table[:, :4], table[:, 4].astype(np.float32), table[:, 5].astype(np.int64))
        return Outcome(finds, table[:, 6:], Coverage(*shapely.from_wkb(row[1:])))

    def add(self, part: Part, outcome: Outcome) -> None:
        finds, ground = outcome.finds, outcome.ground
        table = np.column_stack([finds.xyxy, finds.score, finds.stage, outcome.frames_xyxy]).astype("<f8")
        row = [self._run, part.key, table.tobytes(), ground.searched.wkb, ground.poor.wkb]
        self._database.execute("INSERT OR REPLACE INTO parts VALUES (?, ?, ?, ?, ?)", row)


@contextmanager
def open_journal(folder: Path, run: str) -> Iterator[Journal]:
    """Hold `folder` for one survey. The journal is deleted on leaving if it was marked `spent`."""
    path = folder / JOURNAL
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=0.5, isolation_level=None)) as database:
            database.executescript(_OPEN)
            journal = Journal(database, run)
            yield journal
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise UserError(
                f"Another survey is writing to {folder}. Wait, or give another folder."
            ) from error
        raise UserError(f"Cannot write to {folder} ({error}). Make room there and run again.") from error
    except sqlite3.DatabaseError as error:
        raise UserError(f"{path} is damaged ({error}). Delete it and run again.") from error
    if journal.spent:
        path.unlink(missing_ok=True)
