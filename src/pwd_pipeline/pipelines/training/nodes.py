"""The nodes of the train pipelines. Each imports torch itself, since `kedro viz` imports this module."""

from __future__ import annotations

import json
import logging
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from pwd_pipeline import __version__
from pwd_pipeline.card import Card
from pwd_pipeline.evaluation import metrics
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.tracking.runs import Run, git_commit
from pwd_pipeline.training.settings import Plan

if TYPE_CHECKING:
    from pwd_pipeline.training.run import Trained

log = logging.getLogger(__name__)

FIGURES = ["precision_recall", "confusion_matrix", "gallery", "loss_curves"]
SCORES = ["precision", "recall", "f1", "map50", "map50_95", "tree_ap"]


def train(prepared: Prepared, plan: Plan, checkpoints: Path, run: Run) -> tuple[Trained, pd.DataFrame]:
    from pwd_pipeline.training import run as training

    def on_epoch(row: dict[str, float]) -> None:
        run.metrics({"epoch": row}, step=int(row["epoch"]))

    run.tags({"data_fingerprint": prepared.info.fingerprint})
    trained = training.train(prepared, plan, checkpoints, on_epoch)
    return trained, trained.history


def evaluate(trained: Trained, prepared: Prepared, run: Run) -> tuple[pd.DataFrame, pd.DataFrame, Card]:
    """The finds and scores on the scored split, and the model's card with its scores, cost and lineage."""
    from pwd_pipeline.detectors import cost
    from pwd_pipeline.evaluation.predict import frames_per_second, predict_split
    from pwd_pipeline.inference.torch_predictor import TorchPredictor

    card, network, split = trained.card, trained.network, prepared.scored_split
    predictor = TorchPredictor(card, network, card.training["device"])
    finds = trained.val_finds if split == "val" else predict_split(predictor, prepared, split)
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
    lineage = {
        "mlflow_run_id": run.id,
        "git_commit": git_commit(),
        "release": __version__,
        "parameters": run.values,
    }
    return (
        finds,
        table,
        replace(card, scores=scores, training=card.training | {"cost": costs}, lineage=lineage),
    )


@dataclass(frozen=True)
class Bundle:
    """A model's files, made in the draft of its version, so that the version appears with all of them."""

    trained: Trained
    card: Card
    export_with: Prepared | None

    def save(self, folder: Path) -> None:
        from pwd_pipeline.detectors.store import save_model

        save_model(self.trained.network, self.card, folder)
        if self.export_with:
            log.info("Exporting %s to ONNX and OpenVINO.", self.card.detector)
            try:
                from pwd_pipeline.export.bundle import export_model

                export_model(folder, self.export_with)
            except Exception as error:
                log.warning(
                    "The export failed (%s). The model is saved, and surveys will run it in torch.", error
                )


def export(trained: Trained, card: Card, prepared: Prepared, wanted: bool) -> Bundle:
    return Bundle(trained, card, prepared if wanted else None)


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


def report(model: Path, scores: pd.DataFrame) -> str:
    from pwd_pipeline.report.figures.page import report_page

    return report_page(Card.load(model), scores, FIGURES)


def publish(trained: Trained, model: Path, page: Path, run: Run, *_figures: object) -> None:
    """Register the model. The checkpoint stayed until now, so that a kill costs no training."""
    trained.checkpoint.unlink(missing_ok=True)
    run.files(page.parent, "report")
    run.register(model, f"{trained.card.region}-{trained.card.detector}")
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
