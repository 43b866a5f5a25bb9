"""How far a run has come, its learning rate there, and when it ends."""

from dataclasses import dataclass

from pwd_pipeline.training.settings import Plan

# A run with a budget is validated this many times at most. Each stretch is reported as an epoch.
EPOCHS = 6
# With a budget of minutes, an epoch trains on at least this many times the ground that is validated after it.
LEAST_EPOCH_GROUND = 8
# With no budget, an epoch has a step for each training tree, within these bounds.
OPEN_EPOCH_STEPS = 150, 1000
# The rate holds until so many such epochs in a row bring no gain.
PATIENCE = 4
# The run then cools down, for this share of the steps so far.
COOL_DOWN_SHARE = 0.3


@dataclass
class Schedule:
    """`steps` and `seconds` are the budget, if any. The rate falls from step `falls_from` to the end."""

    steps: int | None
    seconds: float | None
    epochs: int
    open_epoch_steps: int = 0
    falls_from: int = 0

    @classmethod
    def of(cls, plan: Plan, steps_per_epoch: int, trees: int) -> "Schedule":
        training, epochs = plan.training, plan.recipe.epochs
        if training.steps or training.minutes:
            return cls(training.steps, training.minutes and 60 * training.minutes, EPOCHS)
        if epochs:
            return cls(epochs * steps_per_epoch, None, epochs)
        return cls(None, None, 0, min(max(trees, OPEN_EPOCH_STEPS[0]), OPEN_EPOCH_STEPS[1]))

    def progress(self, step: int, seconds: float) -> float | None:
        """From 0 to 1, or None while the end is not known."""
        if self.steps:
            return step / self.steps
        return min(seconds / self.seconds, 1) if self.seconds else None

    def epoch(self, step: int, seconds: float) -> int:
        """How many epochs are over."""
        if self.open_epoch_steps:
            return step // self.open_epoch_steps
        if self.steps:
            return step * self.epochs // self.steps
        return int(self.epochs * (self.progress(step, seconds) or 0))

    def lr(self, plan: Plan, step: int, seconds: float) -> float:
        recipe = plan.recipe
        peak = recipe.lr * (recipe.fine_tune_lr_share if plan.training.start_from else 1)
        progress = self.progress(step, seconds)
        if progress is None:
            return peak * min(1, 3 * (step + 1) / self.open_epoch_steps)
        if self.falls_from and self.steps:
            warmed, fallen = 1.0, (step - self.falls_from) / (self.steps - self.falls_from)
        else:
            warmed, fallen = 0.1 + progress / max(recipe.warm_up_share, 1e-9), progress
        return peak * min(1, warmed) * (1 - fallen * (1 - recipe.final_lr_share))

    def note_epoch(self, step: int, epochs_since_best: int) -> None:
        if not (self.steps or self.seconds) and epochs_since_best >= PATIENCE:
            self.falls_from, self.steps = step, step + round(COOL_DOWN_SHARE * step)
