import json

import geopandas as gpd
import pyogrio
import pytest
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.register.view import read_register
from pwd_pipeline.survey import results
from pwd_pipeline.trees import TREE_COLUMNS
from tests.register.surveys import lonlat, make_survey

STAGES = ["=1+1", "NA", "'枯死"]


def write(folder, position="crown", scores=(0.9, 0.5, 0.2)):
    places = [(10, 10), (30, 30), (50, 50)][: len(scores)]
    make_survey(
        folder, places, STAGES[: len(scores)], scores, source="지단.tif", position=position, stages=STAGES
    )


@pytest.mark.parametrize("position", ["crown", "none"])
def test_a_survey_reads_back_as_written(tmp_path, position):
    write(tmp_path, position)
    register = read_register(tmp_path)
    assert register.finds["stage"].tolist() == STAGES[:2]
    assert register.having(["weak"])["stage"].tolist() == STAGES[2:]
    assert register.finds["source"].tolist() == ["지단.tif"] * 2
    assert (register.record.trees, register.record.weak_finds) == (2, 1)
    assert (tmp_path / "trees.gpkg").exists() == (position == "crown")
    assert ",'=1+1," in (tmp_path / "trees.csv").read_text(encoding="utf-8")


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_gdal_reads_the_geopackage_without_a_warning(tmp_path):
    write(tmp_path)
    trees, searched = (gpd.read_file(tmp_path / "trees.gpkg", layer=name) for name in ("trees", "searched"))
    assert pyogrio.list_layers(tmp_path / "trees.gpkg").tolist() == [
        ["trees", "Point"],
        ["weak_finds", "Point"],
        ["searched", "MultiPolygon"],
    ]
    assert trees.crs.to_epsg() == 4326
    assert trees.geometry[0] == shapely.Point(lonlat((10, 10))[0])
    assert searched.to_crs(4549).area[0] == pytest.approx(200 * 200)


@pytest.mark.parametrize("position", ["crown", "none"])
def test_no_finds_make_a_valid_empty_result(tmp_path, position):
    write(tmp_path, position, scores=())
    assert read_register(tmp_path).trees.empty
    assert (tmp_path / "trees.csv").read_text().split() == [",".join(TREE_COLUMNS)]


def test_a_full_disk_leaves_the_earlier_survey_whole(tmp_path, monkeypatch):
    write(tmp_path)

    def full(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(results, "write_geopackage", full)
    with pytest.raises(OSError, match="No space"):
        write(tmp_path, scores=())
    assert len(read_register(tmp_path).finds) == 2
    assert len((tmp_path / "trees.csv").read_text(encoding="utf-8").splitlines()) == 3


def test_unfinished_and_newer_surveys_are_refused(tmp_path):
    with pytest.raises(UserError, match="no finished survey"):
        read_register(tmp_path)
    (tmp_path / "survey.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(UserError, match="Upgrade"):
        read_register(tmp_path)
