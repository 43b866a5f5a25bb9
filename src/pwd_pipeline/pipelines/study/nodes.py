"""The nodes of the `study` pipeline."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pwd_pipeline.configuration import deciding_parameters, folder_name, validate
from pwd_pipeline.files import fingerprint
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.pipelines.preparation import prepare
from pwd_pipeline.preparation.settings import PreparationSettings
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.register.view import read_register
from pwd_pipeline.study.design import Index, Options, Study, find_study, variants
from pwd_pipeline.study.findings import Findings, compare
from pwd_pipeline.study.trials import Prepare, Result, Trial, plan_trials, run_trials
from pwd_pipeline.survey.run import survey
from pwd_pipeline.survey.settings import SurveySettings
from pwd_pipeline.survey.summary import require_complete
from pwd_pipeline.tracking.runs import Run, Tracker


@dataclass(frozen=True)
class Places:
    """The region's folders. Another region's `raw` and `labelling` lie beside them."""

    source: Path
    raw: Path
    labelling: Path
    tiles: Path
    models: Path
    studies: Path


def prepare_trials(parameters: dict[str, Any], places: Places) -> tuple[list[Trial], pd.DataFrame]:
    """Every trial with its prepared tiles, and a table of them. A study of an index has none."""
    study = find_study(parameters)
    expanded = [] if study.index else variants(study, parameters)
    for variant in expanded:
        validate(variant.parameters)
    trials = plan_trials(
        study, expanded, Options(**parameters["study_options"]).seeds, _preparer(study, places)
    )
    rows = [(t.name, t.variant.detector, t.prepared.info.fingerprint, t.fingerprint) for t in trials]
    return trials, pd.DataFrame(rows, columns=["trial", "detector", "data_fingerprint", "fingerprint"])


def train_trials(trials: list[Trial], parameters: dict[str, Any], places: Places, tracker: Tracker) -> Run:
    """Each trial's result is stored in the studies' folder, and tracked under the study's own run."""
    logged = {key: parameters[key] for key in ("study", "region", "source", "training")}
    logged |= {"index": vars(index)} if (index := find_study(parameters).index) else {}
    key = fingerprint(logged, [(each.name, each.fingerprint) for each in trials]) if trials else ""
    run = tracker.start(parameters["study"], logged, key=key)
    for trial in run_trials(trials, places.studies, parameters["study_options"]["jobs"]):
        if trial.name not in run.finished_children:
            _track(trial, Result.load(trial.folder(places.studies)), run)
    return run


def tabulate(trials: list[Trial], parameters: dict[str, Any], places: Places, _finished: Run) -> Findings:
    study = find_study(parameters)
    if study.index:
        return _vegetation(study, study.index, parameters, places)
    resamples = parameters["study_options"]["resamples"]
    return compare(study, variants(study, parameters), trials, places.studies, resamples)


def _preparer(study: Study, places: Places) -> Prepare:
    """Every variant gets the tiles of the study's own detector, once for each different preparation."""
    known: dict[str, Prepared] = {}
    detector = study.detector if study.detector in ("mfd", "scout") else "slmw"

    def prepared(parameters: dict[str, Any], home: Prepared | None) -> Prepared:
        deciding = [parameters[name] for name in ("region", "source", "preparation", "imagery", "labels")]
        key = fingerprint(deciding, parameters["training"]["start_from"], home and home.folder)
        if key not in known:
            region = folder_name("region", parameters["region"])
            folders = {
                "raw_folder": places.raw.with_name(region),
                "labelling_folder": places.labelling.with_name(region),
                "tile_store": places.tiles,
                "prepared_store": places.tiles.with_name(region),
            }
            known[key] = prepare(
                detector,
                validate(parameters),
                folders | ({"params:training.start_from": home.folder} if home else {}),
            )
        return known[key]

    return prepared


def _track(trial: Trial, result: Result, parent: Run) -> None:
    variant, summary = trial.variant, result.summary
    values = deciding_parameters(variant.parameters, variant.detector)
    values["training"] = values["training"] | {"seed": trial.seed}
    values = {"predictions": variant.predictions} if variant.predictions else values
    run = parent.tracker.start(trial.name, values | {"variant": variant.name, "fold": trial.fold}, parent)
    run.tags({"data_fingerprint": trial.prepared.info.fingerprint, "trial": trial.fingerprint})
    for row in summary.get("history", []):
        run.metrics({"epoch": row}, step=int(row["epoch"]))
    run.metrics({**summary, "scores": None, trial.prepared.scored_split: summary["scores"]})
    run.end()


def _vegetation(study: Study, index: Index, parameters: dict[str, Any], places: Places) -> Findings:
    from pwd_pipeline.study.vegetation import measure

    settings, imagery = SurveySettings(**parameters["survey"]), ImagerySettings(**parameters["imagery"])
    quality = PreparationSettings(**parameters["preparation"]).quality
    model, out = settings.model or places.models / study.detector, places.studies / "survey"
    require_complete(survey([places.source], model, out, settings, imagery, quality))
    return measure(read_register(out), index, imagery)


def write_findings(findings: Findings, folder: Path) -> tuple[pd.DataFrame, np.ndarray]:
    findings.save_details(folder)
    return findings.table, findings.figure


def publish(run: Run, folder: Path, *_written: object) -> None:
    run.files(folder, "report")
    run.end()
