"""Tables of scores for people. Files hold shares of 1; the terminal and pages show percent."""

import io
from pathlib import Path

import pandas as pd
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from pwd_pipeline.files import atomic
from pwd_pipeline.outputs.csv_file import read_csv, write_csv

PERCENT = {
    "precision": "precision",
    "recall": "recall",
    "f1": "F1",
    "map50": "mAP50",
    "map50_sd": "sd",
    "map50_95": "mAP50-95",
    "tree_ap": "tree AP",
    "difference": "mAP50 gain",
    "low": "from",
    "high": "to",
    "paper_map50": "paper's mAP50",
}
DECIMALS = {
    "gflops": ("GFLOPs", 1),
    "size_mb": ("MB", 1),
    "fps": ("FPS", 1),
    "mean": ("mean", 3),
    "sd": ("sd", 3),
}
NAMES = ["model", "detector", "variant", "against", "switch", "index", "stage", "verdict"]
AS_THEY_ARE = {*NAMES, "trees", "finds"} - {"against"}


def readable(table: pd.DataFrame) -> pd.DataFrame:
    """The columns that matter most, as text under their usual names. Empty columns are left out."""
    shown = {}
    for name, column in table.replace("", None).dropna(axis=1, how="all").items():
        if name in PERCENT:
            shown[PERCENT[name]] = (100 * column).map("{:.1f}".format, na_action="ignore")
        elif name in DECIMALS:
            title, decimals = DECIMALS[name]
            shown[title] = column.map(f"{{:.{decimals}f}}".format, na_action="ignore")
        elif name == "parameters":
            shown[name] = (column / 1e6).map("{:.2f} M".format, na_action="ignore")
        elif name in AS_THEY_ARE:
            shown[name] = column.map(str, na_action="ignore")
    return pd.DataFrame(shown).fillna("")


def as_text(table: pd.DataFrame) -> str:
    """Aligned for a terminal. No line is cut to fit."""
    shown = readable(table)
    columns = [Column(Text(name), justify="right" if place else "left") for place, name in enumerate(shown)]
    aligned, text = Table(*columns, box=None, pad_edge=False), io.StringIO()
    for row in shown.to_numpy().tolist():
        aligned.add_row(*map(Text, row))
    Console(file=text, width=10_000, color_system=None).print(aligned)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())


def write_table(table: pd.DataFrame, path: Path) -> None:
    with atomic(path) as draft:
        write_csv(draft, table.round(10))


def read_table(path: Path) -> pd.DataFrame:
    return read_csv(path, NAMES)
