"""The pictures by which a model is judged. The tables are those of `evaluation.metrics`."""

from collections.abc import Sequence

import cv2
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from pwd_pipeline.boxes import XYXY, centres, sizes
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.report.figures.canvas import footnote, legible, picture
from pwd_pipeline.report.figures.tables import PERCENT

GALLERY_COLUMNS = 8
OUTCOMES = {
    "hit": ("Hits", "#00e676"),
    "miss": ("Misses", "#ffea00"),
    "false alarm": ("False alarms", "#00e5ff"),
}


@picture
def loss_curves(history: pd.DataFrame, chosen_epoch: int) -> Figure:
    figure = Figure((9, 3.6))
    losses, validation = figure.subplots(1, 2)
    for name, column in history.filter(like="_loss").items():
        if column.any():  # the light head has no distribution loss
            losses.plot(history["step"], column, ".-", label=str(name).removesuffix("_loss"))
    for name, column in history.filter(["tree_ap", "map50", "map50_95", "recall"]).items():
        validation.plot(history["step"], 100 * column, ".-", label=PERCENT[str(name)])
    validation.axvline(
        history["step"].iloc[chosen_epoch - 1], color="0.6", linestyle=":", label="saved model"
    )
    losses.set(title="Training loss", xlabel="Step", ylim=(0, None))
    validation.set(title="Validation", xlabel="Step", ylabel="%", ylim=(0, 100))
    for axes in (losses, validation):
        axes.legend(frameon=False)
    return figure


@picture
def precision_recall(
    curves: pd.DataFrame, scores: pd.DataFrame, stages: Sequence[str], notes: Sequence[str]
) -> Figure:
    figure = Figure((6.5, 5))
    axes, by_stage = figure.subplots(), scores.set_index("stage")
    for stage, name in zip(stages, legible(stages), strict=True):
        if stage in curves:
            row = by_stage.loc[stage]
            (line,) = axes.plot(
                100 * curves.index, 100 * curves[stage], label=f" {name}: AP50 {100 * row.map50:.1f}"
            )
            axes.plot(100 * row.recall, 100 * row.precision, "o", color=line.get_color(), clip_on=False)
    axes.set(xlabel="Recall, %", ylabel="Precision, %", xlim=(0, 101), ylim=(0, 101))
    axes.set_title("Precision and recall; dots mark the working threshold")
    if len(curves.columns):
        axes.legend(loc="lower left")
    footnote(figure, notes)
    return figure


@picture
def confusion_matrix(counts: pd.DataFrame, notes: Sequence[str]) -> Figure:
    side = 3.5 + 0.5 * len(counts)
    figure = Figure((side + 0.5, side))
    axes, stages = figure.subplots(), legible(counts.index[:-1].tolist())
    values = counts.to_numpy()
    axes.imshow(values, cmap="Blues", vmin=0)
    for (row, column), count in np.ndenumerate(values):
        if (row, column) != (len(stages), len(stages)):
            colour = "white" if count > values.max() / 2 else "black"
            axes.text(column, row, str(count), ha="center", va="center", color=colour)
    axes.set_xticks(range(len(counts)), [*stages, "missed"], rotation=30, ha="right")
    axes.set_yticks(range(len(counts)), [*stages, "no tree"])
    axes.set(title="Trees at the working threshold", xlabel="Found as", ylabel="Labelled as")
    footnote(figure, notes)
    return figure


@picture
def gallery(outcomes: pd.DataFrame, prepared: Prepared) -> Figure:
    """A row for each outcome, sampled evenly from the highest score to the lowest."""
    figure = Figure((1.5 * GALLERY_COLUMNS, 5.8))
    names = dict(zip(prepared.info.stages, legible(prepared.info.stages), strict=True))
    files = dict(zip(prepared.tiles["tile_id"], prepared.tiles["file"], strict=True))
    for band, (outcome, (title, colour)) in zip(
        figure.subfigures(3, squeeze=False)[:, 0], OUTCOMES.items(), strict=True
    ):
        rows = outcomes[outcomes["outcome"] == outcome]
        shown = rows.iloc[np.linspace(0, len(rows) - 1, min(len(rows), GALLERY_COLUMNS)).astype(int)]
        band.suptitle(f"{title}: {len(shown)} of {len(rows):,}", x=0.005, ha="left", fontweight="bold")
        panels = band.subplots(1, GALLERY_COLUMNS)
        for axes in panels:
            axes.set_axis_off()
        for axes, (_, row) in zip(panels, shown.iterrows(), strict=False):
            _crown(axes, prepared.pixels(files[row["tile_id"]]), row[XYXY].to_numpy(float), colour)
            axes.set_title(_caption(row, names), fontsize=8)
    return figure


def _caption(row: pd.Series, names: dict[str, str]) -> str:
    if row["outcome"] == "miss":
        return names[row["true_stage"]]
    wrong = row["outcome"] == "hit" and row["true_stage"] != row["stage"]
    return f"{names[row['stage']]} {row['score']:.2f}" + (
        f" (is {names[row['true_stage']]})" if wrong else ""
    )


def _crown(axes: Axes, tile: np.ndarray, xyxy: np.ndarray, colour: str) -> None:
    side = max(48, round(2.5 * sizes(xyxy).max()))
    corner = np.round(centres(xyxy) - side / 2)
    axes.imshow(cv2.warpAffine(tile, np.column_stack([np.eye(2), -corner]), (side, side)))
    axes.add_patch(Rectangle(xyxy[:2] - corner - 0.5, *sizes(xyxy), fill=False, edgecolor=colour))
