"""How well a model finds sick trees in forests that it never saw, in poor light, and in an outbreak.

    python benchmarks/starter.py [--model MODEL] [--shared ../shared]

Every figure comes from the `trees.csv` and `weak_finds.csv` of `pwd-pipeline survey`. The changes of light,
the clumps and the dead stands are made up, from real photos.
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import pandas as pd

from pwd_pipeline.boxes import XYXY, centres, sizes
from pwd_pipeline.defaults import defaults
from pwd_pipeline.evaluation.matching import ranked
from pwd_pipeline.evaluation.metrics import precision_curve, tree_counts, tree_hits
from pwd_pipeline.labels.region import read_region
from pwd_pipeline.starter import MODEL
from pwd_pipeline.starter.settings import StarterSettings
from pwd_pipeline.starter.sources import read_source

Photo = tuple[np.ndarray, np.ndarray]  # RGB, and the boxes of its sick trees
NO_TREES = np.zeros((0, 4))
# The gain and the offset of each change of light.
LIGHTS = {
    **{
        f"{name} x {gain}": (np.where(np.arange(3) == channel, gain, 1), 0)
        for channel, name in enumerate(["red", "green", "blue"])
        for gain in (0.85, 1.15)
    },
    "green x 1.1, red and blue x 0.9": (np.array([0.9, 1.1, 0.9]), 0),
    "50% haze": (0.5, 0.5 * 220),
    "0.4 of the light": (0.4, 0),
}
BEYOND = {
    "70% haze": (0.3, 0.7 * 220),
    "85% haze": (0.15, 0.85 * 220),
    "0.2 of the light": (0.2, 0),
    "0.1 of the light": (0.1, 0),
    "green x 0.7": (np.array([1, 0.7, 1]), 0),
    "green x 0.5": (np.array([1, 0.5, 1]), 0),
    "blue x 1.6": (np.array([1, 1, 1.6]), 0),
    "green x 1.5": (np.array([1, 1.5, 1]), 0),
}
DEAD_COLOURS = {"red": (1.15, 0.72, 0.55), "grey": (0.87, 0.83, 0.85)}
CLUMP_CROWN_PX = 40


def labelled(folder: Path, split: str, stages: str = ".*") -> list[Photo]:
    region = read_region(folder)
    boxes = region.boxes[region.boxes["stage"].str.fullmatch(stages)]
    return [
        (
            cv2.imread(str(folder / name), cv2.IMREAD_COLOR_RGB),
            boxes.loc[boxes["source"] == name, XYXY].to_numpy(),
        )
        for name in sorted(region.images.loc[region.images["split"] == split, "source"])
    ]


def relit(photos: list[Photo], gain: np.ndarray | float, offset: float) -> Iterator[Photo]:
    change = np.column_stack([np.eye(3) * gain, np.full(3, offset)])
    return ((cv2.transform(rgb, change), boxes) for rgb, boxes in photos)


def clumps(photos: list[Photo]) -> Iterator[Photo]:
    """25 real crowns from nearby tiles, five by five, that overlap by a tenth. Only they count as trees."""
    rng, side = np.random.default_rng(0), CLUMP_CROWN_PX
    steps = np.linspace(-1, 1, side)
    opacity = (6 * (1 - np.hypot(steps, steps[:, None]))).clip(0, 1)[..., None]
    corners = 200 + round(0.9 * side) * np.indices((5, 5)).reshape(2, -1).T
    for number in range(4, len(photos), 5):
        crowns = [
            cv2.resize(rgb[top:bottom, left:right], (side, side), interpolation=cv2.INTER_AREA)
            for rgb, boxes in photos[number - 4 : number + 4]
            for left, top, right, bottom in boxes.astype(int)
            if min(left, top) > 2 and max(right, bottom) < len(rgb) - 2
        ]
        rgb = photos[number][0].copy()
        for left, top in corners:
            under = rgb[top : top + side, left : left + side]
            under[:] = opacity * crowns[rng.integers(len(crowns))] + (1 - opacity) * under
        yield rgb, np.hstack([corners, corners + side])


def dead_stands(photos: list[Photo], colour: tuple[float, ...], ground_too: bool) -> Iterator[Photo]:
    for rgb, boxes in photos:
        crowns = np.full(rgb.shape[:2], ground_too, np.float32)
        for centre, size in zip(centres(boxes).tolist(), sizes(boxes).tolist(), strict=True):
            cv2.ellipse(crowns, (centre, size, 0), 1, -1)
        crowns = cv2.GaussianBlur(crowns, (0, 0), 2)[..., None]
        dead = rgb.mean(axis=2, keepdims=True) * colour
        yield (crowns * dead + (1 - crowns) * rgb).clip(0, 255).astype(np.uint8), boxes


def smaller(photos: list[Photo], scale: float) -> Iterator[Photo]:
    for rgb, boxes in photos:
        yield cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), boxes * scale


def half_flown(photos: list[Photo]) -> Iterator[Photo]:
    """Black from the middle of each tile's first crown. Only that crown counts as a tree."""
    for rgb, boxes in photos:
        edge, cut = round(centres(boxes[0])[0]), rgb.copy()
        cut[:, edge:] = 0
        yield cut, np.array([[*boxes[0, :2], edge, boxes[0, 3]]])


def unseen_look_alikes(data: Path) -> dict[str, list[Photo]]:
    settings = StarterSettings(**defaults("starter")["starter"] | {"data": data})
    return {
        name: [(photo.rgb, NO_TREES) for photo in read_source(settings, name)["unseen"]]
        for name in settings.showing("look_alikes")
    }


def surveyed(photos: Iterable[Photo], model: Path) -> dict[str, float]:
    """Tree AP counts the weak finds too. The other figures count `trees.csv` only."""
    with TemporaryDirectory() as work:
        flight, out, trees, megapixels = Path(work, "flight"), Path(work, "survey"), [], 0.0
        flight.mkdir()
        for number, (rgb, boxes) in enumerate(photos):
            cv2.imwrite(str(flight / f"{number}.tif"), rgb[..., ::-1], [cv2.IMWRITE_TIFF_COMPRESSION, 1])
            trees += [(str(number), *box) for box in boxes]
            megapixels += rgb.size / 3e6
        command = [sys.executable, "-m", "pwd_pipeline", "survey", flight, "--model", model, "--out", out]
        subprocess.run(command, check=True, capture_output=True)
        listed, weak = (read_finds(out / f"{name}.csv") for name in ("trees", "weak_finds"))
    if not trees:
        return {"false alarms per Mpx": len(listed) / megapixels, "Mpx": megapixels}
    table = pd.DataFrame(trees, columns=["tile_id", *XYXY])
    hits, counts = tree_hits(table, ranked(pd.concat([listed, weak]))), tree_counts(table, listed, 0)
    return {
        "trees": len(table),
        "tree AP": 100 * precision_curve(hits, len(table)).mean(),
        "recall": counts["found"] / len(table),
        "precision": counts["found"] / max(len(listed), 1),
    }


def read_finds(path: Path) -> pd.DataFrame:
    finds = pd.read_csv(path).rename(columns={f"{side}_px": side for side in XYXY})
    return finds.assign(tile_id=[Path(source).stem for source in finds["source"]])


def cases(data: Path) -> Iterator[tuple[str, Iterable[Photo], list[str]]]:
    """A name, the photos, and the figures to hide because not every sick tree in them counts."""
    val, larch = labelled(data / "discoloured", "val"), labelled(data / "larch", "val", "healthy|light|heavy")
    only_recall = ["tree AP", "precision"]
    yield "discoloured/val", val, []
    yield "discoloured/train", labelled(data / "discoloured", "train"), []
    for name, light in LIGHTS.items():
        yield name, relit(val, *light), []
    yield "clumps of 25", clumps(val), only_recall
    for name, colour in DEAD_COLOURS.items():
        yield f"larch/val, {name} crowns", dead_stands(larch, colour, ground_too=False), only_recall
        yield f"larch/val, {name} all over", dead_stands(larch, colour, ground_too=True), only_recall
    yield "crowns of 16 px", smaller(val, 0.4), []
    yield "crowns half under nodata", half_flown(val), only_recall
    look_alikes = unseen_look_alikes(data)
    for name, photos in look_alikes.items():
        yield f"look-alikes: {name}", photos, []
    yield "look-alikes: all", [photo for photos in look_alikes.values() for photo in photos], []
    for name, light in BEYOND.items():
        yield f"beyond: {name}", relit(val, *light), []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, default=MODEL)
    parser.add_argument("--shared", type=Path, default=Path(__file__).resolve().parents[2] / "shared")
    parser.add_argument("--only", default="", help="Run the cases whose names fit this regular expression.")
    given = parser.parse_args()
    for name, photos, hidden in cases(given.shared / "data"):
        if re.search(given.only, name):
            figures = surveyed(photos, given.model)
            shown = (f"{figure} {value:.4g}" for figure, value in figures.items() if figure not in hidden)
            print(f"{name}: {', '.join(shown)}", flush=True)


if __name__ == "__main__":
    main()
