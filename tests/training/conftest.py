"""These tests need only what a bare GPU box has."""

import json

import cv2
import numpy as np
import pandas as pd
import pytest

from pwd_pipeline.defaults import defaults
from pwd_pipeline.prepared import Prepared, SetInfo
from pwd_pipeline.training.settings import plan

COLOURS = {"late": (220, 40, 40), "dead": (40, 40, 220)}
COPIES = [(False, False, 1.0), (True, False, 0.7), (False, True, 1.2), (True, True, 1.0)]


@pytest.fixture(scope="session")
def discs(tmp_path_factory):
    """Tiles of 128 x 96 px with a red or blue disc on green; blue is rare, and every sixth tile is empty."""
    folder, rng, tiles, boxes = tmp_path_factory.mktemp("松材"), np.random.default_rng(0), [], []
    for number in range(24):
        name, split = f"t{number:02}", "train" if number < 18 else "val"
        image = np.full((96, 128, 3), (20, 90, 20), np.uint8)
        if number % 6 != 5:
            stage, (x, y, radius) = (
                "dead" if number % 6 == 0 else "late",
                rng.integers([20, 20, 10], [108, 76, 15]),
            )
            cv2.circle(image, (int(x), int(y)), int(radius), COLOURS[stage], -1)
            boxes.append((name, stage, x - radius, y - radius, x + radius + 1.0, y + radius + 1.0, False))
        cv2.imencode(".png", image[..., ::-1])[1].tofile(folder / f"{name}.png")
        for copy in COPIES[: 4 if split == "train" else 1]:
            tiles.append((name, f"{name}.png", name, name, split, 128, 96, *copy))
    columns = [
        "tile_id",
        "file",
        "source",
        "ground",
        "split",
        "width",
        "height",
        "flip_x",
        "flip_y",
        "brightness",
    ]
    Prepared(
        folder,
        SetInfo("discs", list(COLOURS), 0.1, True, 128, "discs"),
        pd.DataFrame(tiles, columns=columns),
        pd.DataFrame(boxes, columns=["tile_id", "stage", "xmin", "ymin", "xmax", "ymax", "point"]),
    ).save()
    return Prepared.load(folder)


@pytest.fixture(scope="session")
def small_plan():
    """A quick plan for the CPU. Each keyword changes the setting of that name, wherever it lives."""

    def make(detector="scout", recipe="fast", **changes):
        parameters = json.loads(json.dumps(defaults("training")))
        values = parameters["recipes"][recipe][detector]
        groups = parameters["training"], parameters["detectors"][detector], values, values["crops"] or {}
        small = {"recipe": recipe, "steps": 2, "accelerator": "cpu", "pretrained": False, "batch": 2}
        for name, value in (small | ({"side_px": 32} if values["crops"] else {}) | changes).items():
            next(group for group in groups if name in group)[name] = value
        return plan(parameters, detector)

    return make
