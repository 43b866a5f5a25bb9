"""What a person sees while a model trains: a bar with the time left, and a line an epoch."""

import math
from contextlib import AbstractContextManager
from datetime import timedelta

from rich import progress


class Progress(AbstractContextManager):
    def __init__(self, name: str, shown: bool) -> None:
        columns = "{task.description}", progress.BarColumn(), "{task.fields[status]}"
        self.name, self.shown = name, shown
        self.bar = progress.Progress(*columns, transient=True, refresh_per_second=2, disable=not shown)
        self.task = self.bar.add_task(f"Training {name}", total=None, status="")

    def __enter__(self) -> "Progress":
        if self.shown and self.bar.console.is_terminal:
            self.bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.bar.live.stop()

    def update(self, step: int, seconds: float, share: float | None) -> None:
        status = f"step {step}, {_time_left(seconds, share)}"
        self.bar.update(self.task, total=share and 1, completed=share, status=status)

    def report(self, row: dict[str, float], share: float | None) -> None:
        if self.shown:
            self.bar.console.print(
                f"{self.name} epoch {row['epoch']}, step {row['step']}: validation mAP50 {row['map50']:.3f}, "
                f"tree AP {row.get('tree_ap', math.nan):.3f}, "
                f"{_time_left(row['seconds'], share)}",
                highlight=False,
                soft_wrap=True,
            )


def _time_left(seconds: float, share: float | None) -> str:
    if share is None:
        return "running until it stops improving"
    return f"{timedelta(seconds=round(seconds * (1 - share) / max(share, 1e-3)))} left"
