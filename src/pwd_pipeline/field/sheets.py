"""A crew's sheet comes back: a table with each tree's id and what became of it."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.labels.columns import key
from pwd_pipeline.labels.records import LabelError, limited
from pwd_pipeline.labels.rows import HEADER_WITHIN_ROWS, SEPARATORS, Row, csv_rows, excel_rows, is_data
from pwd_pipeline.labels.text import fold, quote, read_rows
from pwd_pipeline.outputs import guard
from pwd_pipeline.register.folder import editing
from pwd_pipeline.register.marks import mark, with_twins
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import BY_PEOPLE, SHEET, Store
from pwd_pipeline.statuses import VERDICTS
from pwd_pipeline.trees import Table, take

# The words of the status column, as `key` spells them. Those that map to nothing say that nobody has judged.
WORDS = {key(status): status for status in VERDICTS}
WORDS |= {"standing": "confirmed", "stillstanding": "confirmed", "suspect": "", "weak": "", "": ""}
_ID, _STATUS, _DECIDED = "treeid", "status", "decidedat"
_PROBLEMS_SHOWN = 10


class Line(NamedTuple):
    where: str
    tree_id: str
    word: str
    decided_at: str


def import_sheet(folder: Path, path: Path) -> list[str]:
    """Store what is new in the sheet, or nothing if any row is wrong. Gives the lines to tell the user."""
    try:
        lines = _read(path)
    except LabelError as error:
        raise UserError(f"{path}: {error}") from error
    with editing(folder) as store:
        trees = current_trees(store)
        statuses = _statuses(lines, trees, store, path)
        changed = {row: status for row, status in statuses.items() if status != trees["status"][row]}
        if changed:
            rows = take(trees, np.array(list(changed))) | {"status": np.array(list(changed.values()), object)}
            mark(store, with_twins(rows, trees), SHEET, {"file": path.name})
    guard.release(path)
    counts = ", ".join(
        f"{count:,} {status.replace('_', ' ')}" for status, count in Counter(changed.values()).items()
    )
    return [
        f"Read {counted(len(lines), 'row')} from {path}. "
        + (f"Stored: {counts}." if changed else "Nothing is new.")
    ]


def _statuses(lines: list[Line], trees: Table, store: Store, path: Path) -> dict[int, str]:
    """The status that the sheet gives each row of `trees`."""
    row_of = {tree_id: row for row, tree_id in enumerate(trees["tree_id"].tolist())}
    row_of = {alias: row_of[own] for alias, own in store.aliases().items() if own in row_of} | row_of
    history, said, problems = store.history(*BY_PEOPLE), dict[int, tuple[str, str]](), []
    for line in lines:
        row, status = row_of.get(fold(line.tree_id).upper()), WORDS.get(key(line.word))
        if row is None:
            problems.append(f"{line.where}: this register has no tree {quote(line.tree_id)}.")
        elif status is None or (line.word and not key(line.word)):
            problems.append(
                f"{line.where}: {quote(line.word)} is not a status. Write {', '.join(VERDICTS)} or standing."
            )
        # A row that is still as we exported it must not undo what was decided since.
        elif status and (
            key(line.word) != status.replace("_", "")
            or (trees["tree_id"][row], status, line.decided_at) not in history
        ):
            first, other = said.setdefault(row, (line.where, status))
            if other != status:
                problems.append(f"{line.where}: {line.tree_id} is {status} here, and {other} in {first}.")
    if problems:
        more = [f"... and {len(problems) - _PROBLEMS_SHOWN:,} more."] * (len(problems) > _PROBLEMS_SHOWN)
        raise UserError("\n  ".join([f"Nothing was stored from {path}:", *problems[:_PROBLEMS_SHOWN], *more]))
    return {row: status for row, (_, status) in said.items()}


def _read(path: Path) -> list[Line]:
    match path.suffix.lower():
        case ".xlsx":
            tables = [_lines(iter(rows)) for rows in excel_rows(path)]
        case ".csv" | ".tsv" | ".txt":
            text = read_rows(path)
            found = (_lines(csv_rows(text, separator)) for separator in SEPARATORS)
            tables = [next((lines for lines in found if lines is not None), None)]
        case _:
            raise LabelError("A sheet must be a .csv or an .xlsx file. Save it as one.")
    if all(lines is None for lines in tables):
        raise LabelError("No row of it names the columns tree_id and status.")
    return [line for lines in tables for line in lines or []]


def _lines(rows: Iterator[Row]) -> list[Line] | None:
    """The rows under the first that names both columns."""
    for top, header in islice(rows, HEADER_WITHIN_ROWS):
        names = list(map(key, header))
        if _ID in names and _STATUS in names:
            if names.count(_ID) > 1 or names.count(_STATUS) > 1:
                raise LabelError(f"{top}: two columns are named tree_id or status. Remove one.")
            cells = (
                (w, dict(zip(names, row, strict=False))) for w, row in rows if row != header and is_data(row)
            )
            lines = limited(
                Line(w, *(row.get(name, "") for name in (_ID, _STATUS, _DECIDED))) for w, row in cells
            )
            return [line for line in lines if line.tree_id or line.word]
    return None
