"""A survey on paper: one self-contained HTML file."""

import math
from datetime import date
from pathlib import Path
from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from jinja2 import Environment, PackageLoader, StrictUndefined

from pwd_pipeline.errors import UserError
from pwd_pipeline.field.colours import stage_colours
from pwd_pipeline.field.compartments import tally
from pwd_pipeline.ground import SQUARE_METRES_PER_HECTARE
from pwd_pipeline.outputs.guard import guarded
from pwd_pipeline.register.view import Register, on_ground
from pwd_pipeline.statuses import STANDING, STATUSES

_MAP_WH = np.array([1000, 620])
_MAP_MARGIN = 30
_MOST_NAMED = 60


def write_summary(register: Register, path: Path, compartments: gpd.GeoDataFrame | None = None) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise UserError(
            f"{path} must end in .html. Open that in a browser, and print it or save it as a PDF."
        )
    page = summary_page(register, compartments)
    with guarded(path) as draft:
        draft.write_text(page, encoding="utf-8")


def summary_page(register: Register, compartments: gpd.GeoDataFrame | None = None) -> str:
    colours = stage_colours(register.stages)
    counts = register.trees.groupby(["stage", "status"]).size().unstack(fill_value=0)
    searched, good = (register.searched(register.ground, quality) for quality in (None, "good"))
    standing = on_ground(register.having(STANDING))
    searched_ha = searched.area / SQUARE_METRES_PER_HECTARE
    table = None if compartments is None else tally(register, compartments, STANDING)
    templates = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)
    templates.filters["figure"] = _figure
    return templates.get_template("summary.html").render(
        name=register.name,
        today=date.today(),
        record=register.record,
        warnings=register.warnings,
        colours=colours,
        counts=counts.reindex(index=list(colours), columns=list(STATUSES), fill_value=0),
        searched_ha=searched_ha or None,
        poor_ha=max(searched.area - good.area, 0) / SQUARE_METRES_PER_HECTARE,
        per_ha=register.on_searched(standing).sum() / searched_ha if searched_ha else None,
        compartments=None if table is None else table.to_dict("records"),
        map=_map(register, standing, searched, good, compartments) if searched_ha else None,
    )


def _figure(value: float | None, digits: int = 0) -> str:
    return "\N{EN DASH}" if pd.isna(value) else f"{value:,.{digits}f}"


def _map(
    register: Register,
    trees: pd.DataFrame,
    searched: shapely.Geometry,
    good: shapely.Geometry,
    compartments: gpd.GeoDataFrame | None,
) -> dict[str, Any]:
    """SVG paths, north up, fitted to the ground searched and the trees."""
    shown_m = np.vstack([np.reshape(searched.bounds, (2, 2)), register.ground.metres(trees)])
    low, high = shown_m.min(axis=0), shown_m.max(axis=0)
    scale = ((_MAP_WH - 2 * _MAP_MARGIN) / (high - low)).min()

    def to_page(xy_m: np.ndarray) -> np.ndarray:
        return (xy_m - (low + high) / 2) * [scale, -scale] + _MAP_WH / 2

    def on_page(shapes: Any) -> np.ndarray:
        return shapely.clip_by_rect(shapely.transform(shapes, to_page), -9, -9, *(_MAP_WH + 9))

    borders, names = np.array([], object), []
    if compartments is not None:
        borders = on_page(register.ground.shapes(compartments.geometry.to_numpy()))
        shown = ~shapely.is_empty(borders)
        if shown.sum() <= _MOST_NAMED:
            middles = shapely.get_coordinates(shapely.point_on_surface(borders[shown])).round().tolist()
            names = list(zip(compartments["compartment"][shown], middles, strict=True))
    dots = {
        stage: np.unique(to_page(register.ground.metres(rows)).round().astype(int), axis=0).tolist()
        for stage, rows in trees.groupby("stage")
    }
    bar_m = 10 ** math.floor(math.log10(250 / scale))
    return {
        "size": _MAP_WH.tolist(),
        "searched": _path(on_page([searched])),
        "good": _path(on_page([good])),
        "borders": _path(borders),
        "names": names,
        "dots": {stage: "".join(f"M{x} {y}h0" for x, y in points) for stage, points in dots.items()},
        "dot": float(np.clip(180 / math.sqrt(len(trees) + 1), 1.2, 8)),
        "bar": (bar_m, bar_m * scale),
    }


def _path(shapes: np.ndarray) -> str:
    rings = shapely.get_rings(shapely.get_parts(shapely.simplify(shapes, 0.3)))
    outlines = (shapely.get_coordinates(ring).tolist() for ring in rings)
    return "".join("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z" for points in outlines)
