"""Opening the register in a survey's folder."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pwd_pipeline.errors import UserError
from pwd_pipeline.files import check_format
from pwd_pipeline.register import record
from pwd_pipeline.register.store import FORMAT_VERSION, Store

REGISTER = "register.sqlite"
WAIT_S = 60


@contextmanager
def reading(folder: Path) -> Iterator[Store]:
    """The register as it stands at one moment. Nothing is written to the folder."""
    if (folder / REGISTER).is_file():
        with _connect(folder / REGISTER) as database:
            database.execute("BEGIN")
            if _version(folder, database):
                yield Store(database)
                return
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        yield _created(Store(database), folder, required=True)


@contextmanager
def editing(folder: Path, create: bool = False) -> Iterator[Store]:
    """One transaction, which is on disk when the block ends. With `create`, the register may be empty."""
    if not (create or has_register(folder)):
        raise _no_survey(folder)
    folder.mkdir(parents=True, exist_ok=True)
    with _connect(folder / REGISTER) as database, database:
        database.execute("BEGIN IMMEDIATE")
        store = Store(database)
        yield store if _version(folder, database) else _created(store, folder, required=not create)


@contextmanager
def copied(folder: Path, up_to: str | None = None) -> Iterator[Store]:
    """A copy in memory, which holds no lock. With `up_to`, the flights after that one are left out."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        with reading(folder) as store:
            store.copy_to(database)
        database.execute(
            "DELETE FROM flights WHERE rank > (SELECT rank FROM flights WHERE flight = ?)", [up_to]
        )
        yield Store(database)


def has_register(folder: Path) -> bool:
    if (folder / REGISTER).is_file():
        with _connect(folder / REGISTER) as database:
            if _version(folder, database):
                return True
    return _stated_version(folder) == 1


def _created(store: Store, folder: Path, required: bool) -> Store:
    store.create()
    if _stated_version(folder) == 1 or (folder / "verdicts.sqlite").exists():
        from pwd_pipeline.register.format_1 import migrate

        migrate(folder, store)
    if required and not store.actions("survey"):
        raise _no_survey(folder)
    return store


def _stated_version(folder: Path) -> int:
    """That of `survey.json`; 0 if there is no such file of ours."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        version = json.loads((folder / record.RECORD).read_bytes())["format_version"]
        check_format(folder / record.RECORD, version, record.FORMAT_VERSION)
        return version
    return 0


def _no_survey(folder: Path) -> UserError:
    return UserError(
        f"{folder} holds no finished survey: it has no {REGISTER}. If a survey was stopped there, "
        f"run it again, and it will go on from where it was."
    )


def _version(folder: Path, database: sqlite3.Connection) -> int:
    """0 for a file in which nothing was ever stored."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    check_format(folder / REGISTER, version, FORMAT_VERSION)
    return version


@contextmanager
def _connect(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path, timeout=WAIT_S, isolation_level=None)) as database:
            database.execute("PRAGMA cache_size = -64000")
            yield database
    except sqlite3.DatabaseError as error:
        raise UserError(
            f"{path} cannot be used ({error}). Check that the disk has room and that you may write there. "
            "If the file is damaged, put a copy of it back."
        ) from error
