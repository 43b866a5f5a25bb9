"""Training as users run it: no model is scored on ground that it has seen, and no mark misses its ground."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import pytest
from affine import Affine

import pwd_pipeline
from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.card import Card, find_version
from pwd_pipeline.prepared import Prepared
from tests.discs import UTM, Scenes
from tests.loop import GRID, TREES, exported, fly, forest, ids_at, label, page, run

SIDES = ["train", "val", "test"]


def prepared(region):
    record = max(Path("data/05_model_input", region, "scout").glob("*/prepared.json"))
    return Prepared.load(record.parent / json.loads(record.read_text())["folder"])


def trees_of(region, split, corner_of=lambda _source: (0, 0)):
    """The rows of `GRID` that have a box in a split."""
    tiles = prepared(region).tiles.drop_duplicates("tile_id")
    boxes = prepared(region).boxes_of(split).merge(tiles, on="tile_id")
    xy = centres(boxes[XYXY].to_numpy()) + boxes[["x", "y"]].to_numpy()
    xy += np.reshape([corner_of(source) for source in boxes["source"]], (-1, 2))
    return set(np.linalg.norm(xy[:, None] - GRID, axis=2).argmin(axis=1).tolist())


def test_held_out_ground_stays_held_out_and_the_parent_is_recorded(workspace, tmp_path):
    order = np.random.default_rng(0).permutation(len(GRID))
    mosaic, parameters = fly(tmp_path / "forest.tif", GRID), f"region=growing,source={tmp_path}"
    label(mosaic.with_name("trees.gpkg"), GRID[order[:25]])
    workspace.succeed("train_scout", parameters)
    models = Path("data/06_models/growing/scout")
    parent, first = find_version(models), {side: trees_of("growing", side) for side in SIDES}
    for count in (26, 40, 63):
        label(mosaic.with_name("trees.gpkg"), GRID[order[:count]])
        workspace.succeed("prepare_scout", parameters)
        assert all(first[side] <= trees_of("growing", side) for side in SIDES)
    assert len(trees_of("growing", "test")) > len(first["test"])

    # Another seed, or another name for the region, draws a new split.
    for again in (f"{parameters},preparation.split.seed=3", f"region=renamed,source={tmp_path}"):
        workspace.succeed("train_scout", f"{again},training.start_from={parent}")
        region = again.split(",")[0].removeprefix("region=")
        assert trees_of(region, "test")
        assert not trees_of(region, "test") & first["train"]
    assert Card.load(find_version(models)).lineage["parent"]["model"] == str(parent)


def test_a_parent_that_saw_all_the_held_out_ground_gives_no_score(workspace, tmp_path):
    for side, seeds in {"train": range(4), "val": [4]}.items():
        for seed in seeds:
            write_tile(tmp_path / "a" / side / f"{seed}.png", forest(TREES[:3], (300, 600), seed), TREES[:3])
    workspace.succeed("train_scout", f"region=saw,source={tmp_path / 'a'}")
    for old, new in (("train/0", "val/0"), ("val/4", "train/4")):
        for suffix in (".png", ".txt"):
            (tmp_path / f"a/{old}{suffix}").rename(tmp_path / f"a/{new}{suffix}")
    printed = workspace.succeed(
        "train_scout", f"region=saw,source={tmp_path / 'a'},training.start_from=data/06_models/saw/scout"
    )
    assert "There is no score" in printed
    assert Card.load(find_version(Path("data/06_models/saw/scout"))).scores["map50"] is None


def write_tile(path, rgb, trees):
    size = np.array(rgb.shape[1::-1])
    inside = [xy for xy in trees if ((xy >= 0) & (xy < size)).all()]
    lines = [f"0 {x / size[0]} {y / size[1]} {28 / size[0]} {28 / size[1]}\n" for x, y in inside]
    Scenes.photo(path, rgb).with_suffix(".txt").write_text("".join(lines))


@pytest.mark.parametrize("given", [False, True])
def test_tiles_that_overlap_by_a_tenth_share_no_ground_between_sides(workspace, tmp_path, given):
    rgb, corners = forest(GRID, (1760, 900)), {}
    for x, y in np.mgrid[0:1441:288, 0:577:288].reshape(2, -1).T.tolist():
        name = f"{'val' if x > 800 else 'train'}/" * given + f"{(x * 7 + y * 13) % 1009}.png"
        write_tile(tmp_path / name, rgb[y : y + 320, x : x + 320], GRID - (x, y))
        corners[name] = x, y
    workspace.succeed("prepare_scout", f"region=tiles_{given},source={tmp_path}")
    tiles = prepared(f"tiles_{given}").tiles
    train, held = (
        np.array([corners[s] for s in set(tiles["source"][(tiles["split"] == "train") == is_train])])
        for is_train in (True, False)
    )
    assert (np.abs(train[:, None] - held).max(axis=2) >= 320).all()


def test_the_real_frames_of_a_given_split_lose_their_neighbours(workspace, shared):
    workspace.succeed("prepare_scout", f"region=frames,source={shared / 'huoditang'}")
    tiles = prepared("frames").tiles
    shot = pd.to_datetime(tiles["source"].str.extract(r"(20\d{12})")[0], format="%Y%m%d%H%M%S")
    train, held = (
        shot[(tiles["split"] == "train") == is_train].dropna().to_numpy() for is_train in (True, False)
    )
    assert np.abs(train[:, None] - held).min() > np.timedelta64(5, "s")


def test_a_given_split_that_cannot_spare_an_image_says_that_there_is_no_score(workspace, tmp_path):
    rgb = forest(GRID)
    for name, x in {"train/a.png": 0, "val/b.png": 300, "train/c.png": 600}.items():
        write_tile(tmp_path / name, rgb[:500, x : x + 400], GRID - (x, 0))
    assert "There is no score" in workspace.succeed("train_scout", f"region=tight,source={tmp_path}")


def test_marks_stay_on_their_ground_when_the_mosaic_is_exported_again(workspace, tmp_path, model):
    wide = forest(GRID, (1300, 860))
    raw, survey = Scenes.save(tmp_path / "raw/forest.tif", wide[:, :1100]).parent, tmp_path / "survey"
    run("label", "--region", "moving", "--source", raw, "--tiles", "30")
    for tile in Path("data/labelling/moving").glob("*/*.jpg"):
        red = (cv2.imread(str(tile))[..., 2] > 150).astype(np.uint8)
        boxes = [(x, y, x + w, y + h) for x, y, w, h, _ in cv2.connectedComponentsWithStats(red)[2][1:]]
        corners = ["".join(f"<{tag}>{v}</{tag}>" for tag, v in zip(XYXY, box, strict=True)) for box in boxes]
        objects = "".join(f"<object><name>late</name><bndbox>{each}</bndbox></object>" for each in corners)
        tile.with_suffix(".xml").write_text(f"<annotation>{objects}</annotation>")
    run("survey", raw, "--model", model, "--out", survey)
    assert len(ids_at(exported(survey, "confirmed"), GRID)) == len(exported(survey))
    with page(survey) as send:
        trees = pd.DataFrame(send.survey["trees"])
        for x, y in trees[["x", "y"]].to_numpy()[::4].tolist():
            send("add", x=x + 5.5, y=y + 4, stage="late")
    added = exported(survey).query("score != score")[["x", "y"]].to_numpy()

    shutil.rmtree(raw)
    raw = Scenes.save(tmp_path / "moved/renamed.tif", wide[:, 200:], UTM @ Affine.translation(200, 0)).parent
    run("learn", survey, "--region", "moving", "--source", raw)
    workspace.succeed("prepare_scout", f"region=moving,source={raw}")
    boxes = prepared("moving").boxes.merge(prepared("moving").tiles.drop_duplicates("tile_id"), on="tile_id")
    whole = (boxes["xmax"] - boxes["xmin"] > 26) & (boxes["ymax"] - boxes["ymin"] > 26)
    xy = centres(boxes[XYXY].to_numpy()) + boxes[["x", "y"]].to_numpy() + [200, 0]
    off = np.linalg.norm(xy[:, None] - np.vstack([GRID, added]), axis=2)
    assert off.min(axis=1)[whole].max() < 3
    found = set(off.argmin(axis=1).tolist())
    assert found >= set(np.flatnonzero(GRID[:, 0] > 220))
    assert max(found) >= len(GRID)


def test_a_new_model_is_shown_beside_the_one_that_it_replaces(workspace, tmp_path, model):
    label(fly(tmp_path / "forest.tif").with_name("trees.gpkg"), TREES)
    parameters = f"region=worse,source={tmp_path}"
    assert "before" not in workspace.succeed("train_scout", f"{parameters},training.steps=80")
    earlier = find_version(Path("data/06_models/worse/scout"))
    printed = workspace.succeed("train_scout", f"{parameters},recipes.fast.scout.lr=1e-9")
    table = pd.read_csv(max(Path("data/08_reporting/worse/scout").glob("*/before_and_after.csv")))
    assert table["trees"].nunique() == 1
    assert table["map50"][0] == pytest.approx(Card.load(earlier).scores["map50"]) != 0
    assert "lower tree AP" in printed
    assert str(earlier) in printed


def test_an_edit_to_a_block_trains_a_study_again(workspace, tmp_path):
    label(fly(tmp_path / "raw/forest.tif").with_name("trees.gpkg"), TREES)
    package = Path(pwd_pipeline.__file__).parent
    shutil.copytree(package, tmp_path / "src/pwd_pipeline")
    shutil.copytree(package.parents[1] / "conf", tmp_path / "conf")
    workspace.succeed("prepare_scout", f"region=edited,source={tmp_path / 'raw'}")
    words = [
        sys.executable,
        "-m",
        "pwd_pipeline.study",
        prepared("edited").folder.resolve(),
        "own",
        tmp_path / "out",
    ]
    words += ["--steps=1", "--set=studies.own={detector: scout}", "--set=detectors.scout.pretrained=false"]
    for edit in ("", "PRIOR_LOGIT = -4.0\n"):
        with (tmp_path / "src/pwd_pipeline/detectors/head.py").open("a") as block:
            block.write(edit)
        done = subprocess.run(words, cwd=tmp_path / "src", capture_output=True, text=True)
        assert "Trial 1 of 1" in done.stderr


def test_a_run_that_ends_clears_the_drafts_and_checkpoints_of_killed_ones(workspace, tmp_path):
    label(fly(tmp_path / "forest.tif").with_name("trees.gpkg"), TREES)
    left = [
        Path("data/07_model_output/killed/scout/checkpoints/0123456789abcdef.checkpoint"),
        Path("data/03_primary/killed/scout/2026-01-01T00.00.00.000Z/.draft-0123456789ab/kept_tiles.parquet"),
    ]
    for path in left:
        path.parent.mkdir(parents=True)
        path.touch()
    workspace.succeed("train_scout", f"region=killed,source={tmp_path}")
    assert not any(map(Path.exists, left))


def test_marks_on_checked_ground_are_all_the_labels_that_training_needs(workspace, tmp_path, model):
    raw, survey = fly(tmp_path / "raw/forest.tif", GRID).parent, tmp_path / "survey"
    run("survey", raw, "--model", model, "--out", survey)
    with page(survey) as send:
        trees, (west, south, _, north) = (
            pd.DataFrame(send.survey["trees"]),
            send.survey["images"][0]["bounds"],
        )
        send("verdicts", statuses=dict.fromkeys(trees["id"], "confirmed"))
        send("check", corners=[[west, south], [west + 78, south], [west + 78, north], [west, north]])
    run("learn", survey, "--region", "marked", "--source", raw)
    printed = workspace.succeed("train_scout", f"region=marked,source={raw}")
    assert "on the test set" in printed
    assert "marked as checked" not in printed
    tiles = prepared("marked").tiles.drop_duplicates("tile_id")
    boxes = prepared("marked").boxes.merge(tiles, on="tile_id")
    x = centres(boxes[XYXY].to_numpy())[:, 0] + boxes["x"]
    assert x[boxes["split"] != "train"].max() < 780 < x.max()
