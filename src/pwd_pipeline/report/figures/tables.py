"""Tables of scores for people. Files hold shares of 1; the terminal and pages show percent."""

from pathlib import Path

import pandas as pd
from rich.cells import cell_len

from pwd_pipeline.files import atomic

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
NAMES = ["detector", "variant", "against", "switch", "index", "stage", "verdict"]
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
    """Aligned for a terminal, where a Chinese character is two cells wide. No line is cut to fit."""
    shown = readable(table)
    rows = [list(shown.columns), *shown.to_numpy().tolist()]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        lines.append("  ".join([row[0] + gaps[0], *map(str.__add__, gaps[1:], row[1:])]).rstrip())
    return "\n".join(lines)


def write_csv(table: pd.DataFrame, path: Path) -> None:
    """An apostrophe goes before text that a spreadsheet would run as a formula."""
    with atomic(path) as draft:
        table.replace(r"^([=+\-@\t\r'])", r"'\1", regex=True).to_csv(
            draft, index=False, encoding="utf-8", float_format="%.10g"
        )


def read_csv(path: Path) -> pd.DataFrame:
    """What `write_csv` wrote. A stage named 1 or NA stays that text."""
    table = pd.read_csv(path, dtype=dict.fromkeys(NAMES, str), keep_default_na=False, na_values=[""])
    return table.replace("^'", "", regex=True)
