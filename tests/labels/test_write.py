import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pycocotools.coco import COCO

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.errors import UserError
from pwd_pipeline.labels.write import COCO_FILE, write_coco, write_voc, write_yolo
from tests.imagery.scenes import write_photo
from tests.labels.samples import TREES, assert_trees, read

STAGES = ["dead", "=1+1", "<script>&", "早期 木", "# two, words"]
SOURCE = "松材 线虫/지단.v2.JPG"


def tables(trees, width=200, height=100, other="empty.png"):
    images = pd.DataFrame({"source": [SOURCE, other], "width": width, "height": height})
    return images, pd.DataFrame(trees, columns=["stage", *XYXY]).assign(source=SOURCE)


@st.composite
def labelled_images(draw):
    """Each box has a column of the image to itself, so that none repeats another."""
    width, height, count = draw(st.integers(40, 900)), draw(st.integers(8, 90)), draw(st.integers(1, 5))
    near, far = st.floats(0, 0.4), st.floats(0.6, 1)
    step = width / count
    trees = [
        (
            draw(st.sampled_from(STAGES)),
            (i + draw(near)) * step,
            draw(near) * height,
            (i + draw(far)) * step,
            draw(far) * height,
        )
        for i in range(count)
    ]
    return trees, width, height


@pytest.mark.parametrize("write", [write_yolo, write_voc, write_coco])
@settings(derandomize=True, database=None, deadline=None, max_examples=15)
@given(labelled=labelled_images())
def test_labels_survive_a_round_trip(write, labelled):
    trees, width, height = labelled
    images, boxes = tables(trees, width, height)
    with tempfile.TemporaryDirectory() as name:
        for source in images["source"]:
            write_photo(Path(name, source), np.zeros((height, width, 3), np.uint8))
        write(Path(name), images, boxes[:0], STAGES)  # to be replaced
        write(Path(name), images, boxes, STAGES)
        region = read(Path(name))
    assert_trees(region, trees, tolerance=1e-3)
    assert region.problems.empty
    assert set(region.boxes["source"]) == {SOURCE}
    assert list(region.images.query("checked")["source"]) == ["empty.png"]


def test_pycocotools_reads_our_coco(tmp_path):
    images, boxes = tables(TREES)
    write_coco(tmp_path, images.replace(SOURCE, "a.jpg"), boxes.replace(SOURCE, "a.jpg"), ["early", "dead"])
    coco = COCO(str(tmp_path / COCO_FILE))
    assert [each["bbox"] for each in coco.loadAnns(coco.getAnnIds(1, coco.getCatIds(["dead"])))] == [
        [20, 10, 40, 40]
    ]


def test_two_images_never_share_a_label_file(tmp_path):
    with pytest.raises(UserError, match="would overwrite"):
        write_yolo(tmp_path, *tables(TREES, other=SOURCE.replace("JPG", "png")), ["early", "dead"])
