"""The loop: steps, a validation after each epoch, and checkpoints. Every process of a run executes it."""

import copy
import logging
import math
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import numpy as np
import torch
from lightning.fabric import Fabric

from pwd_pipeline.card import Card
from pwd_pipeline.detectors.network import Detector
from pwd_pipeline.errors import UserError
from pwd_pipeline.inference.torch_predictor import TorchPredictor
from pwd_pipeline.machine import usual_threads
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.training import checkpoint
from pwd_pipeline.training.batches import Batch, Batches, WholeTiles
from pwd_pipeline.training.crops import RandomCrops
from pwd_pipeline.training.learner import Learner
from pwd_pipeline.training.mining import false_alarms
from pwd_pipeline.training.progress import Progress
from pwd_pipeline.training.schedule import LEAST_EPOCH_GROUND, Schedule
from pwd_pipeline.training.settings import Plan
from pwd_pipeline.training.validation import checkpoint_score, validate

log = logging.getLogger(__name__)
OnEpoch = Callable[[dict[str, float]], None]

CHECKPOINT_SECONDS = 60
SETTLING_BATCHES = 24
# After an epoch, at most this share of the pixels that it trained on is searched for false alarms.
MINING_SHARE = 0.1
# Reading the clock or the loss makes a GPU wait, so there it happens only once in so many steps.
GPU_STEPS_PER_LOOK = 16


@dataclass
class TrainingState:
    """What has happened so far. `history` has a row an epoch, and `best` is the chosen one's weights."""

    step: int = 0
    seconds: float = 0.0
    epoch: int = 0
    history: list[dict[str, float]] = field(default_factory=list)
    best: dict[str, torch.Tensor] = field(default_factory=dict)
    best_row: int = 0
    false_alarms: list[list[float]] = field(default_factory=list)


class Loop:
    def __init__(
        self, fabric: Fabric, network: Detector, prepared: Prepared, plan: Plan, card: Card, path: Path
    ) -> None:
        self.fabric, self.prepared, self.plan, self.card, self.path = fabric, prepared, plan, card, path
        self.learner = Learner(network, plan, fabric)
        if plan.anchor:
            self.learner.keep_norms()
        crops = plan.recipe.crops and replace(plan.recipe.crops, even_light=card.even_light)
        self.batches: Batches = (
            RandomCrops(prepared, plan, crops, card.shrink)
            if crops
            else WholeTiles(prepared, plan, card.shrink)
        )
        self.schedule = Schedule.of(plan, self.batches.steps_per_epoch, len(prepared.boxes_of("train")))
        self.validated_tiles = min(len(prepared.tiles_of("val")), plan.training.validation_tiles)
        self.record = TrainingState()
        if state := fabric.broadcast(checkpoint.load(path) if fabric.is_global_zero else None):
            self.learner.restore(state["learner"])
            self.schedule, self.record = Schedule(**state["schedule"]), TrainingState(**state["record"])
            log.info("Resuming from step %d.", self.record.step)
            self._draw_false_alarms()

    def run(self, on_epoch: OnEpoch, show_progress: bool) -> None:
        record, schedule, on_gpu = self.record, self.schedule, self.learner.on_gpu
        for row in record.history:
            on_epoch(row)
        began, saved = time.monotonic() - record.seconds, record.seconds
        progress = Progress(self.plan.detector, show_progress and self.fabric.local_rank == 0)
        with progress, closing(self._stream()) as batches:
            while schedule.progress(record.step, record.seconds) != 1:
                self.learner.step(
                    next(batches), record.step, schedule.lr(self.plan, record.step, record.seconds)
                )
                record.step += 1
                if not on_gpu or record.step % GPU_STEPS_PER_LOOK == 0:
                    self._check_loss()
                    record.seconds = self.fabric.broadcast(time.monotonic() - began)
                share = schedule.progress(record.step, record.seconds)
                progress.update(record.step, record.seconds, share)
                epoch_over = share == 1 or self._is_time_to_validate()
                if epoch_over:
                    self._end_epoch()
                    progress.report(record.history[-1], share)
                if share == 1 or record.seconds - saved > CHECKPOINT_SECONDS or (epoch_over and not on_gpu):
                    self._save()
                    saved = record.seconds
                if epoch_over:
                    on_epoch(record.history[-1])

    def _is_time_to_validate(self) -> bool:
        record, schedule = self.record, self.schedule
        if schedule.epoch(record.step, record.seconds) <= record.epoch:
            return False
        ground = self._steps_in_epoch() * self.batches.tiles_per_step
        return not schedule.seconds or ground >= LEAST_EPOCH_GROUND * self.validated_tiles

    def _steps_in_epoch(self) -> float:
        return self.record.step - (self.record.history[-1]["step"] if self.record.history else 0)

    def _stream(self) -> Generator[Batch, None, None]:
        """Batches made ahead are dropped when an epoch ends, since it brings new false alarms."""
        record, workers = self.record, self.plan.training.workers
        if workers is None:
            workers = usual_threads() if self.learner.on_gpu else 0
        while True:
            epochs = len(record.history)
            with closing(self.batches.stream(record.step, self.fabric.global_rank, workers)) as batches:
                while len(record.history) == epochs:
                    yield next(batches)

    def _check_loss(self) -> None:
        if not self.fabric.all_reduce(self.learner.loss_sums.sum()).isfinite():  # type: ignore[union-attr]
            self._stop("The loss")

    def _stop(self, what: str) -> None:
        raise UserError(
            f"{what} stopped being a finite number by step {self.record.step}, so no model was saved. "
            f"Lower recipes.{self.plan.training.recipe}.{self.plan.detector}.lr and run again."
        )

    def _end_epoch(self) -> None:
        record, learner = self.record, self.learner
        self._check_loss()
        if not self.plan.anchor:
            learner.settle_average(map(self.batches, range(min(SETTLING_BATCHES, 1 + record.step // 16))))
        weights = learner.average.state_dict()
        if not torch.cat([each.flatten() for each in weights.values()]).isfinite().all():
            self._stop("A weight")
        steps = self._steps_in_epoch()
        row = {"epoch": len(record.history) + 1, "step": record.step, "seconds": record.seconds}
        record.history.append(row | learner.take_means(steps) | self.fabric.broadcast(self._validate()))
        ratings = [checkpoint_score(each) for each in record.history]
        # A run with an anchor has so few validation trees that they would choose a checkpoint by chance.
        if ratings[-1] == max(ratings) or self.plan.keeps_last or self.plan.anchor:
            record.best, record.best_row = copy.deepcopy(weights), len(ratings) - 1
        record.epoch = self.schedule.epoch(record.step, record.seconds)
        self.schedule.note_epoch(record.step, len(ratings) - 1 - ratings.index(max(ratings)))
        if self.schedule.progress(record.step, record.seconds) != 1:
            record.false_alarms += self.fabric.broadcast(self._mine(steps))
            self._draw_false_alarms()

    def _validate(self) -> dict[str, float]:
        if not self.fabric.is_global_zero:
            return {}
        return validate(self._predictor(), self.prepared, self.plan.training.validation_tiles)

    def _mine(self, steps: float) -> list[list[float]]:
        crops, most = self.plan.recipe.crops, self.plan.training.validation_tiles
        if not (self.fabric.is_global_zero and crops and crops.mined_share):
            return []
        tiles = min(math.ceil(MINING_SHARE * steps * self.batches.tiles_per_step), most)
        return false_alarms(self._predictor(), self.prepared, tiles, len(self.record.history))

    def _draw_false_alarms(self) -> None:
        if isinstance(self.batches, RandomCrops):
            self.batches.sampler.false_alarms = np.reshape(self.record.false_alarms, (-1, 4))

    def _predictor(self) -> TorchPredictor:
        return TorchPredictor(self.card, self.learner.average, str(self.fabric.device))

    def _save(self) -> None:
        if self.fabric.local_rank == 0:
            state = {
                "learner": self.learner.state(),
                "schedule": asdict(self.schedule),
                "record": vars(self.record),
            }
            checkpoint.save(state, self.path)
