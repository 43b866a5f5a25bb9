"""A trial: one variant with one seed on one fold. Its result is a small folder, named by its fingerprint."""

import json
import logging
import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import pandas as pd
from filelock import FileLock

from pwd_pipeline import ground_use
from pwd_pipeline.card import find_version, weights_fingerprint
from pwd_pipeline.errors import UserError
from pwd_pipeline.evaluation.metrics import scores
from pwd_pipeline.files import (
    atomic,
    atomic_folder,
    check_format,
    file_fingerprint,
    fingerprint,
    training_code_fingerprint,
    write_json,
)
from pwd_pipeline.machine import cores
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.study.design import Study, Variant, changed
from pwd_pipeline.study.outside import read_predictions
from pwd_pipeline.training.settings import Plan, plan

log = logging.getLogger(__name__)

FORMAT_VERSION = 1
RESULT = "result.json"
# These change where and how fast a trial runs, so a result stays good when they differ.
MACHINE_SETTINGS = ("accelerator", "workers", "cache_mb")
# The budget of a trial that was given none, and whose validation set is the one that is scored.
BLIND_STEPS = 5000
# The tiles for a variant's parameters, and for the set that its starting model trains on, if any.
Prepare = Callable[[dict[str, Any], Prepared | None], Prepared]


@dataclass(frozen=True)
class Trial:
    variant: Variant
    seed: int
    fold: int | None
    prepared: Prepared
    plan: Plan
    parent: "Trial | None"

    @property
    def name(self) -> str:
        fold = "" if self.fold is None else f", fold {self.fold + 1}"
        return self.variant.name + ("" if self.variant.predictions else f", seed {self.seed}{fold}")

    @cached_property
    def fingerprint(self) -> str:
        """Of all that decides the result. The variant's name is no part of it, so studies share trials."""
        data = self.prepared.info.fingerprint
        if self.variant.predictions:
            return fingerprint(
                training_code_fingerprint(), data, file_fingerprint(Path(self.variant.predictions))
            )
        settings = asdict(self.plan)
        settings["training"] |= dict.fromkeys(MACHINE_SETTINGS)
        start = self.plan.training.start_from
        origin = start and weights_fingerprint(Path(start))
        parent = self.parent and self.parent.fingerprint
        return fingerprint(training_code_fingerprint(), data, settings, origin, parent, self.variant.train)

    def folder(self, out: Path, kind: str = "trials") -> Path:
        return out / kind / self.fingerprint


@dataclass(frozen=True)
class Result:
    """`trees` and `finds` are those of the scored split, each with its `ground`."""

    summary: dict[str, Any]
    trees: pd.DataFrame
    finds: pd.DataFrame

    def save(self, folder: Path) -> None:
        with atomic(folder) as draft:
            write_json(draft / RESULT, {"format_version": FORMAT_VERSION, **self.summary})
            self.trees.to_parquet(draft / "trees.parquet", index=False)
            self.finds.to_parquet(draft / "finds.parquet", index=False, compression="zstd")

    @classmethod
    def load(cls, folder: Path) -> Self:
        summary = json.loads((folder / RESULT).read_text(encoding="utf-8"))
        check_format(folder / RESULT, summary.pop("format_version"), FORMAT_VERSION)
        return cls(summary, *(pd.read_parquet(folder / f"{name}.parquet") for name in ("trees", "finds")))


def plan_trials(
    study: Study, variants: Sequence[Variant], seeds: Sequence[int], prepare: Prepare
) -> list[Trial]:
    """Every trial, checked before any trains. Seed by seed, so that a study cut short is still balanced."""
    for variant in variants:
        plan(variant.parameters, variant.detector)
    trials: dict[tuple[str | None, int, int | None], Trial] = {}
    for fold in range(study.folds) if study.folds else [None]:
        split = {} if fold is None else {"preparation.split": {"folds": study.folds, "fold": fold}}
        for variant in variants:
            parameters = changed(variant.parameters, split)
            if home := trials.get((variant.starts_from, seeds[0], fold)):
                parameters = changed(parameters, {"preparation.gsd_m": home.prepared.info.gsd_m})
            prepared = prepare(parameters, home.prepared if home else None)
            if home:
                _check_stages(prepared, home.prepared, parameters["study"])
            if variant.predictions:
                read_predictions(Path(variant.predictions), prepared)
            for seed in seeds[:1] if variant.predictions else seeds:
                seeded = plan(changed(parameters, {"training.seed": seed}), variant.detector)
                if prepared.scored_split == "val":
                    seeded = _blind_to_validation(seeded)
                parent = trials.get((variant.starts_from, seed, fold))
                trials[variant.name, seed, fold] = Trial(variant, seed, fold, prepared, seeded, parent)
    return sorted(trials.values(), key=lambda trial: seeds.index(trial.seed))


def _blind_to_validation(usual: Plan) -> Plan:
    """The ground that is scored may choose neither the checkpoint nor when the training ends."""
    training = usual.training
    if not (training.steps or training.minutes or usual.recipe.epochs):
        training = replace(training, steps=BLIND_STEPS)
    return replace(usual, training=training, keeps_last=True)


def _check_stages(there: Prepared, home: Prepared, study: str) -> None:
    for stage in sorted(set(there.boxes["stage"]) - set(home.info.stages)):
        region, known = there.info.region, home.info.stages
        raise UserError(
            f"{region} has the stage {stage}, and the model knows only {', '.join(known)}. "
            f"Map it, such as studies.{study}.regions.{region}.stages.{stage}={known[0]}"
        )


def run_trials(trials: Sequence[Trial], out: Path, jobs: int) -> Iterator[Trial]:
    """Yield each trial once its result is in `out`. A trial that has one already is not repeated."""
    done: list[Trial] = []
    todo: list[Trial] = []
    for trial in trials:
        (done if trial.folder(out).exists() else todo).append(trial)
    if done:
        log.info("%d of %d trials were finished before.", len(done), len(trials))
    yield from done
    if jobs == 1:
        for number, trial in enumerate(todo, 1):
            log.info("Trial %d of %d: %s", number, len(todo), trial.name)
            run_trial(trial, out, show_progress=True)
            yield trial
    else:
        for number, trial in enumerate(_side_by_side(todo, out, jobs), 1):
            log.info("Finished %d of %d: %s", number, len(todo), trial.name)
            yield trial
    if todo:
        from pwd_pipeline.training.checkpoint import clear_stopped

        clear_stopped(out / "checkpoints")


def _side_by_side(trials: Sequence[Trial], out: Path, jobs: int) -> Iterator[Trial]:
    """A trial that fails does not stop the others: its error is raised when they have ended."""
    threads = max(1, cores() // jobs)
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _limit_threads, (threads,))
    try:
        running = {pool.submit(run_trial, trial, out): trial for trial in trials}
        for future in as_completed(running):
            if error := future.exception():
                log.warning("%s failed: %s", running[future].name, error)
            else:
                yield running[future]
        for future in running:
            future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _limit_threads(threads: int) -> None:
    import torch

    torch.set_num_threads(threads)


def run_trial(trial: Trial, out: Path, show_progress: bool = False) -> None:
    """Leave the result in `out/trials`, and the model, which is far larger, in `out/models`."""
    with _lock(trial, out, "trials"):
        if trial.folder(out).exists():
            return
        prepared = trial.prepared
        if trial.variant.predictions:
            finds, summary = read_predictions(Path(trial.variant.predictions), prepared)
        else:
            finds, summary = _own_finds(trial, _model(trial, out, show_progress))
        trees = prepared.boxes_of(prepared.scored_split)
        overall = scores(trees, finds, prepared.info.stages, summary["threshold"]).iloc[0].drop("stage")
        ground = prepared.tiles_of(prepared.scored_split).set_index("tile_id")["ground"].astype(str)
        summary |= {"trial": trial.name, "fingerprint": trial.fingerprint, "scores": overall.to_dict()}
        placed = (table.assign(ground=table["tile_id"].map(ground)) for table in (trees, finds))
        Result(summary, *placed).save(trial.folder(out))


def _lock(trial: Trial, out: Path, kind: str) -> FileLock:
    """Whoever comes second waits, and then finds the work done."""
    (out / "locks").mkdir(parents=True, exist_ok=True)
    return FileLock(out / "locks" / f"{kind}-{trial.fingerprint}.lock")


def _model(trial: Trial, out: Path, show_progress: bool) -> Path:
    """The folder of the trial's model, which is trained now if it is not there."""
    from pwd_pipeline.training.run import train

    settings = trial.plan
    if trial.parent:
        start = _model(trial.parent, out, show_progress)
        if not trial.variant.train:
            return start
        settings = replace(settings, training=replace(settings.training, start_from=str(start)))
    version = trial.folder(out, "models")
    with _lock(trial, out, "models"):
        if not version.exists():
            trained = train(
                trial.prepared, settings, trial.folder(out, "checkpoints"), show_progress=show_progress
            )
            with atomic_folder(version) as draft:
                write_json(draft / "history.json", trained.history.to_dict("records"))
                trained.save(draft)
                start_from = settings.training.start_from
                parent = start_from and ground_use.read(find_version(Path(start_from)) / ground_use.FILE)
                ground_use.inherit(trial.prepared.folder, parent if start_from else None, draft)
    return version


def _own_finds(trial: Trial, version: Path) -> tuple[pd.DataFrame, dict[str, Any]]:
    from pwd_pipeline.detectors import cost
    from pwd_pipeline.detectors.store import load_network
    from pwd_pipeline.evaluation.predict import predict_split
    from pwd_pipeline.inference.torch_predictor import TorchPredictor

    accelerator, network = trial.plan.training.accelerator, load_network(version)
    predictor = TorchPredictor.load(version, None if accelerator == "auto" else accelerator)
    history = json.loads((version / "history.json").read_text(encoding="utf-8"))
    summary = {
        "threshold": predictor.card.threshold,
        "steps": predictor.card.training["steps"],
        "parameters": cost.parameters(network),
        "gflops": cost.gflops(network),
        "size_mb": cost.size_mb(network),
        "history": history if trial.variant.train else [],
    }
    return predict_split(predictor, trial.prepared, trial.prepared.scored_split), summary
