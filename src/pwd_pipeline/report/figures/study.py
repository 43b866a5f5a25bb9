"""A study's figure."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from pwd_pipeline.boxes import sizes
from pwd_pipeline.report.figures.canvas import footnote, legible, picture


@picture
def study_figure(title: str, table: pd.DataFrame, trials: pd.DataFrame, notes: Sequence[str]) -> Figure:
    """Scores; differences, where variants are compared; accuracy against resolution, where that varies."""
    panels: list[Callable[[Axes, pd.DataFrame, pd.DataFrame], None]] = [_scores]
    if table["difference"].notna().any():
        panels.append(_differences)
    if table["gsd_m"].round(4).nunique() > 1:
        panels.append(_resolution)
    figure = Figure((2 + 4 * len(panels), 2.2 + 0.35 * len(table) + 0.15 * len(notes)))
    for draw, axes in zip(panels, figure.subplots(1, len(panels), squeeze=False)[0], strict=True):
        draw(axes, table, trials)
    figure.suptitle(legible([title], "study")[0])
    footnote(figure, notes)
    return figure


def _scores(axes: Axes, table: pd.DataFrame, trials: pd.DataFrame) -> None:
    bars = axes.barh(table.index, 100 * table["map50"], 0.6, color="#9ecae1")
    axes.bar_label(bars, fmt="%.1f", label_type="center")
    rows = pd.Index(table["variant"]).get_indexer(trials["variant"])
    axes.plot(100 * trials["map50"], rows, "|", color="black", markersize=9)
    axes.set_yticks(table.index, legible(table["variant"].tolist(), "variant"))
    axes.set(
        xlabel="mAP50, %: the mean, and a stroke for each trial",
        xlim=(0, None),
        ylim=(len(table) - 0.5, -0.5),
    )


def _differences(axes: Axes, table: pd.DataFrame, _trials: pd.DataFrame) -> None:
    colours = np.select([table["low"] > 0, table["high"] < 0], ["#2c7a3f", "#c0392b"], "#808080").tolist()
    axes.axvline(0, color="0.8", zorder=0)
    axes.hlines(table.index, 100 * table["low"], 100 * table["high"], colours)
    axes.scatter(100 * table["difference"], table.index, color=colours, zorder=3)
    axes.set_yticks(table.index, table["verdict"].replace("", "reference"))
    axes.yaxis.tick_right()
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.set(xlabel="Gain in mAP50, points, with its 95% interval", ylim=(len(table) - 0.5, -0.5))


def _resolution(axes: Axes, table: pd.DataFrame, _trials: pd.DataFrame) -> None:
    ordered = table.sort_values("gsd_m")
    for column, label in {"map50": "mAP50", "tree_ap": "tree AP", "recall": "recall"}.items():
        axes.plot(ordered["gsd_m"], 100 * ordered[column], "o-", label=label)
    axes.set(xscale="log", xlabel="Metres a pixel", ylabel="%", ylim=(0, 100))
    axes.set_xticks(ordered["gsd_m"], [f"{gsd_m:.2g}" for gsd_m in ordered["gsd_m"]])
    axes.minorticks_off()
    axes.legend(frameon=False)


@picture
def index_figure(
    rgb: np.ndarray, index: np.ndarray, name: str, xyxy: np.ndarray, notes: Sequence[str]
) -> Figure:
    """The image, its vegetation index, and the finds over that index."""
    figure = Figure((13, 5))
    image, plain, found = figure.subplots(1, 3)
    image.imshow(rgb)
    low, high = np.nanquantile(index, [0.01, 0.99]) if np.isfinite(index).any() else (-1, 1)
    for axes in (plain, found):
        colours = axes.imshow(index, cmap="RdYlGn", vmin=low, vmax=high)
    for corner, size in zip(xyxy[:, :2] - 0.5, sizes(xyxy), strict=True):
        found.add_patch(Rectangle(corner, *size, fill=False, edgecolor="blue", linewidth=1.2))
    for axes, title in zip((image, plain, found), ("Image", name, "Finds"), strict=True):
        axes.set_title(title)
        axes.set_axis_off()
    figure.colorbar(colours, ax=found, shrink=0.8, label=name)
    footnote(figure, notes)
    return figure
