import cv2
import numpy as np
import pandas as pd
from affine import Affine

from pwd_pipeline.imagery.copies import find_related
from pwd_pipeline.imagery.inventory import find_rasters
from tests.imagery.scenes import ORIGIN, forest, write_photo, write_raster


def related(folder):
    sources = [path.relative_to(folder).as_posix() for path in find_rasters([folder])]
    pairs = find_related(folder, pd.DataFrame({"source": sources}))
    return {(a.partition(".")[0], b.partition(".")[0]): kind for a, b, kind in pairs.itertuples(index=False)}


def test_augmented_copies_are_found_and_other_pictures_are_not(tmp_path):
    scene = forest(320, 320)
    copies = {
        "same": scene,
        "flipped": scene[:, ::-1],
        "turned": np.rot90(scene),
        "darker": cv2.convertScaleAbs(scene, alpha=0.7),
        "smaller": cv2.resize(scene, (200, 200), interpolation=cv2.INTER_AREA),
        "cropped": cv2.resize(scene[20:290, 30:300], (320, 320)),
        "tilted": cv2.warpAffine(scene, cv2.getRotationMatrix2D((160, 160), 12, 1), (320, 320)),
    }
    for name, rgb in {
        "a": scene,
        **copies,
        **{f"other{i}": forest(320, 320, i) for i in range(1, 9)},
    }.items():
        write_photo(tmp_path / f"{name}.jpg", np.ascontiguousarray(rgb))
    (tmp_path / "broken.jpg").write_bytes(b"")
    found = related(tmp_path)
    assert {b: kind for (a, b), kind in found.items() if a == "a"} == dict.fromkeys(copies, "copy")
    assert not [pair for pair in found if "other" in str(pair)]


def test_overlapping_tiles_are_neighbours_and_a_shared_stamp_links_nothing(tmp_path):
    strip = forest(832, 320)
    for name, x in (("a", 0), ("b", 192), ("c", 512)):
        tile = strip[:, x : x + 320].copy()
        cv2.putText(tile, "DJI 2026-06-30", (25, 290), cv2.FONT_HERSHEY_SIMPLEX, 0.9, (255, 255, 255), 2)
        write_photo(tmp_path / f"{name}.png", tile)
    assert related(tmp_path) == {("a", "b"): "neighbour"}


def test_mosaics_are_related_by_their_ground(tmp_path):
    for seed, (name, x) in enumerate({"a": 0, "again": 2, "b": 70, "touching": 170}.items()):
        write_raster(
            tmp_path / f"{name}.tif", forest(100, 100, seed), transform=ORIGIN @ Affine.translation(x, 0)
        )
    assert related(tmp_path) == {("a", "again"): "copy", ("a", "b"): "neighbour", ("again", "b"): "neighbour"}


def test_photos_are_related_by_position_time_and_roboflows_names(tmp_path):
    seconds_north = {"here": 0, "near": 0.5, "far": 5}
    names = [
        "DJI_20260630105959_1",
        "DJI_20260630110002_2",
        "DJI_20260630110100_3",
        "x_jpg.rf.1",
        "x_jpg.rf.2",
    ]
    for seed, name in enumerate([*seconds_north, *names]):
        gps = ("N", (33, 0, seconds_north[name]), "E", (108, 0, 0)) if name in seconds_north else None
        write_photo(tmp_path / f"{name}.jpg", forest(64, 64, seed), gps=gps)
    assert related(tmp_path) == dict.fromkeys(
        [("here", "near"), tuple(names[:2]), ("x_jpg", "x_jpg")], "neighbour"
    )


def test_each_of_many_copies_is_tied_to_every_other(tmp_path):
    for number in range(24):
        write_photo(tmp_path / f"{number:02}.jpg", forest(320, 320))
    assert list(related(tmp_path).values()) == ["copy"] * (24 * 23 // 2)
