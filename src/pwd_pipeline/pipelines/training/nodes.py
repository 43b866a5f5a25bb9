"""The nodes of the train pipelines. Each imports torch itself, since `kedro viz` imports this module."""

import json
import logging
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from PIL.Image import Image
from pydantic import TypeAdapter

from pwd_pipeline import __version__, ground_use, starter
from pwd_pipeline.card import WEIGHTS, Card, find_version, weights_fingerprint
from pwd_pipeline.configuration import plan_for
from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.errors import UserError
from pwd_pipeline.evaluation import metrics
from pwd_pipeline.files import drafting
from pwd_pipeline.preparation.earlier import ground_of_model, has_seen_scored_ground
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.tracking.runs import Run, git_commit
from pwd_pipeline.training.settings import Plan

log = logging.getLogger(__name__)

FIGURES = ["precision_recall", "confusion_matrix", "gallery", "loss_curves"]
_VAL_FINDS = "val_finds.parquet"
SCORES = ["precision", "recall", "f1", "map50", "map50_95", "tree_ap"]


def train(
    detector: str, prepared: Prepared, checkpoints: Path, run: Run, **parameters: Any
) -> tuple[dict[str, bytes], pd.DataFrame]:
    """The files of the trained model, which is not yet scored or exported, and a row for each epoch."""
    from pwd_pipeline.detectors.store import save_model
    from pwd_pipeline.training import run as training

    plan = plan_for(detector, TypeAdapter(dict).dump_python(parameters))
    plan = _with_starter(plan, prepared)
    parent = find_version(Path(plan.training.start_from)) if plan.training.start_from else None
    if parent and has_seen_scored_ground(parent, prepared):
        raise UserError(
            f"{parent} trained on ground that this prepared set is scored on. Run the whole pipeline."
        )

    def on_epoch(row: dict[str, float]) -> None:
        run.metrics({"epoch": row}, step=int(row["epoch"]))

    run.tags({"data_fingerprint": prepared.info.fingerprint})
    trained = training.train(prepared, plan, checkpoints, on_epoch)
    lineage = {"parent": parent and {"model": str(parent), "weights": weights_fingerprint(parent)}}
    with drafting(checkpoints) as folder:
        save_model(trained.network, replace(trained.card, lineage=lineage), folder)
        ground_use.inherit(prepared.folder, ground_of_model(parent) if parent else None, folder)
        trained.val_finds.to_parquet(folder / _VAL_FINDS)
        return _files(folder), trained.history


def _files(folder: Path) -> dict[str, bytes]:
    """By name, so that a version appears with all of them at once."""
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def _with_starter(plan: Plan, prepared: Prepared) -> Plan:
    """A pretrained scout on the fast recipe starts from the starter, where that has its modules."""
    from pwd_pipeline.training.few_labels import from_starter

    given = plan.training
    if plan.detector != "scout" or given.backbone_weights or not (given.from_starter and plan.recipe.crops):
        return plan
    if Architecture(**Card.load(starter.MODEL).architecture) != plan.architecture:
        log.info("This scout has other modules than the starter model, so it does not start from that.")
    elif has_seen_scored_ground(starter.MODEL, prepared):
        log.info("The starter model has seen these held-out images, so training does not start from it.")
    else:
        return from_starter(plan, starter.MODEL, prepared)
    return plan


def evaluate(
    trained: Path, prepared: Prepared, run: Run
) -> tuple[pd.DataFrame, pd.DataFrame, dict[str, Any]]:
    """The finds and scores on the scored split, and the model's card with its scores, cost and lineage."""
    from pwd_pipeline.detectors import cost
    from pwd_pipeline.detectors.store import load_network
    from pwd_pipeline.evaluation.predict import frames_per_second, predict_split
    from pwd_pipeline.inference.torch_predictor import TorchPredictor

    card, network, split = _card_of(trained, prepared), load_network(trained), prepared.scored_split
    predictor = TorchPredictor(card, network, "cpu" if card.training["device"] == "cpu" else None)
    finds = (
        pd.read_parquet(trained / _VAL_FINDS) if split == "val" else predict_split(predictor, prepared, split)
    )
    trees = prepared.boxes_of(split)
    table = metrics.scores(trees, finds, card.stages, card.threshold)
    by_stage = json.loads(table.set_index("stage").to_json(orient="index"))  # NaN becomes null
    scores = {
        "split": split,
        **by_stage.pop(metrics.ALL),
        "by_stage": by_stage,
        "counts": metrics.tree_counts(trees, finds, card.threshold),
        "notes": prepared.info.notes,
    }
    largest = prepared.tiles.sort_values(["width", "height"])["file"].iloc[-1]
    costs = {
        "parameters": cost.parameters(network),
        "gflops": cost.gflops(network),
        "size_mb": cost.size_mb(network),
    }
    costs["fps"] = frames_per_second(predictor, prepared.pixels(largest))
    run.metrics({split: scores, **costs, "threshold": card.threshold})
    lineage = card.lineage | {
        "mlflow_run_id": run.id,
        "git_commit": git_commit(),
        "release": __version__,
        "parameters": run.values,
    }
    added = {"scores": scores, "training": card.training | {"cost": costs}, "lineage": lineage}
    return finds, table, {"weights": weights_fingerprint(trained), "card": added}


def _card_of(trained: Path, prepared: Prepared) -> Card:
    card = Card.load(trained)
    if card.data_fingerprint != prepared.info.fingerprint:
        raise UserError(
            f"{trained} was trained on other tiles than {prepared.folder}. "
            "Name the matching versions with --load-versions, or run the whole pipeline."
        )
    return card


def export(trained: Path, evaluation: dict[str, Any], prepared: Prepared, wanted: bool) -> dict[str, bytes]:
    card = replace(_card_of(trained, prepared), **evaluation["card"])
    if evaluation["weights"] != weights_fingerprint(trained):
        raise UserError(f"{trained} has not been scored. Run from the node {card.detector}.evaluate.")
    with drafting(trained.parent) as folder:
        for file in filter(Path.is_file, [trained / WEIGHTS, trained / ground_use.FILE]):
            shutil.copy(file, folder)
        card.save(folder)
        if wanted:
            from pwd_pipeline.export.bundle import export_or_warn

            log.info("Exporting %s to ONNX and OpenVINO.", card.detector)
            export_or_warn(folder, prepared)
        return _files(folder)


def draw(
    model: Path, prepared: Prepared, history: pd.DataFrame, finds: pd.DataFrame, scores: pd.DataFrame
) -> list[np.ndarray]:
    from pwd_pipeline.report.figures import model as figures

    card, trees, notes = Card.load(model), prepared.boxes_of(prepared.scored_split), prepared.info.notes
    return [
        figures.precision_recall(metrics.curves(trees, finds), scores, card.stages, notes),
        figures.confusion_matrix(metrics.confusion(trees, finds, card.stages, card.threshold), notes),
        figures.gallery(metrics.outcomes(trees, finds, card.threshold), prepared),
        figures.loss_curves(history, card.training["chosen_epoch"]),
    ]


def report(model: Path, scores: pd.DataFrame, *figures: Image) -> str:
    from pwd_pipeline.report.figures.page import report_page

    return report_page(Card.load(model), scores, dict(zip(FIGURES, figures, strict=True)))


def publish(checkpoints: Path, model: Path, page: Path, run: Run, *_finished: object) -> None:
    """Register the model. The checkpoint stayed until now, so that a kill costs no training."""
    from pwd_pipeline.training.checkpoint import clear_stopped

    clear_stopped(checkpoints)
    card = Card.load(model)
    run.files(page.parent, "report")
    run.register(model, f"{card.region}-{card.detector}")
    run.end()


def compare(*models: Path) -> pd.DataFrame:
    """A row a detector. A region has one split, so all met the same test trees."""
    return pd.DataFrame(
        {
            "detector": card.detector,
            **{name: card.scores.get(name) for name in ["trees", *SCORES]},
            **card.training["cost"],
            "steps": card.training["steps"],
            "version": model.name,
        }
        for model, card in zip(models, map(Card.load, models), strict=True)
    )
