import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.card import Card
from pwd_pipeline.commands import main
from pwd_pipeline.errors import UserError
from pwd_pipeline.labelling.verdicts import read_verdicts
from pwd_pipeline.labels.region import read_region
from pwd_pipeline.register.view import read_register
from tests.preparation.regions import (
    box_list,
    canopy,
    make_region,
    placed,
    prepared_from,
    shown,
    write_mosaic,
)
from tests.register.surveys import judge, make_survey, run

SIZE = 1600, 1600


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "conf").mkdir()
    np.save("boxes.npy", make_region(tmp_path / "raw", SIZE, count=40))
    return tmp_path


def review(workspace, xy_px, statuses):
    """A survey of the region's mosaic with 20 px finds, each given its status."""
    xy_m = np.array(xy_px) * [0.1, -0.1] + [0, 160]
    survey = make_survey(workspace / "raw/survey", xy_m, "dead", crown_m=2, source="plot.tif", side_m=160)
    survey = shutil.move(survey, workspace / "survey")
    trees = read_register(survey).trees
    found = centres(trees[["xmin_px", "ymin_px", "xmax_px", "ymax_px"]].to_numpy())
    rows = np.linalg.norm(found[:, None] - xy_px, axis=2).argmin(axis=1)
    statuses = np.array(statuses)[rows]
    if len(judged := np.flatnonzero(statuses != "suspect")):
        judge(survey, judged, statuses[judged])


def learn(source="raw"):
    return CliRunner().invoke(main, ["learn", "survey", "--region", "plot", "--source", source])


def prepared_in(workspace):
    return prepared_from(workspace / "raw", workspace / "out", labelling=workspace / "data/labelling/plot")


def kept_boxes(workspace):
    return read_verdicts(
        workspace / "data/labelling/plot", read_region(workspace / "raw").described, None
    ).boxes


def clear_places(boxes):
    grid = np.mgrid[60:1600:130, 60:1600:130].reshape(2, -1).T
    return grid[np.linalg.norm(grid[:, None] - centres(boxes), axis=2).min(axis=1) > 50]


def test_verdicts_train_and_leave_held_out_ground_and_raw_files_as_they_were(workspace):
    before = prepared_in(workspace)
    raw = {path: path.read_bytes() for path in (workspace / "raw").iterdir()}
    places = clear_places(np.load("boxes.npy"))
    statuses = np.resize(["confirmed", "rejected", "felled"], len(places))
    review(workspace, places, statuses)
    assert learn().exit_code == 0
    after = prepared_in(workspace)

    assert raw == {path: path.read_bytes() for path in (workspace / "raw").iterdir()}
    assert after.info.fingerprint != before.info.fingerprint
    for split in ("val", "test"):
        assert box_list(placed(after, split)) == box_list(placed(before, split))
        assert np.array_equal(shown(after, split, SIZE), shown(before, split, SIZE))
        assert not (shown(after, "train", SIZE) * shown(after, split, SIZE)).any()
    seen = shown(after, "train", SIZE)[places[:, 1], places[:, 0]] > 0
    assert 0.5 < seen.mean() < 0.9
    assert after.tiles.query("origin == 'verdict'")["tile_id"].nunique() == seen.sum()
    labelled = {tuple(xy) for xy in centres(placed(after, "train").to_numpy()).round()}
    assert all(tuple(xy) not in labelled for xy in places[statuses == "rejected"])
    assert np.mean([tuple(xy) in labelled for xy in places[seen & (statuses != "rejected")]]) > 0.9


def test_a_label_outweighs_a_verdict(workspace):
    before = prepared_in(workspace)
    boxes = np.load("boxes.npy")
    review(workspace, centres(boxes), np.resize(["rejected", "confirmed"], len(boxes)))
    assert learn().exit_code == 0
    pd.testing.assert_frame_equal(prepared_in(workspace).boxes, before.boxes)


def test_a_suspect_beside_a_verdict_is_hidden_and_not_taught_as_healthy(workspace):
    places = clear_places(np.load("boxes.npy"))[::5]
    review(workspace, np.vstack([places, places + 22]), np.repeat(["rejected", "suspect"], len(places)))
    assert learn().exit_code == 0
    prepared = prepared_in(workspace)
    verdicts = replace(prepared, tiles=prepared.tiles.query("origin == 'verdict'"))
    seen = shown(verdicts, "train", SIZE)
    assert seen[places[:, 1], places[:, 0]].sum() > 5
    assert not seen[places[:, 1] + 22, places[:, 0] + 22].any()


def test_learning_again_takes_the_verdicts_as_they_now_stand(workspace):
    before = prepared_in(workspace)
    places = clear_places(np.load("boxes.npy"))[::9]
    review(workspace, places, ["confirmed"] * len(places))
    learn()
    assert len(prepared_in(workspace).boxes) > len(before.boxes)
    judge(workspace / "survey", range(len(places)), "rejected")
    learn()
    assert set(box_list(placed(prepared_in(workspace), "train"))) >= set(box_list(placed(before, "train")))
    assert (np.diff(placed(prepared_in(workspace), "train").to_numpy()[:, ::2]) == 20).mean() < 0.05
    (kept,) = workspace.glob("data/labelling/plot/verdicts/*/*")
    kept.write_bytes(kept.read_bytes()[:100])
    with pytest.raises(UserError, match="is damaged"):
        prepared_in(workspace)


def test_a_survey_with_no_verdict_or_of_another_flight_is_refused(workspace):
    review(workspace, [(800, 800)], ["suspect"])
    assert "Nobody has judged a tree" in learn().output
    judge(workspace / "survey", 0, "rejected")
    write_mosaic(workspace / "next_year/plot.tif", canopy(*SIZE, seed=1))
    assert "not in the region's folder" in learn("next_year").output
    assert not (workspace / "data").exists()
    shutil.copytree(workspace / "raw", workspace / "copy")
    assert learn("copy").exit_code == 0


def test_carried_verdicts_lie_in_the_later_flights_pixels_or_are_left_out(workspace):
    """Both mosaics are called plot.tif, and the tree at (150, 20) is under cloud in the later one."""
    before = make_survey(workspace / "2024/survey", [(50, 50), (150, 20)], source="plot.tif", side_m=200)
    judge(before, [0, 1], "confirmed")
    ground = {"good": [(0, 0, 100, 160)], "poor": [(100, 0, 160, 160)]}
    after = make_survey(workspace / "raw/survey", [(50, 50)], source="plot.tif", side_m=160, **ground)
    assert "1 not_covered" in run("compare", before, after, "--out", workspace)
    assert learn().exit_code == 0
    assert box_list(kept_boxes(workspace)[XYXY]) == [(480, 1080, 520, 1120)]


def test_the_source_need_not_be_given_again_once_a_model_was_trained_on_it(workspace):
    review(workspace, [(800, 800)], ["rejected"])
    assert "There is no folder" in run("learn", "survey", "--region", "plot", status=1)
    version = workspace / "data/06_models/plot/scout/2026"
    lineage = {"parameters": {"source": "raw"}}
    Card("scout", {}, "plot", [], 0.1, False, 640, None, 1, 40, 0.4, 0.5, "", lineage=lineage).save(version)
    run("learn", "survey", "--region", "plot")
    assert kept_boxes(workspace)["source"].tolist() == ["plot.tif"]
