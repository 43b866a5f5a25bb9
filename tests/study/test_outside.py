import json

import pytest

from pwd_pipeline.errors import UserError
from pwd_pipeline.study.outside import OWN_THRESHOLD, read_predictions

FIND = {"image_id": "t07", "category_id": 1, "bbox": [40, 40, 40, 30], "score": 0.8}


def read(prepared, content):
    path = prepared.folder.with_name("finds.json")
    path.write_text(json.dumps(content))
    return read_predictions(path, prepared)


@pytest.mark.parametrize("image", [{}, {"image_id": 2}, {"image_id": 99, "file_name": r"C:\test\t07.jpg"}])
def test_an_image_is_known_by_name_or_number(prepared, image):
    finds, info = read(prepared, [FIND | image])
    assert finds[["tile_id", "stage", "xmax", "ymax"]].to_numpy().tolist() == [["t07", "late", 80, 70]]
    assert info["notes"] == [OWN_THRESHOLD]


def test_validation_finds_set_the_threshold_and_are_not_scored(prepared):
    finds, info = read(prepared, [FIND, FIND | {"image_id": "t04", "score": 0.5}])
    assert (len(finds), info) == (1, {"threshold": 0.25})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"annotations": [FIND]}, "not a COCO results file"),
        ([FIND | {"score": None}], "not a COCO results file"),
        ([FIND | {"category_id": 0}], "must be: 1 late"),
        ([FIND | {"image_id": "other"}], "not a tile of this split"),
        ([FIND | {"image_id": "t00"}], "no find on the test tiles"),
        ([], "no find on the test tiles"),
    ],
)
def test_a_file_that_does_not_fit_is_refused(prepared, content, message):
    with pytest.raises(UserError, match=message):
        read(prepared, content)
