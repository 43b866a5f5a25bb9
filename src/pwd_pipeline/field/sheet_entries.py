"""What each row of a crew's sheet says, checked and in our own words."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from pwd_pipeline.errors import UserError
from pwd_pipeline.field.dates import read_dates
from pwd_pipeline.field.gcj02 import from_gcj02
from pwd_pipeline.field.sheet_file import Line
from pwd_pipeline.files import fingerprint
from pwd_pipeline.imagery.georeference import WGS84, parse_crs, reproject
from pwd_pipeline.labels.columns import key
from pwd_pipeline.labels.records import LabelError
from pwd_pipeline.labels.table import degrees
from pwd_pipeline.labels.text import fold, number, quote
from pwd_pipeline.language import _, translations
from pwd_pipeline.words import CREW_WORDS, LAB_RESULTS, STATUS_NAMES

# Beside those of our workbook and our page, in any language. An empty status says that nobody has judged.
_OTHER_WORDS = {
    "felled": "cut cutdown removed 伐除 已砍伐 砍伐 已除治 已清理 벌채 제거 제거완료 방제완료",
    "not_found": "missing 没找到 找不到 未发现 못찾음 미발견",
    "confirmed": "confirmed standing notfelled new 未伐除 未砍伐 未除治 仍在 新增 미벌채 입목 신규",
    "rejected": "healthy falsealarm 健康 误报 건강 오탐",
    "": "weak",
}
_OTHER_RESULTS = {
    "positive": "pos detected infected yes 检出 有线虫 감염 검출",
    "negative": "neg notdetected notinfected no 未检出 无线虫 미감염 불검출",
    "pending": "sampled sent waiting 送检 已送检 已取样 검사중 의뢰",
    "": "na none nottested 未检测 未送检 미검사",
}
_NEW = {"", "new", "新增", "신규"}


@dataclass(frozen=True)
class Entry:
    """A new tree has no `tree_id`. `report` has those of the `REPORT_FIELDS` that are filled in.

    In a list that we exported, `exported` is the time beside the status. `digest` is the whole row's.
    """

    where: str
    tree_id: str
    status: str
    report: dict[str, str]
    lonlat: tuple[float, float] | None
    stage: str
    exported: str | None
    as_we_spell_it: bool
    digest: str


def read_entries(lines: list[Line], problems: list[str]) -> list[Entry]:
    """Adds a message to `problems` for each row that cannot be read."""
    dates = read_dates(line("date") for line in lines)
    # A dash also stands for an empty cell, so it is a result only beside a plus sign.
    signs = {
        "+": "positive",
        "-": "negative" if any(fold(line("lab_result")) == "+" for line in lines) else "",
    }
    crs, entries = next(filter(None, (line("crs") for line in lines)), ""), []
    for line in lines:
        try:
            tree_id = "" if fold(line("tree_id")) in _NEW else fold(line("tree_id")).upper()
            report = {
                "lab_result": _lab_result(line, signs),
                "date": _date(line, sorted(map(str, dates[line("date")]))),
                **{name: line(name) for name in ("crew", "notes")},
            }
            status, lonlat = _status(line), _lonlat(line, crs, needed=not tree_id)
        except LabelError as error:
            problems.append(str(error))
            continue
        if tree_id or lonlat or status or any(report.values()):
            exported = line.cells.get("decided_at"), key(line("status")) == key(status)
            filled = {name: value for name, value in report.items() if value}
            digest = fingerprint(line.whole) if filled or lonlat else ""
            entries.append(
                Entry(line.where, tree_id, status, filled, lonlat, line("stage"), *exported, digest)
            )
    return entries


@cache
def _statuses() -> dict[str, str]:
    ours = CREW_WORDS | {name: status for status, name in STATUS_NAMES.items()}
    words = {key(text): status for word, status in ours.items() for text in translations(word)}
    words = {word: "" if status in ("suspect", "weak") else status for word, status in words.items()}
    return words | {word: status for status, more in _OTHER_WORDS.items() for word in more.split()}


@cache
def _results() -> dict[str, str]:
    words = {key(text): result for result in LAB_RESULTS for text in translations(result)}
    return words | {word: result for result, more in _OTHER_RESULTS.items() for word in more.split()}


def _status(line: Line) -> str:
    if not line("status"):
        return ""
    if (status := _statuses().get(key(line("status")))) is None:
        raise LabelError(
            _(
                "{row}: {word} is not a status. Write felled, not found, still standing or not sick.",
                row=line.where,
                word=quote(line("status")),
            )
        )
    return status


def _lab_result(line: Line, signs: dict[str, str]) -> str:
    typed = fold(line("lab_result"))
    if (result := signs.get(typed, _results().get(key(typed)) if typed else "")) is None:
        raise LabelError(
            _(
                "{row}: {word} is not a laboratory result. Write positive, negative or pending.",
                row=line.where,
                word=quote(line("lab_result")),
            )
        )
    return result


def _date(line: Line, days: list[str]) -> str:
    if len(days) == 1 or line("date") in ("", "-"):
        return "".join(days)
    where = {"row": line.where, "date": quote(line("date"))}
    if not days:
        raise LabelError(_("{row}: {date} is not a whole date. Write it as 2027-03-04.", **where))
    raise LabelError(
        _(
            "{row}: the date {date} can be {one} or {other}. Write the year first.",
            one=days[0],
            other=days[1],
            **where,
        )
    )


def _lonlat(line: Line, crs: str, needed: bool) -> tuple[float, float] | None:
    """Beside an id, a place only shows whether the sheet is of this site, so it need not be readable."""
    try:
        if line("lat") or line("lon"):
            place = [[degrees(line(axis), line.where, True) for axis in ("lon", "lat")]]
        elif needed and (line("lat_gcj02") or line("lon_gcj02")):
            shifted = [degrees(line(axis), line.where, True) for axis in ("lon_gcj02", "lat_gcj02")]
            place = from_gcj02(np.array([shifted])).tolist()
        elif needed and crs and (line("easting") or line("northing")):
            xy = np.array(
                [number(line(axis).replace(",", "."), line.where) for axis in ("easting", "northing")]
            )
            place = reproject(xy, parse_crs(crs, f"{line.where}: {quote(crs)}").to_wkt(), WGS84).tolist()
        else:
            return None
    except (LabelError, UserError) as error:
        if needed:
            raise LabelError(str(error)) from error
        return None
    return place[0][0], place[0][1]
