"""A survey's progress and time left, on the standard error stream."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from typing import Any, TypeVar

from pwd_pipeline.survey.plan import Part

T = TypeVar("T")

# How often a log file or pipe gets a line.
LOG_EVERY_S = 15


# Passes the outcomes on, given the pixels that were done before and those of the whole survey.
Progress = Callable[[Iterable[tuple[Part, Any]], int, int], Iterator[tuple[Part, Any]]]


def with_progress(
    outcomes: Iterable[tuple[Part, T]], done_px: int, total_px: int
) -> Iterator[tuple[Part, T]]:
    return (_bar if sys.stderr.isatty() else _lines)(outcomes, done_px, total_px)


def _bar(outcomes: Iterable[tuple[Part, T]], done_px: int, total_px: int) -> Iterator[tuple[Part, T]]:
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True, speed_estimate_period=120) as progress:
        task = progress.add_task("Surveying", completed=done_px, total=total_px)
        for part, outcome in outcomes:
            progress.advance(task, part.pixels)
            yield part, outcome


def _lines(outcomes: Iterable[tuple[Part, T]], done_px: int, total_px: int) -> Iterator[tuple[Part, T]]:
    started = shown = time.monotonic()
    new_px = 0
    for part, outcome in outcomes:
        new_px += part.pixels
        if (now := time.monotonic()) - shown >= LOG_EVERY_S:
            left = timedelta(seconds=round((now - started) * (total_px - done_px - new_px) / new_px))
            print(
                f"Surveyed {(done_px + new_px) / total_px:.0%}, about {left} left",
                file=sys.stderr,
                flush=True,
            )
            shown = now
        yield part, outcome


def telling(listener: Callable[[float], None]) -> Progress:
    """`listener` hears the share that is done."""

    def follow(outcomes: Iterable[tuple[Part, T]], done_px: int, total_px: int) -> Iterator[tuple[Part, T]]:
        for part, outcome in outcomes:
            done_px += part.pixels
            listener(done_px / total_px)
            yield part, outcome

    return follow
