"""A tree keeps its id, and stays on the list until a person takes it off."""

import shutil
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import pytest
from affine import Affine

from tests.discs import UTM, Scenes
from tests.loop import TREES, exported, fly, forest, ids_at, judge, label, run

MISSED = np.array([(115, 115), (335, 555), (775, 225)])


def test_every_tree_keeps_its_id_under_another_model(first, survey, make_model):
    before = exported(first)
    survey("2025", first, model=make_model(window_px=None, shrink=2))
    after = exported(first)
    assert not before["xmin_px"].equals(after["xmin_px"])
    assert ids_at(after, TREES) == ids_at(before, TREES)
    assert set(pd.read_csv(first / "trees.csv")["tree_id"]) == set(before["tree_id"])
    assert after["tree_id"].str.len().max() <= 6


def test_verdicts_last_through_flights_that_miss_their_trees(first, survey):
    ids = ids_at(exported(first), TREES)
    judge(first, confirmed=ids[:6], felled=ids[6:9], rejected=ids[9:12])
    survey(fly(Path("2026/forest.tif"), TREES[12:], light=0.8), "second")
    survey(fly(Path("2027/forest.tif"), TREES[9:], light=1.1), "third")
    run("compare", first, "second", "--out", "one")
    run("compare", "one/survey", "third", "--out", "two")
    for folder in (Path("one/survey"), Path("two/survey")):
        assert ids_at(exported(folder), [*TREES[:6], *TREES[12:]]) == ids[:6] + ids[12:]
        assert len(exported(folder)) == len(TREES) - 6
        assert set(exported(folder, "confirmed")["tree_id"]) == set(ids[:6])
        assert set(exported(folder, "felled")["tree_id"]) == set(ids[6:9])
        assert set(exported(folder, "rejected")["tree_id"]) == set(ids[9:12])


@pytest.mark.parametrize("given", ["flight", "flight/forest.tif"])
def test_every_labelled_tree_is_on_the_list_once(survey, given):
    label(fly(Path("flight/forest.tif")).with_name("trees.gpkg"), [*TREES[:4], *MISSED])
    survey(given, out := Path("out"))
    ids = ids_at(exported(out, "confirmed"), [*TREES[:4], *MISSED])
    assert len(exported(out)) == len(TREES) + len(MISSED)
    assert len(pd.read_csv(out / "trees.csv")) == len(TREES)

    judge(out, felled=ids[:1])
    label(Path("flight/trees.gpkg"), [*TREES[:3], *MISSED[:2]], "dead")
    survey(given, out)
    assert ids_at(exported(out, "confirmed"), [*TREES[1:3], *MISSED[:2]]) == ids[1:3] + ids[4:6]
    assert exported(out, "confirmed")["stage"].tolist() == ["dead"] * 4
    assert exported(out, "felled")["tree_id"].tolist() == ids[:1]
    Path("flight/trees.gpkg").unlink()
    survey(given, out)
    assert len(exported(out, "confirmed")) == 4


def test_control_points_beside_a_mosaic_do_not_reach_the_list(first, survey):
    exported(first)[["lon", "lat"]].add(3e-5).assign(label="target").to_csv("2025/gcp.csv", index=False)
    survey("2025", first)
    assert len(exported(first)) == len(TREES)


@pytest.mark.parametrize(
    "other",
    [
        {"light": 0.8},
        {"trees": TREES[6:]},
        {"error": Affine.translation(20, 10)},
        {"error": Affine.translation(3e5, 0)},
    ],
    ids=["other light", "fewer trees", "2 m off", "another site"],
)
def test_another_flight_or_site_is_not_surveyed_over_verdicts(first, survey, other):
    judge(first, felled=ids_at(exported(first), TREES[:3]))
    listed = exported(first)
    fly(Path("2025/forest.tif"), **other)
    assert "pwd-pipeline compare" in survey("2025", first, status=1)
    assert exported(first).equals(listed)


def test_the_same_flight_is_known_under_any_name_place_or_extent(first, survey):
    ids = ids_at(exported(first), TREES)
    judge(first, rejected=ids[-1:])
    shutil.rmtree("2025")
    Scenes.save(
        Path("moved/renamed.tif"), forest()[:, 200:], UTM @ Affine.translation(200, 0), compress="jpeg"
    )
    survey("moved", first)
    fly(Path("moved/renamed.tif"), light=0.8)
    survey("moved", first, "--same-flight")
    assert ids_at(exported(first), TREES[:-1]) == ids[:-1]
    assert exported(first, "rejected")["tree_id"].tolist() == ids[-1:]


def test_a_photo_is_known_by_its_content(survey):
    Scenes.photo(Path("card/DJI_0001.png"), forest(TREES[:2]))
    survey("card", "out")
    ids = pd.read_csv("out/trees.csv")["tree_id"].tolist()
    judge(Path("out"), confirmed=ids[:1])
    Path("card/DJI_0001.png").rename("card/plot.png")
    survey("card", "out")
    assert pd.read_csv("out/trees.csv")["tree_id"].tolist() == ids
    Scenes.photo(Path("card/plot.png"), forest(TREES[:2], seed=1))
    assert "pwd-pipeline compare" in survey("card", "out", status=1)


def warped(kind, xy):
    """Where a later flight shows a place of a mosaic that is 900 m long, in pixels."""
    if kind == "half":
        return xy + np.where(xy[..., :1] > 5200, [60, 0], 0)
    matrix = {"scale": Affine.scale(1.01), "angle": Affine.rotation(0.6)}[kind]
    return np.stack(matrix @ (xy[..., 0], xy[..., 1]), axis=-1) - [0, 45 * (kind == "angle")]


@pytest.mark.parametrize("kind", ["scale", "angle", "half"])
@pytest.mark.parametrize("trees", ["many", "few"])
def test_flights_are_aligned_locally(survey, make_model, kind, trees):
    lone = np.column_stack([np.arange(300, 8800, 1400), [150, 300] * 3 + [200]])
    clumps = (lone[:, None] + np.mgrid[-140:141:70, -70:71:70].reshape(2, -1).T).reshape(-1, 2)
    places = clumps + np.random.default_rng(0).integers(-4, 5, clumps.shape) if trees == "many" else lone
    rgb = forest(places, (9000, 500))
    pixels = np.mgrid[:9000, :500].T.astype(np.float32)
    source = (2 * pixels - warped(kind, pixels)).astype(np.float32)

    Scenes.save(Path("a.tif"), rgb)
    Scenes.save(
        Path("b.tif"), cv2.remap(rgb, source, None, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
    )
    for name in "ab":
        survey(f"{name}.tif", name, model=make_model(reach=30, window_px=None, shrink=2))
    assert f"0 new, {len(places)} persisting, 0 stage_changed, 0 gone" in run(
        "compare", "a", "b", "--out", "c"
    )
    assert ids_at(exported(Path("c/survey")), warped(kind, places)) == ids_at(exported(Path("a")), places)


def test_flights_have_dates_and_are_compared_in_their_order(survey):
    survey(fly(Path("anren_2025-09-30.tif")), "first")
    survey(fly(Path("later.tif"), light=0.8), "second", "--flown", "2026-10-02")
    survey("later.tif", "second")
    assert "earlier flight first" in run("compare", "second", "first", "--out", "changes", status=1)
    assert not Path("changes").exists()
    assert "2025-09-30 and 2026-10-02" in run("compare", "first", "second", "--out", "changes")
    run("summary", "changes/survey", "--to", "summary.html")
    assert "Flown 2026-10-02" in Path("summary.html").read_text("utf-8")


def test_a_comparison_that_is_run_again_with_a_wider_search_mends_its_pairs(first, survey):
    ids = ids_at(exported(first), TREES)
    survey(fly(Path("2026/forest.tif"), error=Affine.translation(70, 0)), "second")
    assert "0 persisting" in run(
        "compare", first, "second", "--out", "c", "--max-shift", "0", "--distance", "1"
    )
    (later,) = ids_at(exported(Path("c/survey")), TREES[0] + [70, 0])
    judge(Path("c/survey"), felled=[later])
    assert f"{len(TREES)} persisting" in run("compare", first, "second", "--out", "c")
    assert exported(Path("c/survey"), "felled")["tree_id"].tolist() == ids[:1]
    assert "other flights" in run("compare", "second", first, "--out", "c", status=1)
