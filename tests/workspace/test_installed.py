"""The wheel, installed outside the checkout and used as a stranger would, with the network refused."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import nbformat
import pandas as pd
import psutil
import pytest
from mlflow import MlflowClient
from nbclient import NotebookClient
from playwright.sync_api import expect, sync_playwright

from pwd_pipeline.card import Card, find_version
from pwd_pipeline.tracking.store import FOLDER, LocalStore

CHECKOUT = Path(__file__).parents[2]
# What would silence a library whether or not the package does.
SWITCHES = ("TELEMETRY", "DO_NOT_TRACK", "NNCF_", "MLFLOW_", "PYTEST", "PROXY", "JENKINS", "TF_BUILD")


@dataclass
class Stranger:
    folder: Path
    env: dict

    def python(self, *arguments):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=self.folder, env=self.env, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return done

    def refused_hosts(self):
        record = Path(self.env["REFUSED_HOSTS"])
        hosts = set(record.read_text().split())
        record.write_text("")
        return hosts

    @contextmanager
    def serving(self, *arguments, stdout=None):
        # Not one that the system picks: kedro viz refuses ports above 49151.
        port = next(port for port in range(21_000, 22_000) if not answers(port))
        command = [sys.executable, "-m", *arguments, "--no-browser", "--port", str(port)]
        self.server = server = psutil.Popen(command, cwd=self.folder, env=self.env, stdout=stdout)
        try:
            while not answers(port):
                assert server.poll() is None
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            for process in [*server.children(recursive=True), server]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            server.wait()


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def stranger(tmp_path_factory):
    home = tmp_path_factory.mktemp("stranger")
    env = {name: value for name, value in os.environ.items() if not any(s in name.upper() for s in SWITCHES)}
    path = os.pathsep.join([str(home / "site"), str(Path(__file__).with_name("offline"))])
    env |= {"PYTHONPATH": path, "REFUSED_HOSTS": str(home / "refused"), "HOME": str(home), "CI": ""}
    user = Stranger(home, env | {"PYTHONIOENCODING": "utf-8"})
    (home / "refused").touch()
    user.python("-m", "build", "--wheel", "--no-isolation", "--outdir", home, CHECKOUT)
    user.python("-m", "pip", "install", "--no-deps", "--no-index", "--target", "site", *home.glob("*.whl"))
    user.python("-m", "pwd_pipeline", "init", "松林 [2025]")
    user.folder = home / "松林 [2025]"
    user.refused_hosts()
    return user


@pytest.fixture(scope="module")
def training(stranger):
    parameters = "preparation.demo_px=2048,training.steps=80"
    done = stranger.python("-m", "kedro", "run", "--pipeline=train_slmw", "--params", parameters)
    done.refused_hosts = stranger.refused_hosts()
    return done


@pytest.fixture
def version(stranger, training):
    return find_version(stranger.folder / "data/06_models/demo/slmw")


def test_the_wheel_is_what_runs_and_its_registry_needs_no_torch(stranger):
    code = (
        "import sys, pwd_pipeline.settings, pwd_pipeline.pipeline_registry as registry;"
        "import pwd_pipeline.defaults as d;"
        "registry.register_pipelines(); print(d.CONF); print({'torch', 'mlflow'} & set(sys.modules))"
    )
    conf, heavy = stranger.python("-c", code).stdout.splitlines()[-2:]
    assert Path(conf) == stranger.folder.parent / "site/pwd_pipeline/conf/base"
    assert heavy == "set()"


def test_the_guard_records_an_attempt(stranger):
    code = "import socket, sitecustomize; sitecustomize.ALLOWED.clear(); socket.create_connection({})"
    with socket.create_server(("127.0.0.1", 0)) as own, pytest.raises(AssertionError, match="allow no"):
        stranger.python("-c", code.format(own.getsockname()))
    assert stranger.refused_hosts() == {"127.0.0.1"}


def test_nothing_leaves_the_machine_in_training_export_and_tracking(training):
    assert training.refused_hosts == set()


def test_the_wheel_surveys_with_its_own_starter_and_no_network(stranger, training):
    stranger.python("-m", "pwd_pipeline", "survey", "data/01_raw/demo", "--out", "starter")
    record = json.loads((stranger.folder / "starter/survey.json").read_bytes())
    assert Path(record["model"]).is_relative_to(stranger.folder.parent / "site")
    assert record["trees"] > 20
    assert stranger.refused_hosts() == set()


def test_the_terminal_is_calm_and_ends_in_scores_and_places(stranger, training, version):
    assert "warning" not in training.stderr.lower()
    assert "Training slmw on the " in training.stderr
    assert len(training.stderr.splitlines()) < 30
    assert f"{100 * Card.load(version).scores['map50']:.1f}" in training.stdout
    assert str(version.relative_to(stranger.folder)) in training.stdout


def test_the_model_has_learned_and_is_exported(version):
    assert Card.load(version).scores["by_stage"]["(any stage)"]["map50"] > 0.3
    assert {"model.onnx", "openvino_float.xml"} <= {path.name for path in version.iterdir()}


def test_the_card_leads_to_its_run(stranger, version):
    card, client = Card.load(version), MlflowClient(LocalStore(stranger.folder / FOLDER).uri)
    run = client.get_run(card.lineage["mlflow_run_id"])
    assert run.info.status == "FINISHED"
    assert run.data.params["training.steps"] == "80"
    assert run.data.params["detectors.slmw.attention"] == "mfam"
    assert run.data.tags["data_fingerprint"] == card.data_fingerprint
    assert run.data.metrics["test.map50"] == pytest.approx(card.scores["map50"])
    assert len(client.get_metric_history(run.info.run_id, "epoch.box_loss")) > 1
    assert "report/gallery.png" in [each.path for each in client.list_artifacts(run.info.run_id, "report")]
    assert client.get_model_version("demo-slmw", "1").run_id == run.info.run_id
    assert card.lineage["parameters"]["preparation"]["demo_px"] == 2048


def test_a_survey_and_its_index_study(stranger, version):
    stranger.python("-m", "pwd_pipeline", "survey", "data/01_raw/demo", "--model", version, "--out", "out")
    stranger.python("-m", "kedro", "run", "--pipeline=study", "--params", "study=ndvi")
    surveyed = pd.read_csv(stranger.folder / "out/trees.csv")
    measured = pd.read_csv(stranger.folder / "data/08_reporting/demo/ndvi/trees.csv")
    assert len(surveyed) > 30
    assert sorted(measured["tree_id"]) == sorted(surveyed["tree_id"])
    assert set(measured["index"]) == {"Excess green"}
    assert stranger.refused_hosts() == set()


@pytest.mark.usefixtures("training")
@pytest.mark.parametrize("notebook", sorted(CHECKOUT.glob("notebooks/*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_runs_and_draws(stranger, notebook):
    book = nbformat.read(notebook, as_version=4)
    NotebookClient(book, timeout=300).execute(cwd=stranger.folder, env=stranger.env)
    assert any("image/png" in out.get("data", {}) for cell in book.cells for out in cell.get("outputs", []))
    assert stranger.refused_hosts() == set()


@contextmanager
def browser_page():
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[only_loopback])
        yield browser.new_page(viewport={"width": 1600, "height": 1100})


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not on PATH")
def test_mlflow_opens_at_the_runs_and_serves_their_figures(stranger, version):
    run_id = Card.load(version).lineage["mlflow_run_id"]
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with (
        stranger.serving("pwd_pipeline", "mlflow", stdout=subprocess.PIPE) as address,
        browser_page() as page,
    ):
        page.goto(next(line for line in stranger.server.stdout if b"is at" in line).decode().split()[-1])
        expect(page.get_by_role("link", name="slmw", exact=True)).to_be_visible(timeout=60_000)
        run = json.load(fetch(f"{address}/api/2.0/mlflow/runs/get?run_id={run_id}"))["run"]
        picture = fetch(f"{address}/get-artifact?run_id={run_id}&path=report/gallery.png").read()
    assert run["info"]["run_name"] == "slmw"
    assert picture.startswith(b"\x89PNG")
    assert stranger.refused_hosts() == set()


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not on PATH")
@pytest.mark.usefixtures("training")
def test_kedro_viz_shows_layers_and_previews(stranger, tmp_path):
    with stranger.serving("kedro", "viz", "run") as address, browser_page() as page:
        nodes = page.request.get(f"{address}/api/pipelines/train_slmw").json()["nodes"]
        ids = {node["name"]: node["id"] for node in nodes}
        view = f"{address}/?pid=train_slmw&expandAllPipelines=true&sid="
        page.goto(view + ids["slmw.scores"])
        expect(page.locator(".pipeline-layer-name", has_text="reporting")).to_be_visible(timeout=60_000)
        expect(page.get_by_role("cell", name="(any stage)")).to_be_visible(timeout=60_000)
        page.screenshot(path=tmp_path / "table.png")
        page.goto(view + ids["slmw.gallery_figure"])
        expect(page.locator(".pipeline-metadata img[src^='data:image']")).to_be_visible(timeout=60_000)
        page.screenshot(path=tmp_path / "figure.png")
    assert len(stranger.refused_hosts()) <= 1  # its check for a newer kedro-viz, which has no switch
