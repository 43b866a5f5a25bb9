"""Dates as crews write them, and as spreadsheets save them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta

from dateutil import parser

from pwd_pipeline.labels.text import fold

_ORDERS = {"ymd": (0, 1, 2), "dmy": (2, 1, 0), "mdy": (2, 0, 1)}
_TIME = re.compile(r"[ t]\d{1,2}:\d\d.*")
_THREE_NUMBERS = re.compile(
    r"(\d{1,4}) ?[-/.年년 ] ?(\d{1,2}) ?[-/.月월 ] ?(\d{1,4}) ?[.日号일]?|(20\d\d)(\d\d)(\d\d)"
)
_EXCEL_DAY_0 = date(1899, 12, 30)
_YEARS = range(2000, 2100)
# A year of two digits is believed only this near to today.
_NEAR_YEARS = 3


def read_dates(texts: Iterable[str]) -> dict[str, set[date]]:
    """For each text, the days that it can mean. 25/03/2027 settles that 04/03/2027 is in March too."""
    readings = {text: _readings(_TIME.sub("", fold(text[:60]))) for text in set(texts)}
    settled = {order for each in readings.values() if len(each) == 1 for order in each} - {""}
    return {
        text: {day for order, day in each.items() if order in settled} or set(each.values())
        for text, each in readings.items()
    }


def _readings(text: str) -> dict[str, date]:
    """By the order of year, month and day. The key is empty where the spelling leaves no choice."""
    days = {}
    if match := _THREE_NUMBERS.fullmatch(text):
        parts = list(filter(None, match.groups()))
        orders = {"": _ORDERS["ymd"]} if len(parts[0]) == 4 or re.search("[年년]", text) else _ORDERS
        for name, order in orders.items():
            year, month, day = (int(parts[place]) for place in order)
            if year in _YEARS or abs(2000 + year - date.today().year) <= _NEAR_YEARS:
                with suppress(ValueError):
                    days[name] = date(2000 + year % 100, month, day)
    elif re.fullmatch(r"[4-6]\d{4}(\.\d+)?", text):
        days[""] = _EXCEL_DAY_0 + timedelta(int(text[:5]))
    elif re.search("[a-z]{3}", text):
        with suppress(ValueError, OverflowError):
            # Two defaults give one day only if the text names all of it.
            (named,) = {
                parser.parse(text, default=datetime(2001 + n, n, n), dayfirst=True).date() for n in (1, 3)
            }
            days[""] = named
    return days
