"""A new model beside the one that it replaces as the region's default, on the same trees."""

from pathlib import Path

import pandas as pd

from pwd_pipeline.card import CARD, Card
from pwd_pipeline.evaluation import metrics
from pwd_pipeline.preparation.earlier import has_seen_scored_ground
from pwd_pipeline.prepared import Prepared

COLUMNS = ["model", "trees", "finds", "precision", "recall", "map50", "tree_ap", "note"]


def before_and_after(model: Path, prepared: Prepared, finds: pd.DataFrame) -> pd.DataFrame:
    """A row for the earlier version, if there is one, and a row for this one.

    A wrong stage is still a hit.
    """
    from pwd_pipeline.evaluation.predict import predict_split
    from pwd_pipeline.inference.torch_predictor import TorchPredictor

    versions = [card.parent for card in model.parent.glob(f"[!.]*/{CARD}") if card.parent.name < model.name]
    if not (versions and prepared.info.scored):
        return pd.DataFrame(columns=COLUMNS)
    earlier, card = max(versions), Card.load(model)
    if reason := _why_not_comparable(earlier, prepared):
        return pd.DataFrame(
            [{"model": earlier.name, "note": f"The earlier model cannot be scored here: {reason}."}],
            columns=COLUMNS,
        )
    predictor = TorchPredictor.load(earlier, card.training["device"])
    before = _scores(predict_split(predictor, prepared, prepared.scored_split), prepared, predictor.card)
    after = _scores(finds, prepared, card)
    if after["tree_ap"] < before["tree_ap"]:
        after["note"] = (
            "The new model has a lower tree AP, and as the newest it is now the default. "
            f"To survey with the earlier one, give --model {earlier}"
        )
    return pd.DataFrame(
        [before | {"model": f"before, {earlier.name}"}, after | {"model": "after"}], columns=COLUMNS
    )


def _why_not_comparable(earlier: Path, prepared: Prepared) -> str:
    card = Card.load(earlier)
    if card.gsd_m != prepared.info.gsd_m or card.imagery != prepared.info.imagery:
        return "it reads the imagery at another resolution, or with other settings"
    seen = card.data_fingerprint != prepared.info.fingerprint and has_seen_scored_ground(earlier, prepared)
    return {
        True: "it trained on ground that is now held out",
        None: "its training ground is not known",
        False: "",
    }[seen]


def _scores(finds: pd.DataFrame, prepared: Prepared, card: Card) -> dict:
    trees = prepared.boxes_of(prepared.scored_split)
    return (
        metrics.scores(trees.assign(stage=""), finds.assign(stage=""), [""], card.threshold).iloc[0].to_dict()
    )
