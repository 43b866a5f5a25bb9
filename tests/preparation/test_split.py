import shutil

import cv2
import numpy as np
import pytest

from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.errors import UserError
from pwd_pipeline.preparation.seams import divide
from tests.preparation.regions import (
    box_list,
    canopy,
    make_region,
    painted,
    placed,
    prepared_from,
    scattered,
    shown,
    write_mosaic,
    write_shapes,
    write_tile,
)

SIZE = 1400, 1600
SPLITS = "train", "val", "test"


def sources(prepared, split):
    return set(prepared.tiles_of(split)["source"])


@pytest.mark.parametrize("seed", range(5))
def test_parts_cover_the_box_once_and_own_each_crown_once(seed):
    rng = np.random.default_rng(seed)
    height, width, max_px = rng.integers(200, 1500, 3)
    boxes = scattered(height, width, 40, seed)
    cover, owned = np.zeros((height, width), int), []
    for (left, top, right, bottom), rows in divide((0, 0, width, height), boxes, max_px):
        cover[top:bottom, left:right] += 1
        owned += rows.tolist()
        assert max(right - left, bottom - top) <= max_px
        assert ((centres(boxes[rows]) >= (left, top)) & (centres(boxes[rows]) < (right, bottom))).all()
    assert (cover == 1).all()
    assert sorted(owned) == list(range(len(boxes)))


def test_a_cut_goes_round_a_crown():
    (first, _), (second, rows) = divide((0, 0, 1000, 500), np.array([[490, 100, 530, 140]]), 800)
    assert (first, second, rows.tolist()) == ((0, 0, 489, 500), (489, 0, 1000, 500), [0])


@pytest.mark.parametrize(("detector", "seed"), [("slmw", 0), ("mfd", 1)])
def test_no_ground_is_on_two_sides(plot, tmp_path, detector, seed):
    prepared = prepared_from(plot[0], tmp_path, detector, split__seed=seed)
    train, val, test = (shown(prepared, split, SIZE) for split in SPLITS)
    assert min(train.sum(), val.sum(), test.sum()) > 0
    assert ((train > 0) + val + test).max() == 1
    assert prepared.tiles.groupby("ground")["split"].nunique().max() == 1


def test_every_tree_is_on_one_side_in_the_shares_asked_for(plot, tmp_path):
    folder, boxes = plot
    prepared = prepared_from(folder, tmp_path)
    val, test = box_list(placed(prepared, "val")), box_list(placed(prepared, "test"))
    train = set(box_list(placed(prepared, "train"))) & set(box_list(boxes))
    assert sorted([*train, *val, *test]) == box_list(boxes)
    assert len(test) == pytest.approx(0.2 * 80, abs=3)
    assert len(val) == pytest.approx(0.15 * 64, abs=3)
    assert set(prepared.boxes_of("test")["stage"]) == {"early", "middle", "late", "dead"}


def test_every_tile_size_and_resolution_meets_the_same_test_trees(plot, tmp_path):
    small, large = (prepared_from(plot[0], tmp_path, detector) for detector in ("mfd", "slmw"))
    coarse = prepared_from(plot[0], tmp_path, coarsen=2)
    assert coarse.info.gsd_m == 0.2
    assert box_list(placed(small, "test")) == box_list(placed(large, "test"))
    assert box_list(placed(small, "test")) == box_list(placed(coarse, "test") * 2)


def test_each_tree_is_tested_in_exactly_one_fold(plot, tmp_path):
    folds = [prepared_from(plot[0], tmp_path, split__folds=3, split__fold=fold) for fold in range(3)]
    tested = [box_list(placed(fold, "test")) for fold in folds]
    assert sorted(box for boxes in tested for box in boxes) == box_list(plot[1])
    assert min(map(len, tested)) > 20


@pytest.mark.parametrize("corners", [[(0, 0), (0, 0)], [(0, 0), (300, 150)]])
def test_overlapping_mosaics_share_no_ground_between_sides(tmp_path, corners):
    boxes = scattered(1100, 1700, 90)
    rgb = painted(canopy(1100, 1700), boxes)
    corners = dict(zip(["a.tif", "b.tif"], corners, strict=True))
    for name, (x, y) in corners.items():
        write_mosaic(tmp_path / "raw" / name, rgb[y : y + 950, x : x + 1400], corner_px=(x, y))
    write_shapes(tmp_path / "raw/trees.gpkg", boxes)
    prepared = prepared_from(tmp_path / "raw", tmp_path)
    train, val, test = (shown(prepared, split, (1100, 1700), corners) for split in SPLITS)
    assert ((train > 0) + val + test).max() == 1
    assert (train > 0).sum() > 2 * test.sum() > 0


def test_overlapping_georeferenced_tiles_share_no_ground_between_sides(tmp_path):
    boxes = scattered(1000, 1000, 90)
    rgb = painted(canopy(1000, 1000), boxes)
    corners = {f"{x}_{y}.tif": (x, y) for x in range(0, 801, 160) for y in range(0, 801, 160)}
    for name, (x, y) in corners.items():
        write_mosaic(tmp_path / "raw" / name, rgb[y : y + 200, x : x + 200], corner_px=(x, y))
    write_shapes(tmp_path / "raw/trees.gpkg", boxes)
    prepared = prepared_from(tmp_path / "raw", tmp_path)
    train, val, test = (shown(prepared, split, (1000, 1000), corners) for split in SPLITS)
    assert ((train > 0) + val + test).max() == 1
    assert (train > 0).sum() > 2 * test.sum() > 0


def test_tiles_named_for_one_mosaic_stay_together(tmp_path):
    for mosaic in range(24):
        for tile in range(2):
            write_tile(tmp_path / f"raw/m{mosaic}_{tile * 7}.png", seed=2 * mosaic + tile)
    tiles = prepared_from(tmp_path / "raw", tmp_path).tiles
    assert set(tiles["split"]) == set(SPLITS)
    assert tiles.groupby(tiles["source"].str.partition("_")[0])["split"].nunique().max() == 1


def test_a_given_split_is_honoured_less_copies(tmp_path):
    raw = tmp_path / "raw"
    for seed in range(8):
        write_tile(raw / ("train" if seed < 6 else "val") / f"{seed}.jpg", seed)
    cv2.imwrite(str(raw / "train/flipped.jpg"), cv2.imread(str(raw / "val/6.jpg"))[:, ::-1])
    shutil.copy(raw / "val/6.txt", raw / "train/flipped.txt")
    prepared = prepared_from(raw, tmp_path)
    assert sources(prepared, "train") == {f"train/{seed}.jpg" for seed in range(6)}
    assert sources(prepared, "val") == {"val/6.jpg", "val/7.jpg"}
    assert prepared.scored_split == "val"
    assert "no test set" in prepared.info.notes[0]
    assert "1 image that copied" in prepared.info.notes[1]
    for tile in prepared.tiles.itertuples():
        assert (prepared.folder / tile.file).read_bytes() == (raw / tile.source).read_bytes()


def test_validation_is_carved_from_training_when_only_a_test_set_is_given(tmp_path):
    for seed in range(9):
        write_tile(tmp_path / "raw" / ("train" if seed < 7 else "test") / f"{seed}.png", seed)
    prepared = prepared_from(tmp_path / "raw", tmp_path)
    assert sources(prepared, "test") == {"test/7.png", "test/8.png"}
    assert [len(sources(prepared, split)) for split in SPLITS] == [6, 1, 2]


@pytest.mark.parametrize("only", SPLITS)
def test_one_side_alone_is_no_split(tmp_path, only):
    for seed in range(5):
        write_tile(tmp_path / "raw" / only / f"{seed}.png", seed)
    prepared = prepared_from(tmp_path / "raw", tmp_path)
    assert [len(sources(prepared, split)) for split in SPLITS] == [3, 1, 1]


def test_too_few_trees(tmp_path):
    make_region(tmp_path / "raw", (500, 500), count=4)
    with pytest.raises(UserError, match=r"too few trees.*4 labelled trees.*at least 10"):
        prepared_from(tmp_path / "raw", tmp_path)


def test_trees_all_in_one_place(tmp_path):
    make_region(tmp_path / "raw", (300, 300), count=20)
    with pytest.raises(UserError, match=r"too few trees.*in 1 place.*at least 3 places"):
        prepared_from(tmp_path / "raw", tmp_path)


def test_the_real_stand(shared, tmp_path):
    prepared = prepared_from(shared / "stand", tmp_path, "slmw", tile_px__slmw=800)
    assert len(prepared.boxes_of("test")) == pytest.approx(0.2 * 287, abs=6)
    assert len(prepared.boxes_of("val")) == pytest.approx(0.12 * 287, abs=6)
    assert len(placed(prepared, "train").drop_duplicates(XYXY)) >= 0.66 * 287
    assert prepared.tiles[["width", "height"]].max().tolist() == [800, 800]
