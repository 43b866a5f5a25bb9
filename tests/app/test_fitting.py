import cv2
import pytest

from pwd_pipeline.app.fitting import fitted_box
from tests.loop import forest


@pytest.mark.parametrize(("half_px", "sides_m"), [((20, 10), (6, 4)), ((0, 0), (4, 4))])
def test_a_box_lies_between_the_coloured_part_and_a_usual_crown(half_px, sides_m):
    rgb = forest([], (128, 128))
    cv2.ellipse(rgb, (64, 64), half_px, 0, 0, 360, (170, 90, 60), -1)
    box = fitted_box(rgb, usual_m=4)
    assert box[2:] - box[:2] == pytest.approx(sides_m, abs=0.3)
