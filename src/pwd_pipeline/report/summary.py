"""A survey on paper: one self-contained HTML file."""

from datetime import date
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.field.colours import stage_colours
from pwd_pipeline.field.compartments import tally
from pwd_pipeline.field.plots import estimate_lines, plot_estimate
from pwd_pipeline.field.progress import progress
from pwd_pipeline.ground import SQUARE_METRES_PER_HECTARE
from pwd_pipeline.outputs.guard import guarded
from pwd_pipeline.register.folder import reading
from pwd_pipeline.register.store import SURVEY, record_of
from pwd_pipeline.register.view import Register, on_ground
from pwd_pipeline.report.pages import template
from pwd_pipeline.report.summary_maps import Layers, summary_maps
from pwd_pipeline.statuses import STANDING, STATUSES
from pwd_pipeline.words import LAB_RESULTS


def write_summary(
    register: Register, path: Path, target: float, compartments: gpd.GeoDataFrame | None = None
) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise UserError(
            f"{path} must end in .html. Open that in a browser, and print it or save it as a PDF."
        )
    page = summary_page(register, target, compartments)
    with guarded(path) as draft:
        draft.write_text(page, encoding="utf-8")


def summary_page(register: Register, target: float, compartments: gpd.GeoDataFrame | None = None) -> str:
    """`target` is the share of the sick trees that must be found."""
    colours = stage_colours(register.stages)
    counts = register.trees.groupby(["stage", "status"]).size().unstack(fill_value=0)
    searched, good = register.own_ground, register.searched(register.ground, "good")
    standing = on_ground(register.having(STANDING))
    searched_ha = searched.area / SQUARE_METRES_PER_HECTARE
    counted = register.on_searched(standing).sum()
    table = None if compartments is None else tally(register, compartments, STANDING)
    with reading(register.folder) as store:
        done, plots = progress(register, store, compartments), plot_estimate(register, store, target)
        dates = {each.flight: record_of(each).flown for each in store.actions(SURVEY)}
    return template("summary.html").render(
        progress=done,
        flown_before=["", *dates.values()][-2],
        lab={result: int((register.trees["lab_result"] == result).sum()) for result in LAB_RESULTS},
        missed=estimate_lines(*plots),
        name=register.name,
        today=date.today(),
        record=register.record,
        warnings=register.warnings,
        colours=colours,
        counts=counts.reindex(index=list(colours), columns=list(STATUSES), fill_value=0),
        searched_ha=searched_ha or None,
        poor_ha=max(searched.area - good.area, 0) / SQUARE_METRES_PER_HECTARE,
        per_ha=counted / searched_ha if searched_ha else None,
        compartments=None if table is None else table.to_dict("records"),
        maps=summary_maps(_layers(register, standing, searched, good, compartments)) if searched_ha else [],
        uncounted=len(register.having(STANDING)) - counted,
    )


def _layers(
    register: Register,
    trees: pd.DataFrame,
    searched: shapely.Geometry,
    good: shapely.Geometry,
    compartments: gpd.GeoDataFrame | None,
) -> Layers:
    places = {str(stage): register.ground.metres(rows) for stage, rows in trees.groupby("stage")}
    if compartments is None:
        return Layers(searched, good, places, np.array([], object), np.array([], object))
    borders = register.ground.shapes(compartments.geometry.to_numpy())
    return Layers(searched, good, places, borders, compartments["compartment"].to_numpy())
