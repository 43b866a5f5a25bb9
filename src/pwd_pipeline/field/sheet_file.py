"""The rows of a crew's sheet, under our own names for its columns."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pwd_pipeline.labels.columns import key
from pwd_pipeline.labels.records import LabelError, limited
from pwd_pipeline.labels.rows import HEADER_WITHIN_ROWS, SEPARATORS, Row, csv_rows, excel_rows, is_data
from pwd_pipeline.labels.text import read_rows
from pwd_pipeline.language import _, translations
from pwd_pipeline.words import BLANK_COLUMNS, LISTED_COLUMNS

SUFFIXES = (".xlsx", ".csv", ".tsv", ".txt")
# Beside the names in our own workbook, in any language. The first that a sheet has is used.
_OTHER_NAMES = {
    "tree_id": "treeno treenumber id 树号 编号 疫木编号 나무번호 수목번호 관리번호",
    "status": "result outcome 状态 结果 处置情况 상태 결과",
    "date": "datefelled felledon fellingdate visitdate visited day 时间 除治日期 날짜 일자",
    "crew": "team crewname 队伍 班组 施工队 작업조 작업자 팀",
    "lab_result": "lab laboratory laboratoryresult labtest pcr 检测 化验结果 검경결과 검사",
    "notes": "note remark remarks comment comments 说明 메모",
    "lat": "latitude 北纬",
    "lon": "longitude long lng 东经",
    "decided_at": "decidedat",
}


class Line(NamedTuple):
    """`cells` has the columns that we know, and `whole` is the row as it was written."""

    where: str
    cells: dict[str, str]
    whole: list[str]

    def __call__(self, column: str) -> str:
        return self.cells.get(column, "")


def read_lines(path: Path) -> list[Line]:
    if path.suffix.lower() not in SUFFIXES:
        raise LabelError(_("A sheet must be a .csv or an .xlsx file. Save it as one."))
    if path.suffix.lower() == ".xlsx":
        tables = [_lines(iter(rows)) for rows in excel_rows(path)]
    else:
        text = read_rows(path)
        found = (_lines(csv_rows(text, separator)) for separator in SEPARATORS)
        tables = [next((lines for lines in found if lines is not None), None)]
    if all(lines is None for lines in tables):
        raise LabelError(_("No row of it names the columns tree_id and status."))
    return [line for lines in tables for line in lines or []]


def _lines(rows: Iterator[Row]) -> list[Line] | None:
    """The rows under the first one that says which tree, and what of it."""
    for top, header in islice(rows, HEADER_WITHIN_ROWS):
        names = list(map(_column_key, header))
        found = {
            column: next(name for name in known if name in names)
            for column, known in _names().items()
            if set(known) & set(names)
        }
        if found.keys() & {"tree_id", "lat", "lat_gcj02", "northing"} and found.keys() & {
            "status",
            "lab_result",
        }:
            for column in (column for column, name in found.items() if names.count(name) > 1):
                raise LabelError(
                    _("{row}: two columns are named {name}. Remove one.", row=top, name=_(column))
                )
            places = {column: names.index(name) for column, name in found.items()}
            return limited(
                Line(where, {column: row[at] for column, at in places.items() if at < len(row)}, row)
                for where, row in rows
                if row != header and is_data(row)
            )
    return None


def _column_key(name: str) -> str:
    """`key` leaves out what is in brackets, and "latitude (GCJ-02)" must not become "latitude"."""
    plain, marks = re.subn(r"gcj[-_ ]?0?2", "", name, flags=re.IGNORECASE)
    return key(plain) + "gcj02" * bool(marks)


@cache
def _names() -> dict[str, list[str]]:
    names = {
        column: [*map(_column_key, translations(column)), *_OTHER_NAMES.get(column, "").split()]
        for column in [*LISTED_COLUMNS, *BLANK_COLUMNS, "decided_at"]
    }
    return names | {f"{axis}_gcj02": [f"{name}gcj02" for name in names[axis]] for axis in ("lat", "lon")}
