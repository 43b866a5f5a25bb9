from dataclasses import replace

import numpy as np
import pytest

from pwd_pipeline.configuration import validate
from pwd_pipeline.errors import UserError
from pwd_pipeline.study.__main__ import parser, read_parameters
from pwd_pipeline.study.design import changed, find_study, variants
from pwd_pipeline.study.intervals import difference
from pwd_pipeline.study.trials import plan_trials
from pwd_pipeline.training.settings import plan


def parameters_of(name, *options):
    return read_parameters(parser().parse_args(["prepared", name, "out", *options]), "anren")


def expand(name, *options):
    parameters = parameters_of(name, *options)
    return find_study(parameters), variants(find_study(parameters), parameters)


@pytest.mark.parametrize("name", sorted(set(parameters_of("any")["studies"]) - {"transfer"}))
def test_a_study_has_distinct_valid_variants_for_each_of_the_papers_rows(name):
    study, found = expand(name)
    settings = [
        (plan(each.parameters, each.detector), validate(each.parameters).preparation) for each in found
    ]
    assert len(set(map(repr, settings))) == len(found)
    assert set(study.paper) <= {each.name for each in found}


@pytest.mark.parametrize(("detector", "baseline"), [("slmw", "yolo11n"), ("mfd", "yolov8n")])
def test_an_ablation_runs_from_the_baseline_to_the_published_detector(detector, baseline):
    _, found = expand(f"{detector}_ablation")
    detectors = parameters_of("any")["detectors"]
    assert [sum(each.switches.values()) for each in found] == [0, 1, 1, 1, 2, 2, 2, 3]
    assert found[0].parameters["detectors"][detector] == detectors[baseline]
    assert found[-1].parameters["detectors"][detector] == detectors[detector]
    ends = [each.parameters["detectors"][detector] for each in expand(f"{detector}_against_baseline")[1]]
    assert ends == [detectors[baseline], detectors[detector]]


def test_a_change_leaves_values_that_yaml_shares_alone():
    shared = {"lr": 1}
    assert changed({"a": shared, "b": shared}, {"a.lr": 2}) == {"a": {"lr": 2}, "b": {"lr": 1}}


def test_a_mistyped_change_is_refused():
    with pytest.raises(UserError, match=r"sets detectors\.slmw\.enhanser"):
        changed(parameters_of("any"), {"detectors.slmw.enhanser": "ffc"})


def test_a_fingerprint_follows_what_decides_the_result(prepared):
    def prints(name, *options):
        trials = plan_trials(*expand(name, *options), [0, 1], lambda *_: prepared)
        return {trial.name: trial.fingerprint for trial in trials}

    ablation = prints("slmw_ablation")
    assert len(set(ablation.values())) == 16
    assert prints("sfem_rivals")["SFEM, seed 1"] == ablation["SFEM, seed 1"]
    assert prints("slmw_ablation", "--set", "training.workers=3") == ablation
    assert not set(prints("slmw_ablation", "--steps", "9").values()) & set(ablation.values())


def test_scored_validation_ground_does_not_decide_when_a_trial_ends(prepared):
    no_test_set = replace(prepared, tiles=prepared.tiles[prepared.tiles["split"] != "test"])
    for options, steps in [((), 5000), (("--steps", "9"), 9)]:
        first, *_ = plan_trials(*expand("slmw_ablation", *options), [0], lambda *_: no_test_set)
        assert (first.plan.training.steps, first.plan.keeps_last) == (steps, True)


def test_two_models_that_score_nothing_are_not_called_alike():
    nothing = [np.zeros((1, 101))]
    assert difference(nothing, nothing, grounds=9).verdict == "neither learned"
