import json

import numpy as np
import pyogrio
import pytest
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.survey import results
from pwd_pipeline.survey.results import Input, Record, read_survey, write_survey

STAGES = ["=1+1", "NA", "'枯死"]


def write(folder, position="crown", scores=(0.9, 0.5, 0.2)):
    count = len(scores)
    on_map = position != "none"
    finds = {
        "tree_id": np.array(["T1", "T2", "T3"][:count], object),
        "source": np.full(count, "지단.tif", object),
        "stage": np.array(STAGES[:count], object),
        "score": np.array(scores, float),
        "lon": np.full(count, 113.25 if on_map else np.nan),
        "lat": np.full(count, 26.5 if on_map else np.nan),
        **{name: np.full(count, 10.0 * i) for i, name in enumerate(results.BOX_COLUMNS)},
        "crown_m": np.full(count, 2.0 if on_map else np.nan),
        "position": np.full(count, position, object),
    }
    searched = {
        "source": np.array(["지단.tif"]),
        "quality": np.array(["good"]),
        "geometry": np.array([shapely.box(113, 26, 114, 27)]),
    }
    write_survey(folder, Record("m", 0.5, STAGES, [Input("지단.tif", "x", 9, 9, position)]), finds, searched)


@pytest.mark.parametrize("position", ["crown", "none"])
def test_a_survey_reads_back_as_written(tmp_path, position):
    write(tmp_path, position)
    survey = read_survey(tmp_path)
    assert survey.trees["stage"].tolist() == STAGES[:2]
    assert survey.weak_finds["stage"].tolist() == STAGES[2:]
    assert survey.trees["source"].tolist() == ["지단.tif"] * 2
    assert (survey.record.trees, survey.record.weak_finds) == (2, 1)
    assert (tmp_path / "trees.gpkg").exists() == (position == "crown")
    assert ",'=1+1," in (tmp_path / "trees.csv").read_text(encoding="utf-8")


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_gdal_reads_the_geopackage_without_a_warning(tmp_path):
    write(tmp_path)
    survey = read_survey(tmp_path)
    assert pyogrio.list_layers(tmp_path / "trees.gpkg").tolist() == [
        ["trees", "Point"],
        ["weak_finds", "Point"],
        ["searched", "MultiPolygon"],
    ]
    assert survey.trees.crs.to_epsg() == 4326
    assert survey.trees.geometry[0] == shapely.Point(113.25, 26.5)
    assert survey.searched.geometry[0].area == 1


@pytest.mark.parametrize("position", ["crown", "none"])
def test_no_finds_make_a_valid_empty_result(tmp_path, position):
    write(tmp_path, position, scores=())
    trees = read_survey(tmp_path).trees
    assert trees.empty
    assert list(trees) == [*results.TREE_COLUMNS, "geometry"]


def test_a_full_disk_leaves_the_earlier_survey_whole(tmp_path, monkeypatch):
    write(tmp_path)

    def full(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(results, "write_geopackage", full)
    with pytest.raises(OSError, match="No space"):
        write(tmp_path, scores=())
    assert len(read_survey(tmp_path).trees) == 2
    assert len((tmp_path / "trees.csv").read_text(encoding="utf-8").splitlines()) == 3


def test_unfinished_and_newer_surveys_are_refused(tmp_path):
    with pytest.raises(UserError, match="no finished survey"):
        read_survey(tmp_path)
    (tmp_path / "survey.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(UserError, match="Upgrade"):
        read_survey(tmp_path)
