"""Teach a site's model from its marks, judge it, and keep it if it is no worse."""

import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import pandas as pd
from filelock import FileLock, Timeout

from pwd_pipeline import __version__
from pwd_pipeline.card import Card, find_version, weights_fingerprint
from pwd_pipeline.detectors.network import Detector
from pwd_pipeline.detectors.store import save_model
from pwd_pipeline.errors import UserError
from pwd_pipeline.evaluation.predict import predict_split
from pwd_pipeline.export.bundle import export_or_warn
from pwd_pipeline.files import atomic, atomic_folder, drafting
from pwd_pipeline.inference.torch_predictor import TorchPredictor
from pwd_pipeline.language import _
from pwd_pipeline.preparation.manifests import SUSPECT, TREES
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.register.view import read_register
from pwd_pipeline.teaching.fitting import fit, suited_to, teaching_plan
from pwd_pipeline.teaching.judging import best_threshold, disagreement, held_out_result
from pwd_pipeline.teaching.lessons import Lessons, make_lessons
from pwd_pipeline.teaching.marks import read_marks
from pwd_pipeline.teaching.outcome import save_outcome
from pwd_pipeline.teaching.settings import TeachingSettings
from pwd_pipeline.teaching.site_model import MODELS, site_model
from pwd_pipeline.tracking.runs import Run, Tracker, git_commit
from pwd_pipeline.training.settings import Plan


def teach(
    folder: Path,
    settings: TeachingSettings,
    parameters: Mapping[str, Any],
    tracker: Callable[[], Tracker],
    on_step: Callable[[float], None],
) -> dict[str, Any]:
    """Returns the outcome. Afterwards, the newest version in `folder`/model is the site's model.

    Each teaching starts again from the site's first model, so a mark that was undone leaves nothing behind.
    """
    images, old = read_marks(folder), site_model(folder)
    with _alone(folder), drafting(folder) as scratch:
        lessons = make_lessons(images, _as_surveyed(Card.load(old), folder), settings, scratch)
        _require_enough(lessons, settings.fewest_trees)
        old = _kept_in(folder / MODELS, old)
        first = old.with_name(Card.load(old).lineage.get("taught_from", old.name))
        plan, tracking = teaching_plan(first if first.is_dir() else old, settings, parameters), tracker()
        try:
            run = tracking.start("teach", {"teaching": settings.model_dump(), "site": folder, **asdict(plan)})
            outcome = _taught(lessons, plan, settings, old, run, parameters["export"], on_step)
            save_outcome(folder, outcome)
            run.end()
        finally:
            tracking.end_all("FAILED")
    return outcome


@contextmanager
def _alone(folder: Path) -> Iterator[None]:
    try:
        with FileLock(folder / ".teaching.lock", timeout=0):
            yield
    except Timeout as error:
        raise UserError(
            _("This site's model is already being improved. Wait until that has ended.")
        ) from error


def _as_surveyed(card: Card, folder: Path) -> Card:
    """The user may have told the survey the true resolution of a model that only assumed one."""
    record = read_register(folder).record
    return replace(card, gsd_m=record.gsd_m) if card.gsd_assumed and record.gsd_m else card


def _taught(
    lessons: Lessons,
    plan: Plan,
    settings: TeachingSettings,
    old: Path,
    run: Run,
    export: bool,
    on_step: Callable[[float], None],
) -> dict[str, Any]:
    prepared, first = lessons.prepared, Path(str(plan.training.start_from))
    card = replace(Card.load(first), gsd_m=prepared.info.gsd_m)
    models = {version: TorchPredictor.load(version) for version in {first, old}}
    earlier = {version: predict_split(model, prepared, "train") for version, model in models.items()}
    doubt = disagreement(lessons, earlier[first], card.threshold)
    plan = suited_to(lessons, plan, doubt, settings)
    network = fit(lessons, plan, card.shrink, on_step)
    card = replace(card, stages=prepared.info.stages, data_fingerprint=prepared.info.fingerprint)
    weights = card.stage_weights and card.stage_weights + [1.0] * (len(card.stages) - len(card.stage_weights))
    card = replace(
        card, stage_weights=weights, even_light=bool(plan.recipe.crops and plan.recipe.crops.even_light)
    )
    finds = predict_split(TorchPredictor(card, network), prepared, "train")
    card = replace(card, threshold=best_threshold(lessons, finds, card.threshold))
    before = held_out_result(lessons, earlier[old], models[old].card.threshold)
    after = held_out_result(lessons, finds, card.threshold)
    marks = lessons.marks[lessons.marks["own"] & (lessons.marks["kind"] != SUSPECT)]
    outcome = {
        "at": datetime.now(UTC).isoformat(timespec="seconds"),
        "learned_from": int((~marks["held_out"]).sum()),
        "held_out": int(marks["held_out"].sum()),
        "before": before._asdict(),
        "after": after._asdict(),
        "adopted": after.tree_ap >= before.tree_ap,
    }
    run.tags({"data_fingerprint": prepared.info.fingerprint})
    run.metrics(outcome)
    if outcome["adopted"]:
        lineage = {
            "taught_from": first.name,
            "parent": {"model": str(first), "weights": weights_fingerprint(first)},
            "mlflow_run_id": run.id,
            "git_commit": git_commit(),
            "release": __version__,
        }
        training = {"settings": asdict(plan.training), "recipe": asdict(plan.recipe), "anchor": plan.anchor}
        card = replace(card, lineage=card.lineage | lineage, training=training, scores={"marks": outcome})
        version = _new_version(old.parent)
        _save(network, card, lessons, version, export)
        run.register(version, f"{old.parent.parent.resolve().name}-{card.detector}")
    return outcome


def _require_enough(lessons: Lessons, fewest: int) -> None:
    counts = [len(lessons.trees(held_out)) for held_out in (False, True)]
    if min(counts) < fewest:
        raise UserError(
            _(
                "Confirm more trees first, in several places. {learn} can be learned from and {check} are "
                "held out to check the result, and each group needs at least {fewest}.",
                learn=counts[0],
                check=counts[1],
                fewest=fewest,
            )
        )


def _kept_in(models: Path, version: Path) -> Path:
    """The version as the newest of the site's own, so that the site needs nothing outside its folder."""
    if any(models.glob("[!.]*/*")) and weights_fingerprint(models) == weights_fingerprint(version):
        return find_version(models)
    with atomic(copy := _new_version(models)) as draft:
        shutil.copytree(version, draft, copy_function=shutil.copyfile)
    return copy


def _new_version(models: Path) -> Path:
    return models / datetime.now(UTC).strftime("%Y-%m-%dT%H.%M.%S.%fZ")


def _save(network: Detector, card: Card, lessons: Lessons, version: Path, export: bool) -> None:
    with atomic_folder(version) as draft:
        save_model(network, card, draft)
        if export:
            export_or_warn(draft, _for_export(lessons))


def _for_export(lessons: Lessons) -> Prepared:
    """int8 is compared with float on all the confirmed trees, since the held-out ones alone are too few."""
    tiles, marks = lessons.prepared.tiles, lessons.marks
    both = pd.concat([tiles, tiles.assign(split="val")])
    return replace(lessons.prepared, tiles=both, boxes=marks[marks["kind"].isin(TREES)])
