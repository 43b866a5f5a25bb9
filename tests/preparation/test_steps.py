import shutil
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from pycocotools.coco import COCO

from pwd_pipeline.boxes import XYXY, Finds, sizes
from pwd_pipeline.errors import UserError
from pwd_pipeline.evaluation.predict import predict_tiles
from pwd_pipeline.labelling.gather import gather_labels
from pwd_pipeline.labels.region import read_region
from pwd_pipeline.preparation.contact_sheet import contact_sheet
from pwd_pipeline.preparation.crop import crop
from pwd_pipeline.preparation.formats import export_tiles
from pwd_pipeline.preparation.inventory import find_related, list_images
from pwd_pipeline.preparation.sets import filter_tiles
from pwd_pipeline.preparation.split import split_ground
from pwd_pipeline.prepared import Prepared
from tests.preparation.regions import (
    RED,
    canopy,
    make_region,
    painted,
    parameters,
    prepared_from,
    shown,
    write_mosaic,
    write_shapes,
    write_tile,
)

SETTINGS = parameters().preparation


def blocks_of(folder, out):
    region = gather_labels(folder, out, parameters().imagery, parameters().labels)
    images = list_images(region, "plot", SETTINGS, parameters().imagery)
    return split_ground(images, find_related(images, folder, None, out), out, None, SETTINGS)


def assert_boxes_are_on_crowns(prepared):
    for tile in prepared.tiles.drop_duplicates("tile_id").itertuples():
        rgb = prepared.pixels(tile.file)
        assert rgb.shape == (tile.height, tile.width, 3)
        for left, top, right, bottom in (
            prepared.boxes.query("tile_id == @tile.tile_id")[XYXY].round().astype(int).values
        ):
            assert rgb[top:bottom, left:right].mean(axis=(0, 1)) == pytest.approx(RED, abs=45)


def test_boxes_land_on_their_crowns_and_only_training_is_augmented(plot, tmp_path):
    prepared = Prepared.load(prepared_from(plot[0], tmp_path).folder)
    assert_boxes_are_on_crowns(prepared)
    assert prepared.info.stages == ["early", "middle", "late", "dead"]
    assert (prepared.info.gsd_m, prepared.info.gsd_assumed, prepared.info.tile_px) == (0.1, False, 256)
    for (split, _), copies in prepared.tiles.groupby(["split", "tile_id"]):
        expected = [[False, False, 1], [True, False, 0.7], [False, True, 1.2], [True, True, 1]]
        assert (
            copies[["flip_x", "flip_y", "brightness"]].values.tolist()
            == expected[: 4 if split == "train" else 1]
        )
        assert copies["file"].nunique() == 1


@pytest.mark.parametrize(("own_m", "trained_m", "crown_px"), [(0.05, 0.1, 12), (0.25, 0.25, 24)])
def test_fine_imagery_is_shrunk_and_coarse_imagery_is_left(tmp_path, own_m, trained_m, crown_px):
    make_region(tmp_path / "raw", gsd_m=own_m)
    prepared = prepared_from(tmp_path / "raw", tmp_path)
    assert prepared.info.gsd_m == trained_m
    assert np.median(sizes(prepared.boxes[XYXY].to_numpy())) == pytest.approx(crown_px, abs=0.1)
    assert_boxes_are_on_crowns(prepared)


def test_one_coarse_scene_does_not_coarsen_the_region(tmp_path):
    make_region(tmp_path / "raw", (900, 900), count=30)
    write_mosaic(tmp_path / "raw/coarse.tif", canopy(300, 300), gsd_m=0.3)
    assert prepared_from(tmp_path / "raw", tmp_path).info.gsd_m == 0.1


def test_a_striped_file_gives_the_tiles_of_a_tiled_one(plot, tmp_path):
    make_region(tmp_path / "strips", tiled=False, compress="deflate")
    tiled, striped = prepared_from(plot[0], tmp_path), prepared_from(tmp_path / "strips", tmp_path)
    pd.testing.assert_frame_equal(tiled.tiles, striped.tiles)
    assert all(np.array_equal(tiled.pixels(file), striped.pixels(file)) for file in set(tiled.tiles["file"]))


def test_unlabelled_ground_is_not_healthy(tmp_path):
    make_region(tmp_path / "raw", count=16)
    prepared = prepared_from(tmp_path / "raw", tmp_path)
    assert set(prepared.tiles["tile_id"]) == set(prepared.boxes["tile_id"])
    assert "Precision will be lower on a whole mosaic" in prepared.info.notes[0]


def test_checked_ground_is_used_whole_and_nothing_beyond_it(tmp_path):
    boxes = make_region(tmp_path / "raw", (1400, 1000), count=16, checked=(0, 0, 1100, 1400))
    write_mosaic(tmp_path / "raw/plot.tif", painted(canopy(1400, 1600), boxes))
    prepared = prepared_from(tmp_path / "raw", tmp_path)
    seen = sum(shown(prepared, split, (1400, 1600)) for split in ("train", "val", "test")) > 0
    assert seen[:, :1100].all()
    assert not seen[:, 1100:].any()
    for split in ("train", "test"):
        assert set(prepared.tiles_of(split)["tile_id"]) > set(prepared.boxes_of(split)["tile_id"])
    assert prepared.info.notes == []


def test_an_empty_label_file_is_a_negative_and_a_missing_one_is_not(tmp_path):
    for seed in range(8):
        write_tile(
            tmp_path / "raw" / ("train" if seed < 7 else "val") / f"{seed}.png", seed, trees=3 * (seed > 1)
        )
    (tmp_path / "raw/train/0.txt").unlink()
    used = set(prepared_from(tmp_path / "raw", tmp_path).tiles_of("train")["source"])
    assert used == {f"train/{seed}.png" for seed in range(1, 7)}


def test_poor_tiles_leave_training_with_their_reason_and_stay_in_test(tmp_path):
    boxes = make_region(tmp_path / "raw", checked=(0, 0, 1600, 1400))
    rgb = canopy(1400, 1600)
    rgb[:450], rgb[950:] = 245, rgb[950:] // 6
    write_mosaic(tmp_path / "raw/plot.tif", painted(rgb, boxes))
    tiles = crop(blocks_of(tmp_path / "raw", tmp_path), tmp_path / "raw", None, tmp_path, 256, SETTINGS)
    kept, dropped = filter_tiles(tiles, SETTINGS)
    tiles, kept = tiles.rows, kept.rows
    assert set(dropped["reason"]) == {"cloud or glare", "shadow"}
    assert set(dropped["split"]) == {"train"}
    assert dropped.query("reason == 'shadow'")["shadow"].min() > 0.6
    assert kept.query("split != 'train'")[["glare", "shadow"]].max(axis=None) > 0.9
    assert len(kept) + len(dropped) == len(tiles)
    sheet = contact_sheet(dropped, tmp_path)
    assert sorted(round(sheet[top : top + 100, 20:120].mean() / 255) for top in (50, 266)) == [0, 1]
    assert contact_sheet(dropped.iloc[:0], tmp_path).shape[0] < 100


def test_a_filter_that_takes_every_training_tree_is_an_error(plot, tmp_path):
    with pytest.raises(UserError, match=r"No tree is left in the train set.*blur.*preparation\.quality"):
        prepared_from(plot[0], tmp_path, quality__min_sharpness=1)


def test_the_same_data_elsewhere_gives_the_same_set(plot, tmp_path):
    shutil.copytree(plot[0], tmp_path / "elsewhere")
    first, second = (
        prepared_from(plot[0], tmp_path / "a"),
        prepared_from(tmp_path / "elsewhere", tmp_path / "b"),
    )
    assert first.info == second.info
    pd.testing.assert_frame_equal(first.tiles, second.tiles)
    pd.testing.assert_frame_equal(first.boxes, second.boxes)


def test_unchanged_input_is_reused_and_changed_input_never(tmp_path):
    raw = tmp_path / "raw"
    boxes = make_region(raw, (900, 900), count=30)
    first = prepared_from(raw, tmp_path)
    stamps = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    assert prepared_from(raw, tmp_path).folder == first.folder
    assert stamps == {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}

    resized = prepared_from(raw, tmp_path, tile_px__mfd=128)
    size = (raw / "plot.tif").stat().st_size
    write_mosaic(raw / "plot.tif", painted(canopy(900, 900, seed=1), boxes))
    assert (raw / "plot.tif").stat().st_size == size
    repainted = prepared_from(raw, tmp_path)
    write_shapes(raw / "trees.gpkg", boxes, stage=["late"] * 30)
    relabelled = prepared_from(raw, tmp_path)
    assert len({each.info.fingerprint for each in (first, resized, repainted, relabelled)}) == 4
    file = first.tiles["file"].iloc[0]
    assert not np.array_equal(first.pixels(file), repainted.pixels(file))
    assert set(Prepared.load(relabelled.folder).boxes["stage"]) == {"late"}


def test_a_damaged_tile_is_made_again(plot, tmp_path):
    first = prepared_from(plot[0], tmp_path)
    file = first.tiles["file"].iloc[0]
    before = first.pixels(file)
    (first.folder / file).write_bytes(b"")
    assert np.array_equal(prepared_from(plot[0], tmp_path).pixels(file), before)


def test_an_old_manifest_is_refused_once_its_mosaic_has_changed(tmp_path):
    make_region(tmp_path / "raw", (900, 900), count=30)
    blocks = blocks_of(tmp_path / "raw", tmp_path)
    write_mosaic(tmp_path / "raw/plot.tif", canopy(900, 900))
    with pytest.raises(UserError, match=r"plot\.tif has changed"):
        crop(blocks, tmp_path / "raw", None, tmp_path / "tiles", 256, SETTINGS)
    assert not list((tmp_path / "tiles").iterdir())


def test_a_missing_folder_and_no_labels(tmp_path):
    with pytest.raises(UserError, match="There is no folder"):
        prepared_from(tmp_path / "raw", tmp_path)
    write_mosaic(tmp_path / "raw/plot.tif", canopy(200, 200))
    with pytest.raises(UserError, match=r"no labelled tree.*pwd-pipeline label --region plot"):
        prepared_from(tmp_path / "raw", tmp_path)


@pytest.mark.parametrize("layout", ["yolo", "coco"])
def test_other_tools_get_every_row_with_boxes_on_the_crowns(tmp_path, layout):
    make_region(tmp_path / "raw", (900, 900), count=30)
    prepared = prepared_from(tmp_path / "raw", tmp_path)
    export_tiles(prepared, tmp_path / "export", 95)
    folder = tmp_path / "export" / prepared.info.fingerprint / layout
    region = read_region(folder)
    assert region.problems.query("severity == 'error'").empty
    assert region.images["split"].value_counts().to_dict() == prepared.tiles["split"].value_counts().to_dict()
    assert len(region.boxes) == len(prepared.tiles.merge(prepared.boxes, on="tile_id"))
    exported = Prepared(folder, prepared.info, prepared.tiles, prepared.boxes)
    for source, *box in region.boxes[["source", *XYXY]].values:
        left, top, right, bottom = map(round, box)
        red, green, _ = exported.pixels(source)[top:bottom, left:right].mean(axis=(0, 1))
        assert red > 3 * green
    if layout == "coco":
        assert len(COCO(folder / "test/_annotations.coco.json").anns) == len(prepared.boxes_of("test"))


def test_held_out_tiles_are_searched_with_their_surroundings_and_scored_on_their_own_ground(plot, tmp_path):
    prepared = prepared_from(plot[0], tmp_path)
    tiles = prepared.tiles_of("test")
    assert (tiles["around"] != "").any()
    assert (prepared.tiles_of("train")["around"] == "").all()
    for tile in tiles[tiles["around"] != ""].itertuples():
        around, own, alone = map(prepared.pixels, (tile.around, tile.own, tile.file))
        place = np.s_[
            tile.in_around_y : tile.in_around_y + tile.height,
            tile.in_around_x : tile.in_around_x + tile.width,
        ]
        assert own.sum() == own[place].sum() < own.size * 255
        assert np.abs(around[place].astype(int) - alone)[own[place] > 0].mean() < 4
        assert around[own == 0].mean() > 20

    def every_corner(images, _):
        """A find in each square of 20 px."""
        corners = [
            np.mgrid[: each.shape[1] - 20 : 20, : each.shape[0] - 20 : 20].reshape(2, -1).T for each in images
        ]
        return [Finds(np.hstack([xy, xy + 20.0]), np.ones(len(xy)), np.zeros(len(xy), int)) for xy in corners]

    every_corner.card = SimpleNamespace(stages=["late"])
    finds = predict_tiles(every_corner, prepared, tiles)
    assert len(finds) * 400 == pytest.approx((tiles["width"] * tiles["height"]).sum(), rel=0.2)
