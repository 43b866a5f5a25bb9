import geopandas as gpd
import pandas as pd
import pytest
import shapely

from tests.register.surveys import judge, make_survey, polygons, run

NAMES = ["西坡", "east", "far"]
BOXES = [(0, 0, 100, 100), (100, 0, 300, 100), (500, 0, 600, 100)]


@pytest.fixture
def survey(tmp_path):
    folder = make_survey(
        tmp_path / "s",
        [(10, 10), (20, 20), (30, 30), (40, 40), (150, 50), (50, 150)],
        stage=["early", "late", "late", "late", "dead", "late"],
        good=[(0, 0, 180, 200), (50, 0, 180, 200)],
        poor=[(180, 0, 200, 200)],
    )
    judge(folder, 2, "rejected")
    judge(folder, 3, "felled")
    return folder


def counted(survey, path, *options):
    run("compartments", survey, path, "--to", survey / "table.csv", *options)
    return pd.read_csv(survey / "table.csv", index_col="compartment")


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "kml"])
def test_counts_areas_and_the_share_flown(survey, tmp_path, suffix):
    polygons(BOXES, area=[1.0, 2.0, 1.5], Name=NAMES).to_crs(4490).to_file(
        tmp_path / f"c.{suffix}", driver="KML" if suffix == "kml" else None
    )
    table = counted(survey, tmp_path / f"c.{suffix}").fillna(-1)
    columns = ["area_ha", "flown_pct", "poor_ha", "trees", "n_early", "n_late", "n_dead", "felled", "per_ha"]
    assert table[columns].T.to_dict("list") == {
        "西坡": [1, 100, 0, 2, 1, 1, 0, 1, 2],
        "east": [2, 50, 0.2, 1, 0, 0, 1, 0, 1],
        "far": [1, 0, 0, -1, -1, -1, -1, -1, -1],
        "(outside)": [-1, -1, -1, 1, 0, 1, 0, 0, -1],
    }


def test_a_tree_counts_once_and_a_twisted_outline_is_mended(survey, tmp_path):
    shapes = polygons([(0, 0, 200, 200), (0, 0, 100, 100)], number=[7, 8])
    ring = shapely.get_coordinates(shapes.geometry[1])
    shapes.loc[1, "geometry"] = shapely.Polygon(ring[[0, 2, 1, 3]])
    shapes.to_file(tmp_path / "c.gpkg")
    table = counted(survey, tmp_path / "c.gpkg")
    assert table[["trees", "area_ha"]].T.to_dict("list") == {7: [4, 4], 8: [0, 0.5]}


def test_names_that_look_like_dates_or_numbers_stay_text(survey, tmp_path):
    polygons(BOXES, name=["12-3", "007", "7"]).to_file(tmp_path / "c.gpkg")
    assert counted(survey, tmp_path / "c.gpkg").index[:3].tolist() == ["12-3\t", "007\t", "7"]


def test_layers_names_and_the_crews_list(survey, tmp_path):
    path = tmp_path / "c.gpkg"
    polygons(BOXES[:1], name=["all"]).to_file(path, layer="estate")
    polygons(BOXES, name=NAMES, Code=["a", "b", "c"]).to_file(path, layer="stands")
    assert "estate, stands" in run("compartments", survey, path, "--to", survey / "a.csv", status=1)
    assert counted(survey, path, "--layer", "stands", "--name", "code").index[1] == "b"
    run("export", survey, "--to", survey / "a.shp", "--compartments", path, "--layer", "stands")
    assert gpd.read_file(survey / "a.shp")["compartmen"].fillna("").tolist() == ["east", "西坡", "西坡", ""]


@pytest.mark.parametrize("suffix", ["kml", "shp", "gpkg", "geojson"])
def test_the_table_as_a_map(survey, tmp_path, suffix):
    polygons(BOXES, name=NAMES).to_file(tmp_path / "c.gpkg")
    run("compartments", survey, tmp_path / "c.gpkg", "--to", tmp_path / f"a.{suffix}")
    areas = gpd.read_file(tmp_path / f"a.{suffix}").to_crs(4549).area
    assert areas.tolist() == pytest.approx([10_000, 20_000, 10_000], abs=1)


def test_files_that_cannot_be_placed_are_named(survey, tmp_path):
    polygons(BOXES).to_file(tmp_path / "bare.shp")
    (tmp_path / "bare.prj").unlink()
    polygons(BOXES).set_crs(4326, allow_override=True).to_file(tmp_path / "wrong.gpkg")
    polygons(BOXES).centroid.to_file(tmp_path / "points.gpkg")
    (tmp_path / "text.gpkg").write_text("hello")
    for name, message in {
        "bare.shp": "no coordinate system",
        "wrong.gpkg": "do not fit",
        "points.gpkg": "no polygons",
        "text.gpkg": "damaged",
    }.items():
        said = run("compartments", survey, tmp_path / name, "--to", tmp_path / "a.csv", status=1)
        assert name in said
        assert message in said
