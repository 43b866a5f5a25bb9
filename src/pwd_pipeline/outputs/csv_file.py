"""CSV, in which no text runs as a formula."""

import csv
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    import pandas as pd

# Spreadsheets run text that starts with one of these as a formula, unless an apostrophe comes first.
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")
_MISREAD_BY_EXCEL = re.compile(r"\d+([-/]\d+){1,2}|0\d+|\d{12,}|\d+[eE]\d+")


def write_csv(path: Path, table: Any, for_excel: bool = False) -> None:
    """`table` is a DataFrame, or arrays by name.

    Excel needs a byte-order mark to read UTF-8. It keeps a name such as 12-3 or 007 as text only with a tab
    after it, which is not seen.
    """
    with path.open("w", encoding="utf-8-sig" if for_excel else "utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(table)
        writer.writerows(zip(*(_cells(column, for_excel) for _, column in table.items()), strict=True))


def read_csv(path: Path, text_columns: list[str]) -> "pd.DataFrame":
    """What `write_csv` wrote. In `text_columns`, a name such as 1 or NA stays text."""
    import pandas as pd

    table = pd.read_csv(path, dtype=dict.fromkeys(text_columns, str), keep_default_na=False, na_values=[""])
    return table.replace("^'", "", regex=True)


def values(column: Any) -> list[Any]:
    """An array or a Series as Python's own values, with None for a missing one."""
    if not isinstance(column, np.ndarray):
        return column.to_numpy(object, na_value=None).tolist()
    return (np.where(np.isnan(column), None, column) if column.dtype.kind == "f" else column).tolist()  # type: ignore[call-overload]


def _cells(column: Any, for_excel: bool) -> list[Any]:
    cells = values(column)
    if column.dtype.kind in "fiub":
        return cells
    safe = {cell: _as_text(cell, for_excel) for cell in set(cells) if isinstance(cell, str)}
    return [safe.get(cell, cell) for cell in cells]


def _as_text(text: str, for_excel: bool) -> str:
    if text.startswith(_FORMULA_STARTS):
        return f"'{text}"
    return f"{text}\t" if for_excel and _MISREAD_BY_EXCEL.fullmatch(text) else text
