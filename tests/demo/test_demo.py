import cv2
import numpy as np
import pandas as pd

from pwd_pipeline import demo
from pwd_pipeline.boxes import XYXY, sizes
from pwd_pipeline.demo.forest import BLUR_XY, CLOUD_XY, SHADOW_XY, grow
from pwd_pipeline.imagery.quality import assess
from pwd_pipeline.imagery.raster import open_raster
from pwd_pipeline.labels.region import read_region
from tests.preparation.regions import parameters


def test_the_seed_decides_the_forest():
    first, again, other = grow(512, 0), grow(512, 0), grow(512, 1)
    assert np.array_equal(first.rgb, again.rgb)
    pd.testing.assert_frame_equal(first.trees, again.trees)
    assert not np.array_equal(first.rgb, other.rgb)


def test_the_region_has_four_stages_that_differ_and_every_kind_of_poor_imagery(tmp_path):
    region = read_region(demo.generate(tmp_path / "demo", 1536))
    assert region.problems.empty
    assert region.stages == ["early", "middle", "late", "dead"]
    assert len(region.checked) == 1
    assert 30 < sizes(region.boxes[XYXY].to_numpy()).min() < sizes(region.boxes[XYXY].to_numpy()).max() < 61
    with open_raster(region.folder / "forest.tif") as raster:
        pixels = raster.at(None).read(0, 0, 1536, 1536)

    def middle(left, top, right, bottom):
        lab = cv2.cvtColor(pixels.rgb[top + 10 : bottom - 10, left + 10 : right - 10], cv2.COLOR_RGB2Lab)
        return lab.mean(axis=(0, 1))[1:]

    colours = np.array([middle(*box) for box in region.boxes[XYXY].round().astype(int).values])
    typical = pd.DataFrame(colours).groupby(region.boxes["stage"]).median()
    nearest = typical.index[np.linalg.norm(colours[:, None] - typical.to_numpy(), axis=2).argmin(axis=1)]
    assert 0.65 < (nearest == region.boxes["stage"]).mean() < 0.95  # colour alone must not settle every stage

    def fault(xy):
        x, y = (np.multiply(xy, 1536) - 90).astype(int)
        place = np.s_[y : y + 180, x : x + 180]
        return parameters().preparation.quality.fault(assess(pixels.rgb[place], pixels.valid[place]))

    assert [fault(xy) for xy in ((0.5, 0.2), CLOUD_XY, SHADOW_XY, BLUR_XY)] == [
        "",
        "cloud or glare",
        "shadow",
        "blur",
    ]
    assert 0.1 < 1 - pixels.valid.mean() < 0.25


def test_a_folder_that_holds_something_is_left_alone(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/notes.txt").touch()
    (tmp_path / "empty").mkdir()
    for name in ("mine", "empty"):
        demo.ensure(tmp_path / name, 256)
    assert [path.name for path in (tmp_path / "mine").iterdir()] == ["notes.txt"]
    assert (tmp_path / "empty/forest.tif").is_file()
