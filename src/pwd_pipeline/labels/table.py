"""Tables of boxes or points: CSV and Excel, as people type and export them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePath

import shapely

from pwd_pipeline.imagery.find import SUFFIXES
from pwd_pipeline.imagery.georeference import WGS84
from pwd_pipeline.labels.columns import find_roles, refuse_our_output, require_stage_column
from pwd_pipeline.labels.records import MAX_COLUMNS, Label, LabelError, Layer, NotLabels, Sheet, limited
from pwd_pipeline.labels.rows import HEADER_WITHIN_ROWS, SEPARATORS, Row, csv_rows, excel_rows, is_data
from pwd_pipeline.labels.splits import split_named
from pwd_pipeline.labels.text import fold, number, quote
from pwd_pipeline.labels.vector import make_layer

_BOX, _LONLAT, _XY, _WKT = ("xmin", "ymin", "xmax", "ymax"), ("lon", "lat"), ("x", "y"), ("wkt",)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([., '])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_DECIMAL_COMMA = re.compile(r"[-+]?[\d. ]*,\d+")
_TICK = "['\N{PRIME}\N{RIGHT SINGLE QUOTATION MARK}]"
_DEGREES = re.compile(
    rf"([nsew]?) ?([\d.]+) ?(?:[°o度] ?(?:([\d.]+) ?(?:{_TICK}|分) ?)?"
    rf'(?:([\d.]+) ?(?:{_TICK}{{2}}|["”秒]) ?)?)?([nsew]?)'
)
_WANTED = "xmin, ymin, xmax, ymax; or x, y; or lon, lat"


@dataclass
class Table:
    """The rows under a header that names coordinates. `axes` are the roles of those columns."""

    places: list[str]
    columns: dict[str, list[str]]
    roles: dict[str, str]
    axes: tuple[str, ...]

    def cells(self, role: str) -> list[str]:
        return self.columns[self.roles[role]] if role in self.roles else [""] * len(self.places)

    @cached_property
    def outlines(self) -> list[list[float]]:
        """Each row's x, y or its two corners; empty for a row that has no coordinates."""
        rows = list(zip(*map(self.cells, self.axes), strict=True))
        commas = any(
            _DECIMAL_COMMA.fullmatch(cell) and not _GROUPED.fullmatch(cell) for row in rows for cell in row
        )
        read = degrees if self.axes == _LONLAT else _coordinate
        return [
            [read(cell, where, commas) for cell in row] if any(row) else []
            for where, row in zip(self.places, rows, strict=True)
        ]


def parse_csv(text: str) -> Table:
    """The separator is the one that reveals a header."""
    faults = []
    for separator in SEPARATORS:
        try:
            if table := _find_table(csv_rows(text, separator)):
                return table
        except PartHeader as fault:
            faults.append(fault)
    raise faults[0] if faults else NotLabels(f"No row of it names the columns {_WANTED}.")


def parse_excel(path: Path) -> list[Table]:
    tables = list(filter(None, map(_find_table, excel_rows(path))))
    if not tables:
        raise NotLabels(f"No row of it names the columns {_WANTED}.")
    return tables


class PartHeader(LabelError):
    pass


def _find_table(rows: Iterable[Row]) -> Table | None:
    filled = iter(rows)
    for where, header in islice(filled, HEADER_WITHIN_ROWS):
        roles = find_roles(header[:MAX_COLUMNS])
        refuse_our_output(dict.fromkeys(header[:MAX_COLUMNS], ()))
        boxes_first = (_BOX, _LONLAT, _XY, _WKT) if "image" in roles else (_LONLAT, _BOX, _XY, _WKT)
        axes = next((axes for axes in boxes_first if roles.keys() >= set(axes)), None)
        if axes == _XY and "width" in roles and "image" in roles:
            raise PartHeader(
                f"{where}: x and y could be a box's centre or its corner. Give {', '.join(_BOX)}."
            )
        if axes:
            table = _table(where, header, limited(filled), roles, axes)
            refuse_our_output(table.columns)
            return table
        if len(roles.keys() & {*_BOX, *_LONLAT, *_XY, "stage"}) > 1:
            refuse_our_output(
                dict(zip(header, zip(*(row for _, row in islice(filled, 200)), strict=False), strict=False))
            )
            raise PartHeader(f"{where}: a column is missing. The header needs {_WANTED}.")
    return None


def _table(
    top: str, header: list[str], rows: list[Row], roles: dict[str, str], axes: tuple[str, ...]
) -> Table:
    if len(header) > MAX_COLUMNS:
        raise LabelError(f"It has more than {MAX_COLUMNS} columns, which is the limit. Remove some.")
    names = [fold(name) for name in header]
    if twice := [name for name in roles.values() if names.count(fold(name)) > 1]:
        raise LabelError(f"{top}: two columns are named {twice[0]}. Remove one.")
    rows = [row for row in rows if row[1] != header and is_data(row[1])]
    for where, cells in rows:
        if any(cells[len(header) :]):
            raise LabelError(
                f"{where}: it has more cells than the header. Put quotes around a cell with a comma."
            )
    columns = {
        name: [cells[i] if i < len(cells) else "" for _, cells in rows]
        for i, name in enumerate(header)
        if name
    }
    return Table([where for where, _ in rows], columns, roles, axes)


def _coordinate(cell: str, where: str, decimal_commas: bool) -> float:
    if not cell.replace(".", "", 1).isdecimal():
        cell = fold(cell).replace("\N{MINUS SIGN}", "-")
    if _GROUPED.fullmatch(cell) and ("." if decimal_commas else ",") in cell:
        raise LabelError(
            f"{where}: {quote(cell)} could be thousands or decimals. Write it as 1234 or 1.2340."
        )
    if not _GROUPED.fullmatch(cell) and (thousands := _THOUSANDS.fullmatch(cell)):
        return number(cell.replace(thousands[1], "").replace(",", "."), where)
    return number(cell.replace(",", ".") if decimal_commas else cell, where)


def degrees(cell: str, where: str, _: bool) -> float:
    """Decimal degrees, or degrees, minutes and seconds, with or without a compass letter."""
    cell = fold(cell).replace(",", ".").replace("\N{MINUS SIGN}", "-")
    match = _DEGREES.fullmatch(cell.removeprefix("-")[:40])
    if not match:
        return number(cell, where)
    value = sum(number(part or 0, where) / 60**place for place, part in enumerate(match.groups()[1:4]))
    return -value if cell.startswith("-") or (match[1] or match[5]) in ("s", "w") else value


def read_table(
    table: Table, name: str, stage_column: str | None, on_the_map: Callable[[Layer], bool]
) -> list[Layer] | list[Sheet]:
    """Bare x and y are map coordinates where `on_the_map` finds that they land on a mosaic, else pixels."""
    images = table.cells("image")
    if table.axes == _LONLAT and "stage" not in table.roles and _lists_photos(table):
        raise NotLabels(
            "It looks like a list of camera positions. If these are trees, give it a stage column."
        )
    axes = [table.roles[axis] for axis in table.axes]
    attributes = {name: cells for name, cells in table.columns.items() if name not in axes}
    layer = make_layer(
        name, WGS84 if table.axes == _LONLAT else None, _shapes(table), attributes, stage_column
    )
    if table.axes == _LONLAT or on_the_map(layer):
        return [layer]
    require_stage_column(layer.columns, stage_column)
    sheets = {} if images else {"": Sheet(None, named_after_image=True)}
    for feature, image, split in zip(layer.features, images, table.cells("split"), strict=True):
        if "image" in table.roles and not image:
            raise LabelError(f"{feature.where}: the image's name is missing. Fill it in on every row.")
        sheet = sheets.setdefault(
            image, Sheet(image or None, split=split_named(split), named_after_image=not image)
        )
        stage = feature.stage
        bounds = feature.geometry.bounds if feature.geometry else ()
        if not bounds and stage:
            raise LabelError(f"{feature.where}: the {stage} tree has no coordinates. Fill them in.")
        # DeepForest marks an image with no trees by a box of zeros.
        if feature.geometry and (any(bounds) or table.axes != _BOX):
            is_point = feature.geometry.geom_type == "Point"
            sheet.labels.append(Label.around(feature.where, stage, bounds[:2] if is_point else bounds))
    spare = [name for name in layer.columns if name not in table.roles.values()]
    return [replace(sheet, spare_columns=spare) for sheet in sheets.values()]


def _lists_photos(table: Table) -> bool:
    return any(cells and PurePath(cells[0]).suffix.lower() in SUFFIXES for cells in table.columns.values())


def _shapes(table: Table) -> list[tuple[str, shapely.Geometry | None]]:
    if table.axes != _WKT:
        make = shapely.box if table.axes == _BOX else shapely.points
        made = iter(make(*zip(*filter(None, table.outlines), strict=True)) if any(table.outlines) else [])
        return [
            (where, next(made) if xy else None)
            for where, xy in zip(table.places, table.outlines, strict=True)
        ]
    shapes = []
    for where, cell in zip(table.places, table.cells("wkt"), strict=True):
        shallow = cell.upper().count("COLLECTION") < 2
        shapes.append((where, shapely.from_wkt(cell, on_invalid="ignore") if shallow else None))
        if cell and shapes[-1][1] is None:
            raise LabelError(f"{where}: {quote(cell)} is not a point or polygon in WKT. Export it again.")
    return shapes
