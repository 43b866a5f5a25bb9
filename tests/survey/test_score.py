import geopandas as gpd
import pandas as pd
import pytest
import shapely
from click.testing import CliRunner

from pwd_pipeline.commands import main
from pwd_pipeline.labels.region import read_region
from pwd_pipeline.register.view import read_register
from pwd_pipeline.survey.score import score

DISCS = [(100, 100, 15), (300, 100, 15), (500, 300, 15)]
# One label is 1 m from its crown and one 2 m; two have no crown; the third crown has no label.
LABELS = [(110.5, 100.5), (300.5, 120.5), (100, 300), (200, 300)]


@pytest.fixture
def region(scenes, tmp_path):
    scenes.save(tmp_path / "region" / "a.tif", scenes.paint((640, 400), DISCS))
    points = [shapely.Point(scenes.utm @ xy) for xy in LABELS]
    trees = gpd.GeoDataFrame({"stage": ["late", "dead", "late", "late"]}, geometry=points, crs=32649)
    trees.to_file(tmp_path / "region" / "trees.gpkg")
    return tmp_path / "region"


def figures(tmp_path, region, match_m=3):
    return score(read_register(tmp_path / "out"), read_region(region), match_m).figures()


def test_figures_worked_out_by_hand(run, region, tmp_path):
    run(region)
    expected = {"labelled": 4, "found": 3, "hits": 2, "precision": 2 / 3, "recall": 0.5, "count_error": -0.25}
    expected |= {"mean_error_m": 1.5, "rms_error_m": 2.5**0.5, "same_stage": 0.5}
    assert figures(tmp_path, region) == pytest.approx(expected, abs=0.01)
    assert figures(tmp_path, region, match_m=1.5)["hits"] == 1


def test_only_ground_both_searched_and_checked_counts(run, scenes, region, tmp_path):
    checked = shapely.box(*(scenes.utm @ (0, 400)), *(scenes.utm @ (400, 0)))
    gpd.GeoDataFrame(geometry=[checked], crs=32649).to_file(region / "checked.gpkg")
    run(region)
    assert figures(tmp_path, region)["precision"] == 1
    run(scenes.save(tmp_path / "north.tif", scenes.paint((640, 200), DISCS)))
    assert figures(tmp_path, region)["recall"] == 1


def test_a_label_on_two_mosaics_is_one_tree(run, scenes, region, tmp_path):
    scenes.save(region / "b.tif", scenes.paint((400, 400), DISCS))
    run(region)
    assert [figures(tmp_path, region)[name] for name in ("labelled", "found", "hits")] == [4, 3, 2]


def test_photos_are_scored_each_against_its_own_labels(run, scenes, tmp_path):
    folder = tmp_path / "photos"
    for name, label in {"a": "0 0.5 0.55 0.1 0.1", "b": "", "unlabelled": None}.items():
        scenes.photo(folder / f"{name}.png", scenes.paint((200, 200), [(100, 100, 10)]))
        if label is not None:
            (folder / f"{name}.txt").write_text(label)
    (folder / "classes.txt").write_text("late")
    run(folder)
    found = figures(tmp_path, folder.rename(tmp_path / "moved"))
    assert (found["found"], found["hits"], found["mean_error_m"]) == (2, 1, pytest.approx(0.95, abs=0.01))


def test_the_command_prints_figures_and_lists_outcomes(run, scenes, region, tmp_path):
    run(region)
    words = ["score", str(tmp_path / "out"), str(region), "--to", str(tmp_path / "outcomes.csv")]
    assert "66.7%" in CliRunner().invoke(main, words).output
    outcomes = pd.read_csv(tmp_path / "outcomes.csv")["outcome"]
    assert outcomes.value_counts().to_dict() == {"hit": 2, "miss": 2, "false alarm": 1}

    run(scenes.photo(tmp_path / "elsewhere.png", scenes.paint((64, 64), [])), out=tmp_path / "other")
    assert (
        "no labels on ground"
        in CliRunner().invoke(main, ["score", str(tmp_path / "other"), str(region)]).output
    )
