"""How often the 95% intervals of the check for missed trees hold the truth.

    python benchmarks/missed_trees.py SURVEY LABELS [--draws 2000]

SURVEY is the folder of a survey that was made without the labels, and LABELS is a map file of all the sick
trees. A simulated analyst marks every labelled tree in random plots. The clumped cases are made up: each
labelled tree becomes a clump, which is found or missed whole, as that tree was.
"""

import argparse
from pathlib import Path

import geopandas as gpd
import numpy as np
import shapely

from pwd_pipeline.field.recall import estimate
from pwd_pipeline.matching import nearest_first, pairs_within
from pwd_pipeline.register.view import read_register

PLOT_M, MATCH_M, CLUMP_M, TARGET = 50, 3, 5, 0.9
CASES = {"as labelled": (1, 1), "a third of the trees, in clumps of 8": (3, 8)}


def coverage(
    xy_m: np.ndarray, missed: np.ndarray, ground: shapely.Geometry, plots: int, rng: np.random.Generator
) -> list[float] | None:
    """Whether each interval holds the truth, and the width of the first. The grid lies anywhere."""
    origin = np.array(ground.bounds[:2]) - rng.uniform(0, PLOT_M, 2)
    shape = ((ground.bounds[2:] - origin) // PLOT_M + 1).astype(int)
    corners = origin + PLOT_M * np.indices(shape).reshape(2, -1).T
    areas = shapely.area(shapely.intersection(shapely.box(*corners.T, *(corners + PLOT_M).T), ground))
    chosen = rng.permutation(np.flatnonzero(areas >= 4))[:plots]
    square = ((xy_m - origin) // PLOT_M).astype(int) @ [shape[1], 1]
    trees, lost = (np.bincount(square, each, len(areas))[chosen] for each in (None, missed))
    found = estimate(trees, lost, areas[chosen].sum() / ground.area, TARGET)
    if found is None:
        return None
    (_, low, high), (_, fewest, most) = found.recall, found.missed
    return [
        low - 1e-6 <= 1 - missed.mean() <= high + 1e-6,
        fewest - 0.5 <= missed.sum() <= most + 0.5,
        high - low,
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("survey", type=Path)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--draws", type=int, default=2000)
    given, rng = parser.parse_args(), np.random.default_rng(0)
    register = read_register(given.survey)
    ground = register.own_ground.simplify(0.5)
    labelled = register.ground.from_lonlat(
        gpd.read_file(given.labels).centroid.to_crs(4326).get_coordinates().to_numpy()
    )
    finds = register.ground.metres(register.having(["suspect"]))
    lost = nearest_first(pairs_within(labelled, finds, MATCH_M)).of_first(len(labelled)) < 0
    for name, (every, clump) in CASES.items():
        xy_m, missed = (each[::every].repeat(clump, axis=0) for each in (labelled, lost))
        xy_m = xy_m + (clump > 1) * rng.normal(0, CLUMP_M, xy_m.shape)
        inside = shapely.intersects_xy(ground, *xy_m.T)
        xy_m, missed = xy_m[inside], missed[inside]
        for plots in (10, 20, 40):
            draws = [coverage(xy_m, missed, ground, plots, rng) for _ in range(given.draws)]
            recall, count, width = np.mean([each for each in draws if each], axis=0)
            print(
                f"{name} ({len(missed)} trees, recall {1 - missed.mean():.2f}), {plots} plots: "
                f"recall held {recall:.1%}, number missed held {count:.1%}, width {100 * width:.0f} points"
            )


if __name__ == "__main__":
    main()
