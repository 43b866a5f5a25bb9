import shutil

import pytest

from pwd_pipeline import starter
from pwd_pipeline.defaults import defaults
from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.pipelines.survey.nodes import choose_model, survey_region
from pwd_pipeline.preparation.settings import PreparationSettings
from pwd_pipeline.survey.settings import SurveySettings

SETTINGS = SurveySettings(**defaults("survey")["survey"] | {"device": "cpu"})


def test_the_regions_newest_model_is_the_default(model, tmp_path):
    assert choose_model(tmp_path, SETTINGS) == starter.MODEL
    for version in ("slmw/2026-01-01", "scout/2026-02-01", "scout/.draft-1"):
        shutil.copytree(model, tmp_path / version)
    assert choose_model(tmp_path, SETTINGS) == tmp_path / "scout/2026-02-01"
    named = SETTINGS.model_copy(update={"model": tmp_path / "slmw"})
    assert choose_model(tmp_path, named) == tmp_path / "slmw/2026-01-01"


def test_the_node_lists_the_commands_trees_and_fails_on_a_bad_file(run, model, scenes, tmp_path):
    scenes.save(tmp_path / "in" / "a.tif", scenes.paint((300, 300), [(100, 100, 15)]))
    (tmp_path / "in" / "bad.tif").write_text("no image")
    preparation = PreparationSettings(**defaults("preparation")["preparation"])
    with pytest.raises(UserError, match=r"bad\.tif"):
        survey_region(
            tmp_path / "in",
            model,
            tmp_path / "node",
            tmp_path,
            SETTINGS,
            ImagerySettings.default(),
            preparation,
            LabelSettings.default(),
        )
    assert len(run(tmp_path / "in").trees) == 1
    assert (tmp_path / "node" / "trees.csv").read_bytes() == (tmp_path / "out" / "trees.csv").read_bytes()
