import numpy as np
import pytest
import yaml
from click.testing import CliRunner
from kedro.framework.startup import bootstrap_project

from pwd_pipeline.card import CARD, Card, find_version
from pwd_pipeline.cli import run
from pwd_pipeline.commands import main
from pwd_pipeline.inference.loading import choose_backend
from pwd_pipeline.starter.description import quiet_threshold


def test_train_starter_makes_a_model_whose_card_credits_its_sources(
    starter_parameters, tmp_path, monkeypatch
):
    assert CliRunner().invoke(main, ["init", str(tmp_path)]).exit_code == 0
    (tmp_path / "conf/local/parameters.yml").write_text(yaml.safe_dump({"starter": starter_parameters}))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", "")  # Kedro adds the workspace to it
    bootstrap_project(tmp_path)
    typed = "training.steps=2,detectors.scout.pretrained=false"
    result = CliRunner().invoke(run, ["--pipeline=train_starter", "--params", typed], catch_exceptions=False)
    assert result.exit_code == 0, result.output

    version = find_version(tmp_path / "data/06_models/train_starter/scout")
    card = Card.load(version)
    assert (card.stages, card.training["steps"]) == (["discoloured", "dead"], 2)
    assert choose_backend(version).startswith("openvino")
    assert card.lineage["saw"]["sources"]["larch"]["photos"] == {"train": 1, "val": 1, "unseen": 1}
    assert "Swedish Forest Agency" in card.lineage["saw"]["sources"]["larch"]["credit"]
    assert tmp_path.parent.name not in (version / CARD).read_text(encoding="utf-8")


@pytest.mark.parametrize(("allowed_per_mpx", "listed"), [(0, 0), (0.5, 2), (10, 4)])
def test_the_threshold_lists_only_the_allowed_false_alarms(allowed_per_mpx, listed):
    alarms = np.array([0.3, 0.9, 0.1, 0.5])
    assert (alarms >= quiet_threshold(alarms, 5, allowed_per_mpx)).sum() == listed
