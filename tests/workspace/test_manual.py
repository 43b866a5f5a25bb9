"""Every command and Python example in the manual, page by page and in order, on small made-up forests."""

import io
import json
import os
import re
import runpy
import shlex
import shutil
import sys
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from unittest import mock

import geopandas as gpd
import pandas as pd
import pytest
import shapely
from click.testing import CliRunner
from kedro.framework.startup import bootstrap_project

from pwd_pipeline import cli
from tests.discs import Scenes
from tests.loop import CRS, TREES, fly, forest, judge, label, on_map, run

CHECKOUT = Path(__file__).parents[2]
PAGES = [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]
PROGRAM = re.compile(r"([A-Z_]+=\S+ )*(pwd-pipeline|kedro|python|cd|uv|pip|dask|pybabel)\b")
# These need a server, a second process or a set-up of their own, which the test beside each has.
TESTED_ELSEWHERE = {
    r"start\.py|^uv pip": "test_start.py",
    r"^kedro viz|^pwd-pipeline mlflow": "workspace/test_installed.py",
    r"^dask|--scheduler": "survey/test_cluster.py",
    r"training\.(devices|machines)=": "training/test_run.py",
    r"train_starter": "starter/test_pipeline.py",
    r"-m pwd_pipeline\.study": "study/test_main.py",
    r"^pybabel": "test_language.py",
}
# The examples' folders lie inside the workspace, and their trainings are short.
SMALLER = {
    r"""(?<=[ ="])/(?=\w)""": "./",
    r"training\.(minutes|steps)=\d+": "training.steps=1",
    r"minutes=4, ": 'params={"training.steps": 1, "export": False}, ',
    r"seeds=\[0,1,2\]": "seeds=[0]",
    r'\["recipe"\] = "paper"': ' |= {"recipe": "paper", "steps": 1}',
}
QUICK = {
    "export": False,
    "training": {"steps": 1},
    "labelling": {"tile_px": 256, "tiles": 3},
    "teaching": {"steps": 2},
    "survey": {"sites": "sites"},
    "study_options": {"resamples": 100},
    "preparation": {"demo_px": 1280, "tile_px": dict.fromkeys(["slmw", "mfd", "scout"], 192)},
    "recipes": {"paper": {name: {"batch": 1} for name in ("slmw", "yolo11n")}},
}
SIZE_WH = 2000, 860  # the east has no labels, so there is ground to label


def examples(page):
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.S | re.M):
        for pattern, smaller in SMALLER.items():
            block = re.sub(pattern, smaller, block, flags=re.M)
        if language == "python":
            yield block
        elif not language:
            yield from (
                shlex.split(line, comments=True) for line in block.splitlines() if PROGRAM.match(line)
            )


def kedro(*words):
    bootstrap_project(Path.cwd())
    result = CliRunner().invoke(cli.run, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.fixture(scope="module")
def furnished(tmp_path_factory):
    """A workspace with all that the examples name."""
    folder = tmp_path_factory.mktemp("manual")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("PYTHONPATH", "")
        run("init", ".")
        Path("conf/local/parameters.yml").write_text(json.dumps(QUICK))
        label(fly(Path("flights/anren/forest.tif"), size_wh=SIZE_WH).with_name("trees.gpkg"), TREES)
        raw = [f"data/01_raw/{region}" for region in ("anren", "jiuyi", "gf2", "demo")]
        for copy in [*raw, "flights/An ren", "any/folder", "the/export"]:
            shutil.copytree("flights/anren", copy)
        for later in ("flights/anren_2027", "data/01_raw/demo_2027"):
            fly(Path(later, "forest.tif"), TREES[2:], size_wh=SIZE_WH, seed=1)
        shutil.copy("flights/anren/forest.tif", "scene.tif")
        Scenes.photo(Path("photo.jpg"), forest())
        Path("finds.json").write_text('[{"image_id": 1, "category_id": 1, "bbox": [0, 0, 9, 9], "score": 1}]')
        for detector in ("scout", "slmw"):
            kedro(f"--pipeline=train_{detector}", "--params=region=anren")
        shutil.copytree("data/06_models/anren/scout", "data/06_models/demo/scout")
        shutil.copytree(next(Path("data/05_model_input/anren/sets").iterdir()), "prepared")
        run("survey", "flights/anren", "--out", "surveys/anren")
        for region in ("anren", "demo", "demo_2027"):
            run("survey", f"data/01_raw/{region}", "--out", f"data/07_model_output/{region}/survey")
        survey = Path("data/07_model_output/anren/survey")
        judge(survey, rejected=pd.read_csv(survey / "trees.csv")["tree_id"][:1])
        whole = gpd.GeoDataFrame({"name": ["1"]}, geometry=[shapely.box(*on_map([[0, 860], [2000, 0]]).flat)])
        for place in (".", "data/07_model_output/demo"):
            whole.set_crs(CRS).to_file(Path(place, "compartments.gpkg"))
    return folder


def with_newest_version(word):
    if not (asked := re.fullmatch(r"(--load-versions=slmw\.(\w+)):<version>", word)):
        return word
    file = max(Path("data").glob(f"*/anren/slmw/*/{asked[2]}.*"))
    return f"{asked[1]}:{file.parent.name}"


def run_command(words, patch):
    match list(map(with_newest_version, words)):
        case ["cd", folder]:
            os.chdir(folder)
        case ["kedro", "run", *options]:
            if not (local := Path("conf/local/parameters.yml")).exists():
                local.write_text(json.dumps(QUICK))
            kedro(*options)
        case ["pwd-pipeline", *options]:
            run(*options)
            if "crews.zip" in options:
                pd.read_csv("survey/trees.csv")[["tree_id"]].assign(status="felled").to_excel("crews.xlsx")
        case ["python", script, *options]:
            # A benchmark takes real data and a quiet machine, so only its options are checked.
            patch.syspath_prepend(CHECKOUT / "benchmarks")
            patch.setattr(sys, "argv", [script, "--help"])
            with redirect_stdout(io.StringIO()) as printed, pytest.raises(SystemExit, match="0"):
                runpy.run_path(CHECKOUT / script, run_name="__main__")
            assert all(each in printed.getvalue() for each in options if each.startswith("--"))
        case _:
            pytest.fail(f"No test runs {shlex.join(words)}")


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_a_pages_examples_run(page, furnished, photos, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(furnished, tmp_path / "workspace"))
    monkeypatch.setenv("PYTHONPATH", "")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", "")
    monkeypatch.setattr("pwd_pipeline.app.server.create_server", mock.Mock())
    monkeypatch.setattr("webbrowser.open", mock.Mock())
    monkeypatch.setattr("mlflow.set_tracking_uri", partial(monkeypatch.setenv, "MLFLOW_TRACKING_URI"))
    if page.name == "studies.md":  # after one step, SLMW-Net finds no tree to measure
        shutil.rmtree("data/06_models/anren/slmw")
        shutil.copytree("data/06_models/anren/scout", "data/06_models/anren/slmw")
    if page.name == "photos.md":
        shutil.rmtree("surveys")
        shutil.copytree(photos, "card/DCIM")
    names = {}
    for example in examples(page):
        if isinstance(example, str):
            exec(example, names)
        elif tests := [
            test for said, test in TESTED_ELSEWHERE.items() if re.search(said, shlex.join(example))
        ]:
            assert (CHECKOUT / "tests" / tests[0]).is_file()
        else:
            run_command(example, monkeypatch)


@pytest.mark.parametrize("page", [*PAGES, CHECKOUT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
