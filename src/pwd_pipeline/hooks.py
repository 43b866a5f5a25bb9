"""What happens around a pipeline: MLflow's runs, and the results on the terminal at the end."""

import atexit
import os
import shutil
import sys
from pathlib import Path
from typing import Any

import click
from kedro.framework.context import KedroContext
from kedro.framework.hooks import hook_impl
from kedro.io import DataCatalog, MemoryDataset
from kedro.pipeline import Pipeline

from pwd_pipeline.card import Card
from pwd_pipeline.configuration import deciding_parameters, with_demo_budget
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import clear_drafts
from pwd_pipeline.report.figures.page import conclusion, heading
from pwd_pipeline.report.figures.tables import as_text
from pwd_pipeline.study.design import find_study, variants
from pwd_pipeline.tracking.runs import Tracker
from pwd_pipeline.tracking.store import FOLDER, LocalStore
from pwd_pipeline.training.settings import plan


class Tracking:
    """Refuses a plan that cannot work before any node runs, and opens the runs in MLflow."""

    tracker: Tracker | None = None

    @hook_impl
    def after_context_created(self, context: KedroContext) -> None:
        self.context = context

    @hook_impl
    def before_pipeline_run(
        self, run_params: dict[str, Any], pipeline: Pipeline, catalog: DataCatalog
    ) -> None:
        if "ParallelRunner" in str(run_params.get("runner")):
            raise UserError(
                "ParallelRunner cannot be used: an MLflow run cannot move between processes, and each step "
                "uses all cores already. Use training.devices for several GPUs, or study_options.jobs."
            )
        given = self.context.config_loader["parameters"]
        supplied: dict[str, Any] = {}
        self._end("KILLED")  # left by an interrupted run in this process, as in a notebook
        if "study_parameters" in pipeline.inputs():
            parameters = with_demo_budget(given, {"steps": given["demo_budget"]["study_steps"]})
            variants(find_study(parameters), parameters)
            supplied = {"study_parameters": parameters, "tracker": self._open(given)}
        parameters = with_demo_budget(given, {"minutes": given["demo_budget"]["minutes"]})
        detectors = _having(".run", pipeline.inputs())
        for detector in detectors:
            plan(parameters, detector)
        for detector in detectors:
            supplied[f"{detector}.run"] = self._open(given).start(
                detector, deciding_parameters(parameters, detector)
            )
        for name, value in supplied.items():
            catalog[name] = MemoryDataset(value, copy_mode="assign")

    @hook_impl
    def after_pipeline_run(self) -> None:
        self._end("FINISHED")

    @hook_impl
    def on_pipeline_error(self, error: Exception) -> None:
        self._end("FAILED", str(error))

    def _end(self, status: str, reason: str = "") -> None:
        if self.tracker:
            self.tracker.end_all(status, reason)
        self.tracker = None

    def _open(self, parameters: dict[str, Any]) -> Tracker:
        if self.tracker is None:
            uri = parameters["tracking"]["uri"] or os.environ.get("MLFLOW_TRACKING_URI")
            self.tracker = Tracker(LocalStore(self.context.project_path / FOLDER), uri, parameters["region"])
            atexit.register(self.tracker.end_all, "KILLED")  # Kedro calls no hook on Ctrl+C
        return self.tracker


class ClearDrafts:
    """A killed run leaves its drafts in the folders of its own version, where no later run writes."""

    @hook_impl
    def after_context_created(self, context: KedroContext) -> None:
        self.data = context.project_path / "data"

    @hook_impl
    def before_pipeline_run(self) -> None:
        for depth in (1, 2, 3):
            for folder in self.data.glob("0[2-8]*/" + "[!.]*/" * depth):
                clear_drafts(folder)


class Results:
    @hook_impl
    def after_pipeline_run(self, pipeline: Pipeline, catalog: DataCatalog) -> None:
        made, lines = pipeline.all_outputs(), []
        for detector in _having(".report", made):
            lines += _model_lines(detector, catalog)
        if "comparison" in made:
            path = catalog.get("comparison").load_path  # type: ignore[union-attr]
            lines += ["", as_text(catalog.load("comparison")), f"Table:  {_short(path)}"]
        if "study_table" in made:
            folder = catalog.load("study_report_folder")
            notes = (folder / "notes.txt").read_text(encoding="utf-8").splitlines()
            lines += ["", as_text(catalog.load("study_table")), *notes, f"Table and figure: {_short(folder)}"]
        if lines:
            lines += ["", "See the runs with `pwd-pipeline mlflow`, the steps with `kedro viz`."]
            click.echo("\n".join(lines + _map_lines(_having(".report", made), catalog)))


def _model_lines(detector: str, catalog: DataCatalog) -> list[str]:
    model = catalog.load(f"{detector}.model")
    card, succession = Card.load(model), catalog.load(f"{detector}.before_and_after")
    return [
        "",
        f"{detector} on {card.region}. {heading(card)}",
        as_text(catalog.load(f"{detector}.scores")),
        *card.scores["notes"],
        *(["", "On the same trees, at any stage:", as_text(succession)] if len(succession) > 1 else []),
        *succession["note"].dropna(),
        conclusion(card),
        f"Model:  {_short(model)}",
        f"Report: {_short(catalog.load(f'{detector}.report'))}",
    ]


def _map_lines(detectors: list[str], catalog: DataCatalog) -> list[str]:
    """The command is named by its path where the environment is not active, as after start.py."""
    if not detectors:
        return []
    model = catalog.load(f"{detectors[-1]}.model")
    source = Card.load(model).lineage["parameters"].get("source") or catalog.load("raw_folder")
    program = (
        "pwd-pipeline" if shutil.which("pwd-pipeline") else Path(sys.executable).with_name("pwd-pipeline")
    )
    paths = [str(_short(Path(each))) for each in (program, source, model.parent)]
    program, source, model = (f'"{each}"' if " " in each else each for each in paths)
    return [
        "To survey the region with this model, and see it on the map:",
        f"  {program} open {source} --model {model}",
    ]


def _having(suffix: str, names: set[str]) -> list[str]:
    """The detectors that have a dataset with this suffix among `names`."""
    return sorted(name.removesuffix(suffix) for name in names if name.endswith(suffix))


def _short(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
