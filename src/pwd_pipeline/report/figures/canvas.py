"""What all figures share: one look, and users' names drawn as they are."""

import functools
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib import font_manager
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

LOOK: dict[Any, Any] = {
    "font.size": 9,
    "text.parse_math": False,
    "figure.dpi": 120,
    "figure.constrained_layout.use": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
}
# Chinese, Japanese and Korean fonts that come with Windows, macOS and Linux.
CJK_FONTS = [
    *["Microsoft YaHei", "SimHei", "Malgun Gothic", "Yu Gothic"],
    *["PingFang SC", "Hiragino Sans GB", "Apple SD Gothic Neo", "Arial Unicode MS"],
    *["Noto Sans CJK SC", "Noto Sans CJK JP", "WenQuanYi Zen Hei", "WenQuanYi Micro Hei", "NanumGothic"],
]


def picture[**P](draw: Callable[P, Figure]) -> Callable[P, np.ndarray]:
    """Turn a function that builds a figure into one that returns its pixels."""

    @functools.wraps(draw)
    def render(*args: P.args, **kwargs: P.kwargs) -> np.ndarray:
        with mpl.rc_context(LOOK), mpl.rc_context({"font.family": fonts()}):
            canvas = FigureCanvasAgg(draw(*args, **kwargs))
            canvas.draw()
        return np.asarray(canvas.buffer_rgba())[..., :3].copy()

    return render


def legible(names: Sequence[str], kind: str = "stage") -> list[str]:
    """A name that no installed font can draw is replaced by its place in the list, such as "stage 2"."""
    return [
        name if set(map(ord, name)) <= drawable() else f"{kind} {place}"
        for place, name in enumerate(names, 1)
    ]


def footnote(figure: Figure, notes: Sequence[str]) -> None:
    width = int(figure.get_figwidth() * 17)
    lines = [
        textwrap.fill("".join(c if ord(c) in drawable() else "?" for c in note), width) for note in notes
    ]
    if lines:
        figure.supxlabel("\n".join(lines), fontsize=7, color="0.35", x=0.01, ha="left")


@functools.cache
def fonts() -> list[str]:
    installed = set(font_manager.get_font_names())
    return ["DejaVu Sans", *(name for name in CJK_FONTS if name in installed)]


@functools.cache
def drawable() -> set[int]:
    files = (font_manager.findfont(font_manager.FontProperties(family=[name])) for name in fonts())
    return {code for file in files for code in font_manager.get_font(file).get_charmap()}
