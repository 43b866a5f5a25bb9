import cv2
import numpy as np
import pandas as pd
import pytest

from pwd_pipeline.prepared import Prepared, SetInfo


@pytest.fixture
def prepared(tmp_path):
    """Twelve tiles of 128 px, each its own ground with one red crown: 4 train, 2 val and 6 test."""
    folder, ids = tmp_path / "prepared", [f"t{number:02}" for number in range(12)]
    folder.mkdir()
    image = np.full((128, 128, 3), (30, 90, 30), np.uint8)
    cv2.imwrite(str(folder / "tile.png"), cv2.circle(image, (60, 60), 20, (30, 30, 200), -1))
    tiles = pd.DataFrame({"tile_id": ids, "ground": ids, "split": ["train"] * 4 + ["val"] * 2 + ["test"] * 6})
    tiles = tiles.assign(file="tile.png", source="a", width=128, height=128)
    tiles = tiles.assign(flip_x=False, flip_y=False, brightness=1.0)
    boxes = pd.DataFrame({"tile_id": ids}).assign(
        stage="late", xmin=40.0, ymin=40.0, xmax=80.0, ymax=80.0, point=False
    )
    made = Prepared(folder, SetInfo("anren", ["late"], 0.1, False, 128, "abc", ["A caveat."]), tiles, boxes)
    made.save()
    return made
