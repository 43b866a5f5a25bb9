import numpy as np
import pytest
from click.testing import CliRunner

from pwd_pipeline.commands import main
from tests.imagery.scenes import forest, write_photo, write_raster
from tests.labels.samples import CLASSES, YOLO, geojson, polygon, put, voc

MANY = [("dead", 10 * i, 10, 10 * i + 9, 19) for i in range(20)]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "region"


def check(folder, *options):
    result = CliRunner().invoke(main, ["check", str(folder), *options], catch_exceptions=False)
    return result.exit_code, result.output


def test_a_sound_region_passes(folder):
    write_raster(folder / "a.tif", forest(200, 100))
    put(folder, {"a.xml": voc(MANY)})
    status, report = check(folder)
    assert status == 0
    assert "Pixel size: 0.100 m\nTrees: 20 (20 dead)\n" in report
    assert report.endswith("0 errors, 0 warnings.\n")


def test_every_fault_is_reported_with_its_file_in_one_run(folder):
    scene = forest(320, 320)
    pictures = {
        "train/a": scene,
        "train/twin": scene,
        "val/b": scene[:, ::-1],
        "val/cut": forest(seed=1),
        "val/new": forest(seed=2),
    }
    for name, rgb in pictures.items():
        write_photo(folder / f"{name}.jpg", np.ascontiguousarray(rgb))
    write_raster(folder / "edge.tif", forest(200, 100, 3), mask=np.tile(np.arange(200) > 80, (100, 1)))
    trees = [
        ({"stage": stage}, polygon(x, 10, x + 30, 40))
        for stage, x in (("dead", 10), ("daed", 100), ("dead", 900))
    ]
    files = dict.fromkeys(
        ["train/a.txt", "train/twin.txt", "val/b.txt", "val/cut.txt", "val/orphan.txt"], YOLO
    )
    cut = (folder / "val/cut.jpg").read_bytes()[:3000]
    put(folder, files | {"classes.txt": CLASSES, "trees.geojson": geojson(trees), "val/cut.jpg": cut})
    status, report = check(folder)
    assert status == 1
    for line in (
        "val/cut.jpg: It is damaged",
        "val/orphan.txt: It has no image",
        "val/new.jpg: It has no labels",
        "trees.geojson: 1 shape off every mosaic, not used: feature 3",
        "trees.geojson: On ground of edge.tif that was not flown: feature 1",
        'trees.geojson: feature 2: the stage "daed" looks like a typo for "dead"',
        "train/twin.jpg: It is a copy or near copy of train/a.jpg",
        "It is in train, and across the split it is a copy or near copy of val/b.jpg",
        "2 errors",
    ):
        assert line in report


def test_parameters_come_from_the_command_and_from_the_workspace(folder, tmp_path):
    write_photo(folder / "a.jpg", forest(200, 100))
    put(folder, {"a.xml": voc([*MANY, ("healthy", 0, 50, 20, 70)])})
    assert "1 healthy" in check(folder)[1]
    assert (
        "Trees: 20 (20 late)"
        in check(folder, "--params", "labels.ignore=[healthy,x],labels.rename.dead=late")[1]
    )
    put(
        tmp_path,
        {"conf/base/parameters.yml": "{}", "conf/local/parameters.yml": "labels: {ignore: [dead, healthy]}"},
    )
    status, report = check(folder)
    assert status == 1
    assert "No tree is labelled" in report
    assert "no parameter labels.ingore" in check(folder, "--params", "labels.ingore=[x]")[1]


def test_an_empty_folder_is_an_error(folder):
    folder.mkdir()
    status, report = check(folder)
    assert status == 1
    assert "There are no images" in report


def test_a_real_roboflow_export(shared, folder):
    status, report = check(shared / "huoditang")
    assert status == 0
    assert "Each of these 126 files: It has no image" in report
    assert "It is in train, and across the split it shares ground with" in report
    assert "Given split: 92 train, 25 val, 12 test" in report
