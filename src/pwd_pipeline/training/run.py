"""A training run, from a prepared folder and a plan to a network and its card."""

import copy
import functools
import logging
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from filelock import FileLock, Timeout
from lightning.fabric import Fabric

from pwd_pipeline.boxes import XYXY, areas, sizes
from pwd_pipeline.card import Card, find_version
from pwd_pipeline.detectors.network import Detector
from pwd_pipeline.detectors.store import save_model
from pwd_pipeline.errors import UserError
from pwd_pipeline.evaluation.metrics import working_threshold
from pwd_pipeline.evaluation.predict import predict_split
from pwd_pipeline.inference.predictor import STRIDE_PX
from pwd_pipeline.inference.torch_predictor import TorchPredictor
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.training import checkpoint
from pwd_pipeline.training.devices import device_name, fabric_for
from pwd_pipeline.training.loop import Loop, OnEpoch, TrainingState
from pwd_pipeline.training.settings import Crops, Plan, Recipe
from pwd_pipeline.training.start import first_network

log = logging.getLogger(__name__)

MOST_RARITY = 20


@dataclass(frozen=True)
class Trained:
    """`history` has a row an epoch. `val_finds` are the network's finds on the validation tiles."""

    card: Card
    network: Detector
    history: pd.DataFrame
    val_finds: pd.DataFrame
    checkpoint: Path

    def save(self, version: Path) -> None:
        """Write the weights and the card. Until then a rerun resumes from the run's end."""
        save_model(self.network, self.card, version)
        self.checkpoint.unlink(missing_ok=True)


def train(
    prepared: Prepared,
    plan: Plan,
    work_dir: Path,
    on_epoch: OnEpoch = lambda _row: None,
    show_progress: bool = True,
) -> Trained:
    """Train, or resume the run in `work_dir` that has the same plan and data."""
    card = _untrained_card(prepared, plan)
    fabric = fabric_for(plan.training)
    if show_progress:
        log.info("Training %s on %s.", plan.detector, device_name(fabric))
    work_dir = work_dir / f"machine_{fabric.node_rank}" if fabric.node_rank else work_dir
    path = checkpoint.checkpoint_path(work_dir, prepared, plan)
    work_dir.mkdir(parents=True, exist_ok=True)
    network = first_network(plan, card.stages)
    alone = plan.training.devices * plan.training.machines == 1
    try:
        with FileLock(path.with_suffix(".lock"), timeout=0):
            # A callback cannot follow into spawned processes, so there it hears of the epochs at the end.
            callback = on_epoch if alone else None
            work = functools.partial(_work, network, prepared, plan, card, path, callback, show_progress)
            if fault := fabric.launch(work):
                raise fault
            record = TrainingState(**(checkpoint.load(path) or {})["record"])
    except Timeout as error:
        raise UserError(f"The same training is already running in {work_dir}. Wait for it to end.") from error
    except torch.OutOfMemoryError as error:
        batch = f"recipes.{plan.training.recipe}.{plan.detector}.batch"
        raise UserError(f"The GPU ran out of memory. Lower {batch}, which is {plan.recipe.batch}.") from error
    for row in [] if alone else record.history:
        on_epoch(row)

    network = Detector(plan.architecture, len(card.stages)).eval()
    network.load_state_dict(record.best)
    finds = predict_split(TorchPredictor(card, network, fabric.device.type), prepared, "val")
    info = {"steps": record.step, "seconds": record.seconds, "chosen_epoch": record.best_row + 1}
    card = replace(
        card,
        threshold=_threshold(working_threshold(prepared.boxes_of("val"), finds), plan),
        training=card.training | info | {"device": fabric.device.type},
    )
    return Trained(card, network, pd.DataFrame(record.history), finds, path)


def _threshold(on_validation: float, plan: Plan) -> float:
    """A model that stays near its start keeps a threshold near that model's, whatever a few trees say."""
    if not plan.anchor:
        return on_validation
    first = Card.load(find_version(Path(str(plan.training.start_from)))).threshold
    return float(np.clip(on_validation, 0.6 * first, first))


def _work(
    network: Detector,
    prepared: Prepared,
    plan: Plan,
    card: Card,
    path: Path,
    on_epoch: OnEpoch | None,
    show_progress: bool,
    fabric: Fabric,
) -> UserError | None:
    """Returns a fault rather than raising it, so that it leaves a spawned process as itself."""
    network = copy.deepcopy(network)  # spawned processes are handed the same memory
    try:
        Loop(fabric, network, prepared, plan, card, path).run(on_epoch or (lambda _row: None), show_progress)
    except UserError as error:
        return error
    return None


def _evens_light(prepared: Prepared, plan: Plan) -> bool:
    crops, start = plan.recipe.crops, plan.training.start_from
    if crops is None:
        return False
    # Weights that learned in one way would have to learn again in the other. With many labels, they can.
    if start and (plan.anchor or not plan.training.from_starter):
        return Card.load(find_version(Path(start))).even_light
    return crops.even_light and not _is_dense(prepared, crops)


def _is_dense(prepared: Prepared, crops: Crops) -> bool:
    tiles = prepared.tiles_of("train").drop_duplicates("tile_id")
    covered = areas(prepared.boxes_of("train")[XYXY].to_numpy()).sum()
    return bool(covered > crops.most_cover * (tiles["width"] * tiles["height"]).sum())


def _shrink(prepared: Prepared, recipe: Recipe) -> int:
    if recipe.shrink:
        return recipe.shrink
    if recipe.full_size_if_dense and recipe.crops and _is_dense(prepared, recipe.crops):
        return 1
    crown_px = np.median(areas(prepared.boxes_of("train")[XYXY].to_numpy())) ** 0.5
    return 2 if crown_px >= 2 * recipe.least_crown_px else 1


def _stage_weights(prepared: Prepared, power: float) -> list[float]:
    """A stage with very few trees was hardly learned, so its weight has a limit."""
    counts = prepared.boxes_of("train")["stage"].value_counts().reindex(prepared.info.stages, fill_value=0)
    rarity = (counts.max() / counts.clip(lower=1)).clip(upper=MOST_RARITY).where(counts > 0, 1)
    return (rarity**power).round(3).tolist() if power and len(counts) > 1 else []


def _untrained_card(prepared: Prepared, plan: Plan) -> Card:
    for split in ("train", "val"):
        if prepared.boxes_of(split).empty:
            raise UserError(f"The {split} split of {prepared.info.region} has no tree. Label more trees.")
    info, recipe = prepared.info, plan.recipe
    crowns = prepared.boxes_of("train")[XYXY].to_numpy()
    shrink = _shrink(prepared, recipe)
    multiple = STRIDE_PX * shrink
    side_px = int(prepared.tiles[["width", "height"]].to_numpy().max())
    return Card(
        detector=plan.detector,
        architecture=asdict(plan.architecture),
        region=info.region,
        stages=list(info.stages),
        gsd_m=info.gsd_m,
        gsd_assumed=info.gsd_assumed,
        tile_px=info.tile_px,
        window_px=None if plan.architecture.local else -(-side_px // multiple) * multiple,
        shrink=shrink,
        crown_px=float(np.quantile(sizes(crowns).max(axis=1), 0.99)),
        overlap_iou=plan.training.overlap_iou,
        threshold=1.0,
        nested_share=plan.training.nested_share,
        sums_stages=recipe.crops is not None and len(info.stages) > 1,
        stage_weights=_stage_weights(prepared, plan.training.rare_stages) if recipe.crops else [],
        even_light=_evens_light(prepared, plan),
        data_fingerprint=info.fingerprint,
        usual_light=info.usual_light,
        imagery=info.imagery,
        training={"settings": asdict(plan.training), "recipe": asdict(recipe), "anchor": plan.anchor},
    )
