import json
import subprocess
import sys
from dataclasses import replace

import geopandas as gpd
import numpy as np
import pyproj
import pytest
import rasterio
import rasterio.shutil
from affine import Affine

from pwd_pipeline.boxes import Finds
from pwd_pipeline.configuration import load_values, validate
from pwd_pipeline.register.view import read_register
from pwd_pipeline.survey import journal, plan
from pwd_pipeline.survey.sweep import _Sweep
from pwd_pipeline.trees import BOX_COLUMNS
from tests.discs import CARD

SIZE = (640, 480)
# The seams lie near x = 224 and 416, and y = 240. The last crown is in the last columns.
DISCS = [(100, 60, 15), (224, 100, 20), (416, 240, 22), (90, 244, 18), (300, 400, 12), (631, 440, 8)]
HECTARES = 640 * 480 * 0.01 / 10_000


@pytest.fixture(scope="module")
def scene(scenes):
    return scenes.paint(SIZE, DISCS)


@pytest.fixture
def mosaic(scenes, scene, tmp_path):
    return scenes.save(tmp_path / "松材 线虫" / "지단.tif", scene)


def assert_boxes(trees, discs, atol=0.0, scale=1):
    expected = np.array([[x - r, y - r, x + r + 1, y + r + 1] for x, y, r in discs], float)
    found = trees[BOX_COLUMNS].to_numpy() / scale
    assert len(found) == len(expected)
    assert np.abs(found[:, None] - expected).max(axis=2).min(axis=0).max() <= atol


def searched_in(folder):
    return gpd.read_file(folder / "trees.gpkg", layer="searched")


def searched_ha(folder):
    return searched_in(folder).to_crs(32649).area.sum() / 10_000


def test_each_tree_is_listed_once_with_its_place_and_size(run, mosaic, tmp_path):
    result = run(mosaic)
    assert result.exit_code == 0
    assert "6 suspect trees in 1 file" in result.output
    assert_boxes(result.trees, DISCS)
    first = result.trees.iloc[0]
    east, north = pyproj.Transformer.from_crs(4326, 32649, always_xy=True).transform(first.lon, first.lat)
    assert (east, north) == pytest.approx((500_010.05, 2_899_993.95), abs=0.01)
    assert (first.source, first.stage, first.position, first.crown_m) == ("지단.tif", "late", "crown", 3.1)
    assert searched_ha(tmp_path / "out") == pytest.approx(HECTARES)
    written = {file.name for file in (tmp_path / "out").iterdir()}
    assert written == {
        "trees.csv",
        "weak_finds.csv",
        "trees.gpkg",
        "survey.json",
        "register.sqlite",
        ".pwd-pipeline.json",
    }


@pytest.mark.parametrize("shift", [0, 9, 23, 41, 64])
def test_boxes_hold_when_the_grid_shifts(run, scenes, tmp_path, shift):
    discs = [(x + shift, y + shift, 20) for x in range(30, 600, 97) for y in range(30, 500, 97)]
    assert_boxes(run(scenes.save(tmp_path / "a.tif", scenes.paint((700, 600), discs))).trees, discs)


def test_a_crown_far_larger_than_the_overlap_is_whole(run, make_model, scenes, tmp_path):
    discs = [(240, 240, 60)]
    path = scenes.save(tmp_path / "a.tif", scenes.paint((480, 480), discs))
    assert_boxes(run(path, model=make_model(reach=128)).trees, discs)


@pytest.mark.parametrize("layout", [{}, {"tiled": False}])
def test_a_shrinking_model_of_any_window_crosses_blocks_and_panels(
    run, make_model, scenes, tmp_path, monkeypatch, layout
):
    for name, value in {"FREE_WINDOW_PX": 128, "BLOCK_PX": 96, "BAND_ROWS": 40, "PANEL_PX": 300}.items():
        monkeypatch.setattr(plan, name, value)
    path = scenes.save(tmp_path / "a.tif", scenes.paint((641, 481), DISCS), **layout)
    assert_boxes(run(path, model=make_model(window_px=None, shrink=2)).trees, DISCS, atol=2)
    assert searched_ha(tmp_path / "out") == pytest.approx(641 * 481 / 1e6)


@pytest.mark.parametrize(
    "layout",
    [
        {"tiled": False, "compress": "lzw"},
        {"tiled": False, "compress": "deflate", "blockysize": 480},
        {"compress": "zstd"},
        {"compress": "jpeg", "jpeg_quality": 95},
        {"driver": "COG"},
        {"driver": "VRT"},
    ],
    ids=str,
)
def test_every_layout_gives_the_same_trees(run, mosaic, tmp_path, layout):
    path = tmp_path / ("a.vrt" if layout.get("driver") == "VRT" else "a.tif")
    rasterio.shutil.copy(mosaic, path, **layout)
    assert_boxes(run(path).trees, DISCS, atol=1)


@pytest.mark.parametrize("form", ["alpha", "nodata 0", "nodata 255", "mask", "msk"])
def test_ground_not_flown_has_no_trees_and_no_area(run, scenes, scene, tmp_path, form):
    flown = np.full((480, 640), 255, np.uint8)
    flown[:, :160] = 0
    path = tmp_path / "a.tif"
    if form == "alpha":
        scenes.save(path, np.dstack([scene, flown]), photometric="rgb", alpha="yes")
    elif form.startswith("nodata"):
        value = int(form.split()[1])
        scenes.save(path, np.where(flown[..., None], scene, np.uint8(value)), nodata=value)
    else:
        with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=form == "mask"):
            scenes.save(path, scene, mask=flown)
    assert_boxes(run(path).trees, [disc for disc in DISCS if disc[0] > 160])
    assert searched_ha(tmp_path / "out") == pytest.approx(HECTARES * 0.75)


def test_poor_imagery_is_searched_and_shown(run, scenes, tmp_path):
    rgb = scenes.paint((1024, 512), [(700, 200, 15)])
    rgb[:, 512:][rgb[:, 512:, 0] < 100] = (10, 20, 10)
    result = run(scenes.save(tmp_path / "a.tif", rgb))
    searched = searched_in(tmp_path / "out").to_crs(32649).set_index("quality")
    assert len(result.trees) == 1
    assert searched.area.to_dict() == pytest.approx({"good": 51.2**2, "poor": 51.2**2})
    assert searched.bounds.loc["poor", "minx"] == pytest.approx(500_051.2)


@pytest.mark.parametrize(("nodata", "hectares"), [(True, 0), (False, 0.09)])
def test_nothing_to_find_is_a_valid_empty_result(run, scenes, tmp_path, nodata, hectares):
    result = run(
        scenes.save(tmp_path / "a.tif", scenes.paint((300, 300), []) * np.uint8(not nodata), nodata=0)
    )
    assert (result.exit_code, len(result.trees)) == (0, 0)
    assert searched_ha(tmp_path / "out") == pytest.approx(hectares)


@pytest.mark.parametrize("scale", [2, 4])
def test_finer_imagery_is_resampled_and_boxes_are_in_its_own_pixels(run, scenes, tmp_path, scale):
    path = scenes.save(
        tmp_path / "a.tif", scenes.paint(SIZE, DISCS, scale), scenes.utm @ Affine.scale(1 / scale)
    )
    trees = run(path).trees
    assert_boxes(trees, DISCS, atol=1.5, scale=scale)
    assert trees["crown_m"][0] == pytest.approx(3.1, abs=0.15)


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        ("EPSG:4326", Affine(0.1 / 55_800, 0, 20, 0, -0.1 / 111_412, 60)),
        ("EPSG:3857", Affine(0.2, 0, 2e6, 0, -0.2, 8_399_738)),
        ("EPSG:2263", Affine(0.328, 0, 1e6, 0, -0.328, 2e5)),
        ("EPSG:32649", Affine.translation(5e5, 29e5) @ Affine.rotation(30) @ Affine.scale(0.1, -0.1)),
    ],
)
def test_any_unit_gives_true_metres_and_the_right_place(run, scenes, scene, tmp_path, crs, transform):
    result = run(scenes.save(tmp_path / "a.tif", scene, transform, crs))
    first = result.trees.iloc[0]
    lonlat = pyproj.Transformer.from_crs(crs, 4326, always_xy=True).transform(*(transform @ (100.5, 60.5)))
    assert (first.lon, first.lat) == pytest.approx(lonlat, abs=1e-7)
    assert first.crown_m == pytest.approx(3.1, abs=0.02)
    assert read_register(tmp_path / "out").record.inputs[0].searched_ha == pytest.approx(HECTARES, rel=0.01)


def test_bands_are_chosen_by_option(run, scenes, scene, tmp_path):
    path = scenes.save(
        tmp_path / "a.tif", np.dstack([scene[..., ::-1], scene[..., 1]]).astype(np.uint16) * 16
    )
    assert "--bands" in run(path).output
    assert_boxes(run(path, "--bands", "3,2,1").trees, DISCS)


def test_imagery_far_too_coarse_is_refused(run, scenes, scene, tmp_path):
    result = run(scenes.save(tmp_path / "a.tif", scene, scenes.utm @ Affine.scale(8)))
    assert result.exit_code == 1
    assert "0.80 m" in result.output
    assert not (tmp_path / "out").exists()


def test_an_image_gives_the_rasters_boxes_in_pixels_only(run, scenes, scene, mosaic, tmp_path):
    mapped = run(mosaic).trees
    result = run(scenes.photo(tmp_path / "a.png", scene))
    assert result.trees[["score", *BOX_COLUMNS]].equals(mapped[["score", *BOX_COLUMNS]])
    assert result.trees[["lon", "lat", "crown_m"]].isna().all(axis=None)
    assert "no georeference" in result.output
    assert not (tmp_path / "out" / "trees.gpkg").exists()


def test_an_image_smaller_than_a_window_is_searched(run, scenes, tmp_path):
    assert_boxes(
        run(scenes.photo(tmp_path / "a.png", scenes.paint((41, 30), [(20, 14, 9)]))).trees, [(20, 14, 9)]
    )


def test_a_raw_photos_trees_get_the_cameras_position(run, scene, tmp_path):
    from PIL import Image

    exif = Image.Exif()
    exif[0x8825] = {1: "N", 2: (26.0, 30.0, 0.0), 3: "W", 4: (113.0, 15.0, 0.0)}
    Image.fromarray(scene).save(tmp_path / "DJI_0001.JPG", exif=exif, quality=95)
    result = run(tmp_path / "DJI_0001.JPG")
    assert result.trees[["lon", "lat", "position"]].to_numpy().tolist() == [[-113.25, 26.5, "camera"]] * 6
    assert "camera's position" in result.output
    assert searched_in(tmp_path / "out").empty


@pytest.mark.parametrize(("end", "start"), [(440, 200), (416, 416), (420, 410)])
def test_mosaics_that_overlap_or_meet_give_each_tree_once(run, scenes, scene, mosaic, tmp_path, end, start):
    whole = run(mosaic).trees.sort_values("lon")
    scenes.save(tmp_path / "two" / "a" / "m.tif", scene[:, :end])
    scenes.save(tmp_path / "two" / "b" / "m.tif", scene[:, start:], scenes.utm @ Affine.translation(start, 0))
    trees = run(tmp_path / "two").trees.sort_values("lon")
    assert set(trees["source"]) == {"a/m.tif", "b/m.tif"}
    np.testing.assert_allclose(trees[["lon", "lat"]], whole[["lon", "lat"]], atol=1e-6, rtol=0)
    np.testing.assert_allclose(trees["crown_m"], whole["crown_m"], atol=0.05)


def test_weak_finds_are_kept_apart_and_ids_do_not_depend_on_the_threshold(run, scenes, scene, tmp_path):
    rgb = scene.copy()
    rgb[300:320, 520:540] = (170, 100, 40)
    path = scenes.save(tmp_path / "a.tif", rgb)
    ids = set(run(path).trees["tree_id"])
    (weak,) = read_register(tmp_path / "out").having(["weak"])["tree_id"]
    assert len(ids) == 6
    assert set(run(path, "--min-score", "0.3", "--threads", "1").trees["tree_id"]) == {*ids, weak}


def cut_short(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def test_bad_files_are_named_and_the_others_are_surveyed(run, scenes, scene, mosaic, tmp_path):
    cut_short(scenes.save(mosaic.parent / "short.tif", scene))
    cut_short(scenes.photo(mosaic.parent / "cut.jpg", scene))
    (mosaic.parent / "text.png").write_text("no image")
    result = run(mosaic.parent)
    record = json.loads((tmp_path / "out" / "survey.json").read_text(encoding="utf-8"))
    assert result.exit_code == 1
    assert all(name in result.output for name in ("short.tif", "cut.jpg", "text.png"))
    assert_boxes(result.trees, DISCS)
    assert (record["complete"], len(record["failures"]), len(record["inputs"])) == (False, 3, 1)


def test_a_mosaic_damaged_in_the_middle_gives_no_result(run, scenes, scene, tmp_path):
    path = scenes.save(tmp_path / "a.tif", scene, compress="deflate")
    content = bytearray(path.read_bytes())
    content[len(content) // 2 : len(content) // 2 + 2000] = bytes(2000)
    path.write_bytes(content)
    result = run(path)
    assert result.exit_code == 1
    assert "a.tif is damaged" in result.output
    assert not (tmp_path / "out" / "trees.csv").exists()


KILLED_AFTER_ONE_PART = """
import os, sys
from pwd_pipeline.commands import main
from pwd_pipeline.survey.journal import Journal
add = Journal.add
def add_and_die(*arguments):
    add(*arguments)
    os._exit(9 + ("torch" in sys.modules or "pandas" in sys.modules))
Journal.add = add_and_die
main()
"""


def test_a_killed_survey_resumes_and_searches_only_the_rest(run, model, mosaic, tmp_path, monkeypatch):
    words = ["survey", mosaic, "--model", model, "--out", tmp_path / "out", "--device", "cpu"]
    assert subprocess.run([sys.executable, "-c", KILLED_AFTER_ONE_PART, *words]).returncode == 9
    assert not {"trees.csv", "survey.json"} & {file.name for file in (tmp_path / "out").iterdir()}

    search, windows = _Sweep._search, []
    monkeypatch.setattr(_Sweep, "_search", lambda self, batch: windows.extend(batch) or search(self, batch))
    resumed = run(mosaic).trees
    assert len(windows) == 3
    assert resumed.equals(run(mosaic, out=tmp_path / "fresh").trees)
    assert searched_ha(tmp_path / "out") == pytest.approx(HECTARES)


def test_stored_progress_is_not_used_for_a_changed_file_or_model(run, make_model, scenes, mosaic):
    (mosaic.parent / "bad.png").write_text("keeps the journal")
    run(mosaic.parent)
    scenes.save(mosaic, scenes.paint(SIZE, DISCS[:2]))
    assert_boxes(run(mosaic.parent).trees, DISCS[:2])
    assert len(run(mosaic.parent, model=make_model(reach=4)).trees) > 2


def test_a_second_survey_of_one_folder_is_refused(run, mosaic, tmp_path):
    with journal.open_journal(tmp_path / "out", "first"):
        assert "Another survey" in run(mosaic).output
    with journal.open_journal(tmp_path / "out", "first again"):
        assert "Another survey" in run(mosaic).output
    assert run(mosaic).exit_code == 0


def test_a_rerun_leaves_other_files_alone(run, mosaic, tmp_path):
    run(mosaic)
    (tmp_path / "out" / "verdicts.sqlite").write_text("mine")
    run(mosaic)
    assert (tmp_path / "out" / "verdicts.sqlite").read_text() == "mine"


def test_a_newer_releases_survey_is_not_written_over(run, mosaic, tmp_path):
    record = tmp_path / "out" / "survey.json"
    record.parent.mkdir()
    record.write_text('{"format_version": 99}')
    assert "Upgrade" in run(mosaic).output
    assert record.read_text() == '{"format_version": 99}'


def test_a_rare_sick_stage_is_favoured_and_a_rare_healthy_class_is_not():
    card = replace(CARD, stages=["early", "late", "healthy"], stage_weights=[4.0, 1.0, 9.0])
    finds = Finds(np.zeros((2, 4)), np.ones(2), np.ones(2, int), np.array([[0.3, 0.7, 0], [0, 0.7, 0.3]]))
    assert finds.staged(card.stage_weights).stage.tolist() == [0, 2]
    assert finds.staged(validate(load_values(None, {})).survey.stage_weights(card)).stage.tolist() == [0, 1]
