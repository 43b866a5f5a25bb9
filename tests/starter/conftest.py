import cv2
import numpy as np
import pytest

from pwd_pipeline.defaults import defaults
from pwd_pipeline.starter.settings import StarterSettings


def write_photos(folder, side_px, colour, label=None):
    """Three photos: a.jpg trains, b.jpg validates and c.jpg is unseen. A label is YOLO's, on a grey disc."""
    rng = np.random.default_rng(side_px)
    (folder / "images").mkdir(parents=True)
    for name in "abc":
        texture = cv2.resize(rng.uniform(0.6, 1.4, (side_px // 6, side_px // 6)), (side_px, side_px))
        rgb = (texture[..., None] * colour).astype(np.uint8)
        if label:
            cv2.circle(rgb, (side_px // 2, side_px // 2), side_px // 16, (170, 160, 160), -1)
            (folder / "labels").mkdir(exist_ok=True)
            (folder / "labels" / f"{name}.txt").write_text("0 0.5 0.5 0.125 0.125\n")
            (folder / "classes.txt").write_text(f"{label}\n")
        cv2.imencode(".jpg", rgb[..., ::-1])[1].tofile(folder / "images" / f"{name}.jpg")


@pytest.fixture(scope="session")
def starter_parameters(tmp_path_factory):
    """The default parameters, with a few made-up photos in place of each real source."""
    data, parameters = tmp_path_factory.mktemp("来源"), defaults("starter")["starter"]
    write_photos(data / "sick_trees", 320, (70, 110, 50), "dead-tree")
    write_photos(data / "all_crowns", 300, (80, 120, 70), "larch")
    write_photos(data / "live_crown", 48, (60, 100, 50))
    write_photos(data / "dead_crown", 60, (140, 135, 135))
    write_photos(data / "look_alikes", 280, (150, 120, 90))
    sources = {
        name: source | {"folder": source["shows"], "val": ["b.*"], "unseen": ["c.*"], "scale": 1}
        for name, source in parameters["sources"].items()
    }
    return parameters | {
        "data": str(data),
        "sources": sources,
        "tile_px": 256,
        "tiles": {"train": 16, "val": 6},
    }


@pytest.fixture(scope="session")
def settings(starter_parameters):
    return StarterSettings(**starter_parameters)
