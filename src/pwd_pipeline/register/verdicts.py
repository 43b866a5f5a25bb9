"""What people decided about trees: a log in SQLite, in the survey's folder.

A verdict holds the tree's place on the ground and in its source, so it outlives the survey that found the
tree. The newest verdict on a tree stands. A person's verdict is never deleted: undo marks it as withdrawn.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import pandas as pd

from pwd_pipeline.errors import UserError
from pwd_pipeline.files import check_format
from pwd_pipeline.survey.results import BOX_COLUMNS

FORMAT_VERSION = 1
VERDICTS = "verdicts.sqlite"

_TEXTS = ["tree_id", "status", "stage", "found_stage", "source", "position", "decided_at"]
_NUMBERS = ["lon", "lat", *BOX_COLUMNS, "crown_m"]
_KINDS = dict.fromkeys(_TEXTS, "str") | dict.fromkeys(_NUMBERS, "float64")
_COLUMNS = ", ".join(_KINDS)
_SCHEMA = f"""
    CREATE TABLE IF NOT EXISTS verdicts (
        number INTEGER PRIMARY KEY,
        {", ".join(f"{name} TEXT NOT NULL" for name in _TEXTS)},
        {", ".join(f"{name} REAL" for name in _NUMBERS)},
        carried INTEGER NOT NULL,
        withdrawn INTEGER NOT NULL DEFAULT 0
    )"""


def record_verdicts(folder: Path, trees: pd.DataFrame) -> None:
    """Store rows of a register's table, each with the `status` and `stage` decided. On disk on return."""
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    with _transaction(folder) as database:
        _insert(database, trees.assign(decided_at=now), carried=False)


def carry_verdicts(folder: Path, trees: pd.DataFrame) -> None:
    """Replace the verdicts taken over from another survey. Those made here stay, and outrank them."""
    with _transaction(folder) as database:
        database.execute("DELETE FROM verdicts WHERE carried")
        _insert(database, trees, carried=True)


def withdraw_last(folder: Path) -> str | None:
    """Undo the newest verdict made in this folder, and give its `tree_id`; None when there is none."""
    with _transaction(folder) as database:
        last = database.execute(
            "SELECT number, tree_id FROM verdicts WHERE NOT withdrawn AND NOT carried ORDER BY number DESC"
        ).fetchone()
        if last is None:
            return None
        database.execute("UPDATE verdicts SET withdrawn = 1 WHERE number = ?", last[:1])
        return last[1]


def read_verdicts(folder: Path, tree_id: str | None = None) -> pd.DataFrame:
    """The verdicts that stand, one a tree: on all trees, or on the one named."""
    rows = []
    if (folder / VERDICTS).exists():
        with _connect(folder) as database:
            if _version(folder, database):
                rows = database.execute(
                    f"SELECT {_COLUMNS} FROM verdicts WHERE NOT withdrawn AND tree_id = coalesce(?, tree_id) "
                    "ORDER BY carried DESC, number",
                    [tree_id],
                ).fetchall()
    log = pd.DataFrame(rows, columns=list(_KINDS)).astype(_KINDS)
    return log.drop_duplicates("tree_id", keep="last", ignore_index=True)


def _insert(database: sqlite3.Connection, trees: pd.DataFrame, carried: bool) -> None:
    database.executemany(
        f"INSERT INTO verdicts ({_COLUMNS}, carried) VALUES ({'?, ' * len(_KINDS)}{int(carried)})",
        zip(*(trees[column].tolist() for column in _KINDS), strict=True),
    )


def _version(folder: Path, database: sqlite3.Connection) -> int:
    """0 for a file in which no verdict was ever stored."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    check_format(folder / VERDICTS, version, FORMAT_VERSION)
    return version


@contextmanager
def _transaction(folder: Path) -> Iterator[sqlite3.Connection]:
    with _connect(folder) as database, database:
        database.execute("BEGIN IMMEDIATE")
        if not _version(folder, database):
            database.execute(_SCHEMA)
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        yield database


@contextmanager
def _connect(folder: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(folder / VERDICTS, timeout=30)) as database:
            yield database
    except sqlite3.DatabaseError as error:
        raise UserError(
            f"{folder / VERDICTS} cannot be used ({error}). Check that the disk has room and that you may "
            "write there. If the file is damaged, put a copy of it back."
        ) from error
