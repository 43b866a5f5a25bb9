"""The progress of a long step and its time left, on the standard error stream or to a listener."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from pwd_pipeline.machine import in_threads

# How often a log file or pipe gets a line.
LOG_EVERY_S = 15
STEPS = {
    "reading": "Reading the photos",
    "matching": "Matching the photos",
    "surveying": "Surveying",
    "drawing": "Drawing the mosaic",
}

# Takes one of `STEPS`, and its results, each with the share that is then done. It passes the results on.
Progress = Callable[[str, Iterable[tuple[float, Any]]], Iterator[Any]]


def with_progress[T](step: str, results: Iterable[tuple[float, T]]) -> Iterator[T]:
    return (_bar if sys.stderr.isatty() else _lines)(STEPS[step], results)


def telling(listener: Callable[[str, float], None]) -> Progress:
    def follow[T](step: str, results: Iterable[tuple[float, T]]) -> Iterator[T]:
        for share, result in results:
            listener(step, share)
            yield result

    return follow


class Workers(NamedTuple):
    threads: int
    progress: Progress = with_progress

    def map[T](self, step: str, work: Callable[[Any], T], items: Sequence[Any]) -> Iterator[T]:
        results = enumerate(in_threads(work, items, self.threads), 1)
        return self.progress(step, ((number / len(items), result) for number, result in results))


def _bar[T](title: str, results: Iterable[tuple[float, T]]) -> Iterator[T]:
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True, speed_estimate_period=120) as bar:
        task = bar.add_task(title, total=1)
        for share, result in results:
            bar.update(task, completed=share)
            yield result


def _lines[T](title: str, results: Iterable[tuple[float, T]]) -> Iterator[T]:
    """The speed is measured from the first result, since a resumed step does not start at nothing."""
    first, started, shown = None, 0.0, 0.0
    for share, result in results:
        now = time.monotonic()
        if first is None:
            first, started, shown = share, now, now
        elif now - shown >= LOG_EVERY_S and share > first:
            left = timedelta(seconds=round((now - started) * (1 - share) / (share - first)))
            print(f"{title}: {share:.0%}, about {left} left", file=sys.stderr, flush=True)
            shown = now
        yield result
