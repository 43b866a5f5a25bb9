"""The register's tables, in SQLite.

An action is one thing that a model or a person did on one flight. Its events say what it saw or decided about
each tree, with the tree's place in that flight. Nothing is deleted: an undo is an action too.
"""

import json
import os
import sqlite3
import time
import uuid
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import numpy as np
import shapely

from pwd_pipeline.outputs.csv_file import values
from pwd_pipeline.register.record import SurveyRecord
from pwd_pipeline.trees import NUMBER_COLUMNS, Table

FORMAT_VERSION = 2

# The kinds of action. `COMPARE` places the trees of an earlier flight in a later one.
SURVEY, COMPARE, LABELS, REVIEW, SHEET, UNDO = "survey", "compare", "labels", "review", "sheet", "undo"
BY_PEOPLE = (LABELS, REVIEW, SHEET)
# The `quality` of an area in which a person has confirmed every sick tree. A plot was drawn at random.
CHECKED, PLOT = "checked", "plot"

# `found_stage` is what the model said, `image` is the digest of `source`, and `note` is free text.
EVENT_TEXTS = ["tree_id", "status", "stage", "found_stage", "source", "image", "position", "note"]
EVENT_COLUMNS = [*EVENT_TEXTS, *NUMBER_COLUMNS]
# What crews and laboratories report about a tree, beside its status.
REPORT_FIELDS = ["lab_result", "date", "crew", "notes"]

_SCHEMA = f"""
CREATE TABLE flights (rank INTEGER PRIMARY KEY, flight TEXT NOT NULL UNIQUE);
CREATE TABLE actions (
    number INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, flight TEXT NOT NULL,
    at TEXT NOT NULL, sequence INTEGER NOT NULL, author TEXT NOT NULL, detail TEXT NOT NULL,
    undoes TEXT, copied INTEGER NOT NULL);
CREATE INDEX actions_by_kind ON actions (kind);
CREATE INDEX actions_by_sequence ON actions (sequence);
CREATE INDEX actions_by_undone ON actions (undoes);
CREATE TABLE events (
    action INTEGER NOT NULL, {", ".join(f"{name} TEXT NOT NULL" for name in EVENT_TEXTS)},
    {", ".join(f"{name} REAL" for name in NUMBER_COLUMNS)});
CREATE INDEX events_by_action ON events (action);
CREATE INDEX events_by_tree ON events (tree_id);
CREATE TABLE areas (
    action INTEGER NOT NULL, source TEXT NOT NULL, quality TEXT NOT NULL, shape BLOB NOT NULL);
CREATE INDEX areas_by_action ON areas (action);
CREATE TABLE reports (
    action INTEGER NOT NULL, tree_id TEXT NOT NULL, field TEXT NOT NULL, value TEXT NOT NULL);
CREATE INDEX reports_by_action ON reports (action);
CREATE INDEX reports_by_tree ON reports (tree_id);
CREATE TABLE aliases (origin TEXT NOT NULL, alias TEXT NOT NULL, tree_id TEXT NOT NULL);
CREATE VIEW standing AS
    SELECT actions.*, rank * 10000000000000000 + sequence AS place FROM actions JOIN flights USING (flight)
    WHERE NOT EXISTS (SELECT 1 FROM actions AS undo WHERE undo.undoes = actions.uid);
PRAGMA user_version = {FORMAT_VERSION}
"""


class Action(NamedTuple):
    """`uid` is the same in every register that holds a copy. `sequence` orders the actions of a flight."""

    uid: str
    kind: str
    flight: str
    at: str
    sequence: int
    author: str
    detail: str = "{}"
    undoes: str | None = None
    copied: bool = False


class Area(NamedTuple):
    """`shape` is in WGS84, or in the pixels of the image whose digest is `image`. `uid` is its action's."""

    uid: str
    image: str
    shape: shapely.Geometry


_ACTION = ", ".join(Action._fields)


class Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def create(self) -> None:
        for statement in _SCHEMA.split(";"):  # a script would end the transaction
            self.database.execute(statement)

    def empty(self) -> None:
        for table in ("flights", "actions", "events", "areas", "reports", "aliases"):
            self.database.execute(f"DELETE FROM {table}")

    def copy_to(self, other: sqlite3.Connection) -> None:
        try:
            self.database.backup(other)
        except sqlite3.OperationalError as error:
            raise OSError(f"The register could not be copied ({error}). Is the disk full?") from error

    def flights(self) -> list[str]:
        """From the first to the present one."""
        return self._column("SELECT flight FROM flights ORDER BY rank")

    def add_flight(self, flight: str | None = None) -> None:
        self.database.execute("INSERT INTO flights (flight) VALUES (?)", [flight or uuid.uuid4().hex])

    def actions(self, *kinds: str, undone: bool = False) -> list[Action]:
        """Oldest first; of every kind, if none is named."""
        table, order = ("actions", "sequence") if undone else ("standing", "place")
        wanted = f"kind IN ({_marks(kinds)})" if kinds else "1"
        query = f"SELECT {_ACTION} FROM {table} WHERE {wanted} ORDER BY {order}"
        return [Action(*row) for row in self.database.execute(query, kinds)]

    def last_survey(self) -> Action:
        query = f"SELECT {_ACTION} FROM standing WHERE kind = ? ORDER BY place DESC LIMIT 1"
        return Action(*self.database.execute(query, [SURVEY]).fetchone())

    def new_action(
        self, kind: str, author: str = "", detail: object = None, undoes: str | None = None
    ) -> Action:
        """On the present flight, now. With no `author`, it is by the person who is logged in."""
        (last,) = self._column("SELECT coalesce(max(sequence), 0) FROM actions")
        return Action(
            uid=uuid.uuid4().hex,
            kind=kind,
            flight=self.flights()[-1],
            at=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            sequence=max(time.time_ns() // 1000, last + 1),  # a clock can be set back
            author=author or os.environ.get("USER") or os.environ.get("USERNAME", ""),
            detail=json.dumps(detail or {}, ensure_ascii=False, default=str),
            undoes=undoes,
        )

    def add(self, action: Action, events: Any = None, areas: Table | None = None) -> None:
        """`events` has `EVENT_COLUMNS`, and `areas` has `source`, `quality` and `geometry` in WGS84."""
        insert = f"INSERT INTO actions ({_ACTION}) VALUES ({_marks(action)})"
        number = self.database.execute(insert, action).lastrowid
        if events is not None:
            rows = zip(*(values(events[name]) for name in EVENT_COLUMNS), strict=True)
            self.database.executemany(f"INSERT INTO events VALUES ({number}, {_marks(EVENT_COLUMNS)})", rows)
        if areas is not None:
            shapes = shapely.to_wkb(areas["geometry"].astype(object))
            rows = zip(areas["source"].tolist(), areas["quality"].tolist(), shapes, strict=True)
            self.database.executemany(f"INSERT INTO areas VALUES ({number}, ?, ?, ?)", rows)

    def add_reports(self, action: Action, reports: Iterable[tuple[str, str, str]]) -> None:
        """Each is a tree's id, one of `REPORT_FIELDS`, and its value."""
        self.database.executemany(f"INSERT INTO reports VALUES ({self._number(action)}, ?, ?, ?)", reports)

    def reports(self, tree_id: str | None = None, action: Action | None = None) -> list[tuple[str, str, str]]:
        """Those of one action; or those that stand, oldest first."""
        query = "SELECT tree_id, field, value FROM reports"
        if action:
            return self.database.execute(f"{query} WHERE action = {self._number(action)}").fetchall()
        wanted = "tree_id = :tree" if tree_id else "1"
        query += f" CROSS JOIN standing ON action = number WHERE {wanted} ORDER BY place"
        return self.database.execute(query, {"tree": tree_id}).fetchall()

    def events(self, action: Action, tree_id: str | None = None) -> Table:
        # The plus sign keeps SQLite from searching a whole survey for one tree.
        wanted = "tree_id = :tree AND +action = :action" if tree_id else "action = :action ORDER BY rowid"
        query = f"SELECT {', '.join(EVENT_COLUMNS)} FROM events WHERE {wanted}"
        return _table(self.database.execute(query, {"tree": tree_id, "action": self._number(action)}))

    def newest(self, kinds: Sequence[str], tree_id: str | None, without: Action | None = None) -> Table:
        """Each tree's newest event of these kinds, with its action's `kind`, `flight`, `at` and `place`.

        The trees of the action `without` are left out.
        """
        conditions = [f"kind IN ({_marks(kinds)})", "tree_id = ?" if tree_id else "1"]
        if without:
            same_tree = "SELECT 1 FROM events AS own WHERE own.tree_id = events.tree_id"
            number = self._number(without)
            conditions += [f"action != {number}", f"NOT EXISTS ({same_tree} AND +own.action = {number})"]
        # The order of a cross join is the order of the search: from the one tree, or from the few actions.
        tables = "events CROSS JOIN standing" if tree_id else "standing CROSS JOIN events"
        query = (
            f"SELECT {', '.join(EVENT_COLUMNS)}, kind, flight, at, max(place) AS place FROM {tables} "
            f"ON action = number WHERE {' AND '.join(conditions)} GROUP BY tree_id ORDER BY place, "
            f"events.rowid"
        )
        return _table(self.database.execute(query, [*kinds, *filter(None, [tree_id])]))

    def revision(self) -> int:
        """The number of the newest action. Only a comparison makes it go back."""
        return self._column("SELECT coalesce(max(number), 0) FROM actions")[0]

    def changed_since(self, revision: int) -> list[str]:
        """The trees of the later actions, and of the actions that those undo."""
        return self._trees_of("own.number > ?", revision)

    def trees_of(self, action: Action) -> list[str]:
        return self._trees_of("own.uid = ?", action.uid)

    def _trees_of(self, condition: str, value: object) -> list[str]:
        about = "actions AS about ON about.uid = coalesce(own.undoes, own.uid)"
        queries = (
            f"SELECT tree_id FROM actions AS own CROSS JOIN {about} CROSS JOIN {table} "
            f"ON action = about.number WHERE {condition}"
            for table in ("events", "reports")
        )
        rows = self.database.execute(" UNION ALL ".join(queries), [value, value])
        return list(dict.fromkeys(tree_id for (tree_id,) in rows))

    def history(self, *kinds: str) -> set[tuple[str, str, str]]:
        """The tree, status and time of every event of these kinds."""
        query = "SELECT tree_id, status, at FROM actions CROSS JOIN events ON action = number"
        return set(self.database.execute(f"{query} WHERE kind IN ({_marks(kinds)})", kinds))

    def areas(self, action: Action) -> Table:
        query = f"SELECT source, quality, shape AS geometry FROM areas WHERE action = {self._number(action)}"
        table = _table(self.database.execute(query))
        return table | {"geometry": shapely.from_wkb(table["geometry"])}

    def marked_areas(self, quality: str) -> list[Area]:
        """Those that people checked in the present flight, oldest first."""
        query = "SELECT uid, source, shape FROM areas CROSS JOIN standing ON action = number"
        rows = self.database.execute(
            f"{query} WHERE quality = ? AND flight = ? ORDER BY place", [quality, self.flights()[-1]]
        )
        return [Area(uid, image, shapely.from_wkb(shape)) for uid, image, shape in rows]

    def in_plots(self) -> list[str]:
        """The trees that were marked in the present flight's plots."""
        return [tree for area in self.marked_areas(PLOT) for tree in self._trees_of("own.uid = ?", area.uid)]

    def tree_ids(self) -> list[str]:
        return self._column("SELECT DISTINCT tree_id FROM events ORDER BY tree_id")

    def used_ids(self) -> set[str]:
        return {*self.tree_ids(), *self._column("SELECT alias FROM aliases")}

    def aliases(self, origin: str | None = None) -> dict[str, str]:
        """The ids that trees had in other registers, each with the tree's id here."""
        query = "SELECT alias, tree_id FROM aliases WHERE origin = coalesce(?, origin) ORDER BY rowid DESC"
        return dict(self.database.execute(query, [origin]))

    def add_aliases(self, origin: str, aliases: Mapping[str, str]) -> None:
        self.database.executemany(
            "INSERT INTO aliases VALUES (?, ?, ?)", ((origin, *a) for a in aliases.items())
        )

    def _number(self, action: Action) -> int:
        return self.database.execute("SELECT number FROM actions WHERE uid = ?", [action.uid]).fetchone()[0]

    def _column(self, query: str) -> list[Any]:
        return [value for (value,) in self.database.execute(query)]


def record_of(survey: Action) -> SurveyRecord:
    return SurveyRecord.from_dict(json.loads(survey.detail)["record"])


def _marks(items: Iterable[object]) -> str:
    return ", ".join("?" for _ in items)


def _table(cursor: sqlite3.Cursor) -> Table:
    names = [column[0] for column in cursor.description]
    cells = np.array(cursor.fetchall(), object).reshape(-1, len(names))
    return {
        name: cells[:, i].astype(float if name in NUMBER_COLUMNS else object) for i, name in enumerate(names)
    }
