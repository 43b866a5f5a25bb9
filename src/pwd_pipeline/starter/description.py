"""The starter's card: its threshold, what it saw, its credits, its scores and its known failures."""

import json
from dataclasses import replace
from typing import Any

import numpy as np

from pwd_pipeline import __version__
from pwd_pipeline.card import Card
from pwd_pipeline.evaluation import metrics
from pwd_pipeline.evaluation.predict import MIN_SCORE
from pwd_pipeline.inference.predictor import Predictor
from pwd_pipeline.inference.torch_predictor import TorchPredictor
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.starter.settings import StarterSettings
from pwd_pipeline.starter.sources import Photo, read_source
from pwd_pipeline.training.run import Trained


def described(trained: Trained, tiles: Prepared, settings: StarterSettings) -> Card:
    """Only validation photos choose the threshold. The card holds no path."""
    card, trees = trained.card, tiles.boxes_of("val")
    predictor = TorchPredictor(card, trained.network)
    sources = {name: read_source(settings, name) for name, source in settings.sources.items() if source}
    look_alikes = {
        split: [photo for name in settings.showing("look_alikes") for photo in sources[name][split]]
        for split in ("val", "unseen")
    }
    quiet = quiet_threshold(*_false_alarms(predictor, look_alikes["val"]), settings.false_alarms_per_mpx)
    threshold = max(card.threshold, quiet)

    table = metrics.scores(trees, trained.val_finds, card.stages, threshold)
    by_stage = json.loads(table.set_index("stage").to_json(orient="index"))
    scores = {"split": "val", **by_stage.pop(metrics.ALL), "by_stage": by_stage, "notes": tiles.info.notes}
    if look_alikes["unseen"]:
        alarms, megapixels = _false_alarms(predictor, look_alikes["unseen"])
        scores["false_alarms_per_mpx_on_unseen_look_alikes"] = float((alarms >= threshold).sum() / megapixels)
    return replace(
        card,
        threshold=threshold,
        outbreak_trees=settings.outbreak_trees,
        training=_without_paths(card.training),
        scores=scores | {"known_failures": settings.known_failures},
        lineage={"release": __version__, "saw": _saw(tiles, settings, sources)},
    )


def quiet_threshold(alarms: np.ndarray, megapixels: float, allowed_per_mpx: float) -> float:
    """The lowest score that lists no more than the allowed number of these false alarms."""
    allowed = int(allowed_per_mpx * megapixels)
    return float(np.sort(alarms)[::-1][allowed]) + 1e-3 if len(alarms) > allowed else 0.0


def _false_alarms(predictor: Predictor, photos: list[Photo]) -> tuple[np.ndarray, float]:
    """The scores of the finds on photos with no sick tree, and the megapixels searched."""
    alarms = np.concatenate([predictor([photo.rgb], MIN_SCORE)[0].score for photo in photos])
    return alarms, sum(photo.rgb.size / 3e6 for photo in photos)


def _without_paths(training: dict[str, Any]) -> dict[str, Any]:
    return training | {"settings": training["settings"] | {"start_from": None, "backbone_weights": None}}


def _saw(
    tiles: Prepared, settings: StarterSettings, photos: dict[str, dict[str, list[Photo]]]
) -> dict[str, Any]:
    return {
        "made_up_tiles": tiles.tiles_of("train")["ground"].value_counts().to_dict(),
        "crowns": tiles.boxes_of("train")["stage"].value_counts().to_dict(),
        "sources": {
            name: {
                **source.model_dump(exclude={"folder"}),
                "photos": {split: len(each) for split, each in photos[name].items()},
            }
            for name, source in settings.sources.items()
            if source
        },
    }
