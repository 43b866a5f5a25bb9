import pytest
from click.testing import CliRunner

from pwd_pipeline.commands import main
from pwd_pipeline.configuration import with_demo_budget
from pwd_pipeline.defaults import defaults, parse_params
from pwd_pipeline.errors import UserError
from pwd_pipeline.settings import ConfigLoader


def configuration(folder, base="", local="", **typed):
    for name, text in {"base": base, "local": local}.items():
        (folder / name).mkdir()
        (folder / name / "parameters.yml").write_text(text, encoding="utf-8")
    return ConfigLoader(folder, runtime_params=typed)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("region=2025_06", {"region": "2025_06"}),
        ("region=007, training.steps=5,", {"region": "007", "training": {"steps": 5}}),
        (r"source=D:\a b, c\安仁,export=false", {"source": r"D:\a b, c\安仁", "export": False}),
        ("study_options.seeds=[0,1,2],region=no", {"study_options": {"seeds": [0, 1, 2]}, "region": "no"}),
        (
            r"field.compartments.file=D:\Plot #3\c.gpkg",
            {"field": {"compartments": {"file": r"D:\Plot #3\c.gpkg"}}},
        ),
        ("a.lr=1e-3,a.b=null,a.c={x: 1}", {"a": {"lr": 0.001, "b": None, "c": {"x": 1}}}),
        ("", {}),
    ],
)
def test_params_are_taken_as_typed(typed, read):
    assert parse_params(typed) == read


@pytest.mark.parametrize(
    ("pipeline", "typed", "message"),
    [
        ("train_slmw", "regoin=anren", "no parameter regoin. Did you mean region?"),
        ("train_slmw", "training.minuts=3", "no parameter training.minuts. Did you mean minutes?"),
        ("train_slmw", "survey.modle=x", "no parameter survey.modle. Did you mean model?"),
        ("train_slmw", "preparation.split.tset=0.3", "Did you mean test?"),
        ("train_slmw", "detectors.slwm.width=3", "check the spelling of slwm"),
        ("train_slmw", "training.steps=many", "training.steps cannot be 'many'"),
        ("train_slmw", "training=5", "training cannot be 5"),
        ("train_slmw", "training.steps=-1", "must be above 0"),
        ("train_slmw", "training.recipe=papr", "The choices are fast, paper"),
        ("train_slmw", "training.start_from=nowhere", "There is no model in nowhere"),
        ("train_slmw", "region=../x", "cannot name a folder"),
        ("train_slmw", r"region=a\b", "cannot name a folder"),
        ("train_slmw", "region=..", "cannot name a folder"),
        ("train_slmw", "region=", "cannot name a folder"),
        ("train_slmw", "anren", "as key=value"),
        ("train_slwm", "", "Did you mean train_slmw?"),
        ("study", "", "Name a study"),
        ("study", "study=../x", "cannot name a folder"),
        ("study", "study=ablation", "The choices are slmw_ablation, mfd_ablation"),
        ("study", "study=transfer", "Name a region to test on"),
    ],
)
def test_a_mistake_gets_one_message_before_any_work(workspace, pipeline, typed, message):
    before = set(workspace.folder.glob("data/*/*"))
    result = workspace.kedro_run(pipeline, typed, quick=False)
    assert result.exit_code != 0
    assert message in result.stderr.splitlines()[-1]
    assert set(workspace.folder.glob("data/*/*")) == before


def test_an_older_workspace_gets_new_defaults_and_keeps_its_own_values(tmp_path):
    loader = configuration(tmp_path, "training: {seed: 1, steps: 7}", "training: {seed: 2}", export=False)
    assert loader["parameters"]["training"] == defaults("training")["training"] | {"seed": 2, "steps": 7}
    assert loader["parameters"]["export"] is False
    assert "{detector}.model" in loader["catalog"]


def test_a_value_may_refer_to_another_as_in_kedro(tmp_path):
    text = (
        "_own: 4\ntraining: {seed: '${_own}', steps: '${globals:steps}', minutes: '${runtime_params:m,null}'}"
    )
    loader = configuration(tmp_path, text)
    (tmp_path / "local/globals.yml").write_text("steps: 9")
    assert [loader["parameters"]["training"][name] for name in ("seed", "steps", "minutes")] == [4, 9, None]


def test_the_catalog_follows_a_region_set_in_a_file(tmp_path):
    assert (
        configuration(tmp_path, local="region: 2025")["catalog"]["raw_folder"]["path"] == "data/01_raw/2025"
    )


def test_a_mistyped_key_in_a_file_is_refused(tmp_path):
    with pytest.raises(UserError, match="Did you mean training"):
        configuration(tmp_path, local="trainnig: {steps: 3}")["parameters"]


@pytest.mark.parametrize(
    ("region", "steps", "minutes"), [("demo", None, 2), ("demo", 9, None), ("anren", None, None)]
)
def test_only_the_demo_has_a_budget(region, steps, minutes):
    parameters = {"region": region, "training": {"minutes": None, "steps": steps}}
    assert with_demo_budget(parameters, {"minutes": 2})["training"] == {"minutes": minutes, "steps": steps}


def test_init_keeps_edits_and_other_projects(tmp_path):
    def init(name):
        return CliRunner().invoke(main, ["init", str(tmp_path / name)])

    init("ours")
    (tmp_path / "ours/conf/base/parameters.yml").write_text("region: anren")
    assert init("ours").exit_code == 0
    assert (tmp_path / "ours/conf/base/parameters.yml").read_text() == "region: anren"
    (tmp_path / "pyproject.toml").write_text("[project]")
    assert "another project" in init("").stderr
    assert not (tmp_path / "conf").exists()
