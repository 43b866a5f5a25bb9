"""The crews' list as an Excel workbook, with blank columns that `pwd-pipeline import` reads back."""

import io
from pathlib import Path
from typing import Any

import pandas as pd

from pwd_pipeline.language import _
from pwd_pipeline.outputs.csv_file import values
from pwd_pipeline.words import (
    BLANK_COLUMNS,
    CREW_WORDS,
    LAB_RESULTS,
    LISTED_COLUMNS,
    STATUS_NAMES,
    stage_name,
)

_WIDTHS = {"no": 7, "crown_m": 10, "listed_as": 20, "status": 15, "source": 24, "notes": 30}
_USUAL_WIDTH = 13
_DEGREES = dict.fromkeys(["lat", "lon", "lat_gcj02", "lon_gcj02"], "0.000000")
_FORMATS = _DEGREES | {"date": "yyyy-mm-dd", "crew": "@", "notes": "@"}
# Rows under the list, for trees that a crew finds.
_SPARE_ROWS = 200
_MOST_PAGE_BREAKS = 1000


def write_workbook(trees: pd.DataFrame, path: Path) -> None:
    import xlsxwriter

    table = _as_shown(trees)
    names = [*table.columns, *BLANK_COLUMNS]
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(content := io.BytesIO(), options) as book:
        book.set_properties({"title": _("Trees for crews"), "keywords": "pwd-pipeline"})
        sheet = book.add_worksheet(_("Trees"))
        for column, name in enumerate(names):
            blank = name in BLANK_COLUMNS
            cells = {"num_format": _FORMATS.get(name, "General"), "align": "left", "bold": name == "tree_id"}
            sheet.set_column(column, column, _WIDTHS.get(name, _USUAL_WIDTH), book.add_format(cells))
            heading = {"bold": True, "bg_color": "#fff3c4" if blank else "#dfe9e2", "text_wrap": True}
            sheet.write_string(0, column, _(name), book.add_format(heading))
            sheet.write_column(1, column, [] if blank else values(table[name]))
        for name, words in {"status": list(CREW_WORDS), "lab_result": LAB_RESULTS}.items():
            choice = {"validate": "list", "source": list(map(_, words)), "show_error": False}
            sheet.data_validation(1, names.index(name), len(table) + _SPARE_ROWS, names.index(name), choice)
        sheet.freeze_panes(1, names.index("tree_id") + 1)
        sheet.autofilter(0, 0, len(table), len(names) - 1)
        _lay_out_pages(sheet, table)
        help_sheet = book.add_worksheet(_("How to fill in"))
        help_sheet.set_column(0, 0, 85, book.add_format({"text_wrap": True, "valign": "top"}))
        help_sheet.write_column(0, 0, _instructions("lat_gcj02" in table))
    path.write_bytes(content.getbuffer())


def _as_shown(trees: pd.DataFrame) -> pd.DataFrame:
    """A camera's position would send a crew to the wrong place, so such a tree gets its photo's name."""
    placed = trees["position"] == "crown"
    shown = trees.assign(
        stage=trees["stage"].map({stage: stage_name(stage) for stage in trees["stage"].unique()}),
        listed_as=trees["status"].map({status: _(name) for status, name in STATUS_NAMES.items()}),
        **trees.filter([*_DEGREES, "easting", "northing"]).where(placed, axis=0),
    )
    return shown.filter([name for name in LISTED_COLUMNS if name != "source" or not placed.all()])


def _lay_out_pages(sheet: Any, table: pd.DataFrame) -> None:
    sheet.set_default_row(24)  # room to write
    sheet.set_paper(9)  # A4
    sheet.set_landscape()
    sheet.set_margins(0.4, 0.4, 0.5, 0.6)
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)
    sheet.hide_gridlines(0)
    sheet.set_footer("&C&P / &N")
    if "compartment" in table:
        starts = table.index[table["compartment"] != table["compartment"].shift()][1:]
        sheet.set_h_pagebreaks((starts + 1).tolist()[:_MOST_PAGE_BREAKS])


def _instructions(gcj02: bool) -> list[str]:
    return [
        _("Fill in the yellow columns. Leave a row empty if you did not get to its tree."),
        _("Status: felled, not found, still standing or not sick."),
        _("Date: the day of your visit, with the year first, such as 2027-03-04."),
        _("Laboratory result: positive, negative or pending. Only this result proves the nematode."),
        _("For a sick tree that is not listed, add a row with its latitude and longitude, and no id."),
        _("Latitude and longitude are in WGS84, as a GPS receiver shows them."),
        *[_("The GCJ-02 columns are only for Chinese phone maps. Never enter them in a GPS receiver.")]
        * gcj02,
    ]
