import cv2
import numpy as np
import pytest

from pwd_pipeline.defaults import defaults
from pwd_pipeline.imagery.quality import QualityLimits, assess
from tests.preparation.regions import canopy

LIMITS = QualityLimits(**defaults("preparation")["preparation"]["quality"])
FOREST = canopy(400, 400)


def covered(rows, value):
    rgb = FOREST.copy()
    rgb[:rows] = value
    return rgb


@pytest.mark.parametrize(
    ("rgb", "fault"),
    [
        (FOREST, ""),
        (covered(80, 245), ""),
        (covered(200, 245), "cloud or glare"),
        (covered(200, (255, 255, 60)), ""),
        (covered(200, (150, 255, 140)), "cloud or glare"),
        (FOREST // 2, ""),
        (FOREST // 5, "shadow"),
        (cv2.GaussianBlur(FOREST, (0, 0), 4), "blur"),
        (cv2.blur(FOREST, (1, 41)).repeat(4, axis=0), "blur"),
        (FOREST // 2 + 110, ""),
        (FOREST // 8 + 185, "haze"),
        (FOREST[..., [1, 0, 1]], "odd colour"),
        (FOREST[..., [0, 2, 1]], "odd colour"),
        (FOREST[..., [1, 2, 0]], ""),
        (FOREST[:5, :5], ""),
    ],
)
def test_faults(rgb, fault):
    assert LIMITS.fault(assess(rgb)) == fault


def test_ground_not_flown_is_neither_shadow_nor_glare():
    valid = np.ones((400, 400), bool)
    valid[:320] = False
    for blank in (0, 255):
        assert assess(covered(320, blank), valid)[:3] == pytest.approx((0.8, 0, 0))
    assert LIMITS.fault(assess(FOREST, np.zeros_like(valid))) == "nodata"


def test_sharpness_does_not_depend_on_exposure():
    assert assess(FOREST // 2).sharpness == pytest.approx(assess(FOREST).sharpness, abs=0.01)


@pytest.mark.parametrize("pattern", ["discoloured/images/val/*", "huoditang/valid/images/*"])
def test_real_forest_is_good(shared, pattern):
    files = sorted(shared.glob(pattern))[::3]
    assert {LIMITS.fault(assess(cv2.imread(str(file), cv2.IMREAD_COLOR_RGB))) for file in files} == {""}
