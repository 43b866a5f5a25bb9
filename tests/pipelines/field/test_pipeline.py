import geopandas as gpd
import pandas as pd
import pytest
from kedro.io import DataCatalog
from kedro.runner import SequentialRunner
from omegaconf import OmegaConf

from pwd_pipeline.defaults import CONF, defaults
from pwd_pipeline.errors import UserError
from pwd_pipeline.field.settings import FieldSettings
from pwd_pipeline.pipelines import field
from tests.register.surveys import judge, make_survey, polygons


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a pipeline on the project's catalog, and gives the region's folder of reports."""
    monkeypatch.chdir(tmp_path)

    def run(pipeline, **changes):
        text = "".join((CONF / f"catalog_{name}.yml").read_text("utf-8") for name in ("survey", "field"))
        entries = OmegaConf.create(text.replace("${runtime_params:region,demo}", "anren"))
        catalog = DataCatalog.from_config(OmegaConf.to_object(entries))
        settings = OmegaConf.to_object(OmegaConf.merge(defaults("field")["field"], changes))
        catalog["params:field"] = FieldSettings(**settings)
        SequentialRunner().run(pipeline, catalog)
        return tmp_path / "data/08_reporting/anren"

    return run


def test_field_writes_lists_tables_zones_and_a_summary(run, tmp_path):
    survey = make_survey(tmp_path / "data/07_model_output/anren/survey", [(10, 10), (50, 50), (150, 150)])
    judge(survey, 0, "confirmed")
    judge(survey, 1, "rejected")
    polygons([(0, 0, 100, 100)], name=["west"]).to_file(tmp_path / "c.gpkg")
    out = run(field.create_pipeline(), crs="EPSG:4549", compartments={"file": "c.gpkg"}) / "field"
    assert pd.read_csv(out / "crews.csv")["easting"].tolist() == [500_010, 500_150]
    assert len(gpd.read_file(out / "crews.kml")) == 2
    assert pd.read_csv(out / "by_compartment.csv")["trees"].tolist() == [1, 1]
    assert gpd.read_file(out / "buffers.gpkg")["radius_m"].tolist() == [20, 50]
    assert "west" in (out / "summary.html").read_text("utf-8")

    make_survey(tmp_path / "photos", [(10, 10)], position="none")
    run(field.create_pipeline(), survey="photos")
    assert sorted(path.name for path in out.glob("[!.]*")) == ["crews.csv", "summary.html"]


def test_compare_needs_an_earlier_survey(run, tmp_path):
    make_survey(tmp_path / "data/07_model_output/anren/survey", [(10, 10)])
    make_survey(tmp_path / "earlier", [(90, 90)])
    with pytest.raises(UserError, match=r"field\.compare\.before"):
        run(field.create_compare_pipeline())
    out = run(field.create_compare_pipeline(), compare={"before": "earlier"})
    assert pd.read_csv(out / "changes/changes.csv")["change"].tolist() == ["new", "gone"]
