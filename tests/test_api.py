"""The Python interface, as docs/python.md shows it."""

import subprocess
import sys

import cv2
import numpy as np
import pandas as pd
import pytest

import pwd_pipeline
from pwd_pipeline.boxes import XYXY, centres
from tests.loop import TREES, fly, forest


def test_detect_gives_what_the_survey_lists(tmp_path, model):
    mosaic = fly(tmp_path / "a.tif")
    trees = pwd_pipeline.detect(str(mosaic), model)
    pwd_pipeline.detect([mosaic], pwd_pipeline.load_model(model), out=tmp_path / "out")
    listed = pd.read_csv(tmp_path / "out/trees.csv")
    assert len(trees) == len(TREES)
    assert sorted(trees["lon"]) == sorted(listed["lon"])
    assert set(listed) <= set(trees)


@pytest.mark.parametrize("scale", [1, 2.5])
def test_an_array_of_any_scale_gives_each_tree_once_in_its_own_pixels(model, scale):
    rgb = cv2.resize(forest(), None, fx=scale, fy=scale)
    trees = pwd_pipeline.load_model(model).predict(rgb, pixel_size_m=0.1 / scale)
    gaps = np.linalg.norm(centres(trees[XYXY].to_numpy())[:, None] / scale - TREES, axis=2)
    assert sorted(gaps.argmin(axis=1)) == list(range(len(TREES)))
    assert gaps.min(axis=1).max() < 2


@pytest.mark.parametrize(
    "image", [np.zeros((9, 9, 3)), np.zeros((3, 9, 9), np.uint8), np.zeros((9, 9), np.uint8)]
)
def test_another_kind_of_array_is_refused(model, image):
    with pytest.raises(pwd_pipeline.UserError, match="uint8 RGB"):
        pwd_pipeline.load_model(model).predict(image)


def test_the_package_loads_its_interface_only_when_it_is_used():
    code = "import sys, pwd_pipeline as p; assert 'pandas' not in sys.modules; print(p.load_model().card)"
    assert "discoloured" in subprocess.check_output([sys.executable, "-c", code], text=True)
