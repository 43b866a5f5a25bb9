"""Share the parts of a survey among the workers of a Dask cluster.

Workers open the inputs and the model by the same paths as the machine that starts the survey. The scheduler
gives a dead worker's parts to another.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from threading import Lock

from distributed import Client, KilledWorker, as_completed

from pwd_pipeline.card import WEIGHTS
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import file_fingerprint
from pwd_pipeline.inference.loading import GPU, choose_backend, load_predictor
from pwd_pipeline.inference.predictor import Predictor
from pwd_pipeline.survey.plan import Part
from pwd_pipeline.survey.sweep import Outcome, Search, sweep

# Larger tasks decode fewer blocks twice; smaller ones lose less with a worker.
MAX_TASK_PX = 2**26
TASKS_A_THREAD = 4
CONNECT_S = 10

_loading = Lock()


def sweep_on_cluster(
    parts: Sequence[Part], version: Path, device: str, search: Search, scheduler: str
) -> Iterator[tuple[Part, Outcome | UserError]]:
    """Like `sweep`, but parts come back as they are finished."""
    weights = file_fingerprint(version / WEIGHTS)
    with _connect(scheduler) as client:
        threads = max(sum(client.nthreads().values()), 1)
        tasks = {
            client.submit(_search, task, version, weights, device, search, pure=False): task
            for task in _tasks(parts, threads * TASKS_A_THREAD)
        }
        try:
            for future in as_completed(list(tasks), loop=client.loop):
                yield from zip(tasks.pop(future), future.result(), strict=True)
        except KilledWorker as error:
            raise UserError(
                f"One part of the survey has killed {error.allowed_failures + 1} workers in turn. "
                "Give each worker 1.5 GB of memory a thread, and run again."
            ) from error


def _connect(scheduler: str) -> Client:
    try:
        return Client(scheduler, timeout=CONNECT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UserError(
            f"No Dask scheduler answers at {scheduler}. Start one with: dask scheduler"
        ) from error


def _tasks(parts: Sequence[Part], at_least: int) -> Iterator[list[Part]]:
    """Runs of neighbouring parts, of about equal size."""
    limit = min(MAX_TASK_PX, sum(part.pixels for part in parts) / at_least)
    task, pixels = [], 0
    for part in parts:
        task.append(part)
        pixels += part.pixels
        if pixels >= limit or part is parts[-1]:
            yield task
            task, pixels = [], 0


def _search(
    parts: list[Part], version: Path, weights: str, device: str, search: Search
) -> list[Outcome | UserError]:
    with _loading:
        predictor = _predictor(version, weights, device)
    batched = choose_backend(version, device) == GPU
    return [outcome for _, outcome in sweep(parts, predictor, search, threads=1, batched=batched)]


@lru_cache(maxsize=1)
def _predictor(version: Path, weights: str, device: str) -> Predictor:
    if not (version / WEIGHTS).is_file() or file_fingerprint(version / WEIGHTS) != weights:
        raise UserError(f"A worker does not have this model at {version}. Put it on a drive that all share.")
    return load_predictor(version, device)
