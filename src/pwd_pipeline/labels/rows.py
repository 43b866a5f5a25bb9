"""The rows of a CSV file or a workbook, as people type and export them, each with its place in the file."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pwd_pipeline.labels.columns import as_name
from pwd_pipeline.labels.records import LabelError
from pwd_pipeline.labels.text import fold
from pwd_pipeline.labels.vector import through_gdal, unzipped
from pwd_pipeline.language import _

# The separator of a file is the one that reveals a header within this many rows.
SEPARATORS, HEADER_WITHIN_ROWS = ",;\t| ", 50
_UNIT = re.compile(r"[(\[]?(-?|px|pixels?|m|met(er|re)s?|ft|°|deg(rees)?|text|units?)[)\]]?")
_TOTALS = {"total", "totals", "sum", "合计", "总计", "합계"}

Row = tuple[str, list[str]]


def csv_rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        yield from _filled((_("line {number}", number=reader.line_num), cells) for cells in reader)
    except csv.Error as error:
        raise LabelError(f"line {reader.line_num}: a cell is too long, or a quote is left open.") from error


def excel_rows(path: Path) -> list[list[Row]]:
    """For each sheet."""
    sheets = []
    with unzipped(path), through_gdal(path) as pyogrio:
        for name in pyogrio.list_layers(path)[:, 0]:
            places, values = pyogrio.raw.read(path, layer=name, return_fids=True, HEADERS="DISABLE")[1::2]
            rows = zip(places, *(cells.tolist() for cells in values), strict=True)
            sheets.append(
                list(
                    _filled(
                        (_("{sheet} row {number}", sheet=name, number=row[0]), list(map(as_name, row[1:])))
                        for row in rows
                    )
                )
            )
    return sheets


def is_data(cells: list[str]) -> bool:
    """False for a row of units under the header, or of totals at the foot."""
    first = fold(next(filter(None, cells)))
    return first.rstrip(":") not in _TOTALS and not all(_UNIT.fullmatch(cell.lower()) for cell in cells)


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    stripped = ((where, [cell.strip() for cell in cells]) for where, cells in rows)
    return (row for row in stripped if any(row[1]) and not row[1][0].startswith("# "))
