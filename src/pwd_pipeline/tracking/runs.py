"""Writing to MLflow. A store that is out of reach stops a run before it starts, and never afterwards."""

import functools
import logging
import math
import os
import re
import subprocess
import time
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any, Concatenate

from filelock import FileLock, Timeout

from pwd_pipeline import __version__
from pwd_pipeline.errors import UserError
from pwd_pipeline.tracking.store import LocalStore

log = logging.getLogger(__name__)
LONGEST_VALUE = 6000
# `mlflow.pyfunc.load_model` then calls our own loader, so nothing is unpickled.
_MLMODEL = """\
flavors:
  python_function:
    loader_module: pwd_pipeline.api
signature:
  params: >-
    [{"name": "pixel_size_m", "type": "double", "default": 0.0, "shape": null},
     {"name": "min_score", "type": "double", "default": 0.0, "shape": null}]
"""


class Tracker:
    """One experiment, named after the region, on the server at `uri` or else in `store`."""

    def __init__(self, store: LocalStore, uri: str | None, region: str) -> None:
        os.environ.setdefault("MLFLOW_LOGGING_LEVEL", "ERROR")
        os.environ.setdefault("MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT", "true")
        os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")  # its own seven take minutes
        from mlflow import MlflowClient
        from mlflow.exceptions import MlflowException
        from sqlalchemy.exc import SQLAlchemyError

        self.unfinished: list[Run] = []
        self.locks = store.folder / "running"
        self.locks.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(store.folder / "opening.lock"), nullcontext() if uri else store.opening():
                self.client = MlflowClient(uri or store.uri, registry_uri=uri or store.uri)
                self.experiment_id = self._experiment(region, None if uri else store.artifacts)
                if not uri:
                    store.follow_move()
                for path in self.locks.glob("*.lock"):
                    with suppress(Timeout, MlflowException):
                        self._mark_killed(path)
        except (MlflowException, SQLAlchemyError) as error:
            advice = "tracking.uri and MLFLOW_TRACKING_URI" if uri else "that the disk has room"
            reason = str(error).partition("\n")[0]
            raise UserError(
                without_password(
                    f"Cannot open the MLflow store {uri or store.uri} ({reason}). Check {advice}."
                )
            ) from error

    def start(
        self, name: str, parameters: Mapping[str, Any], parent: "Run | None" = None, key: str = ""
    ) -> "Run":
        """An earlier run with the same `key` is continued."""
        run = Run(self, name, dict(parameters))
        run.open({"mlflow.parentRunId": parent.id} if parent else {}, key)
        return run

    def end_all(self, status: str, reason: str = "") -> None:
        for run in reversed(self.unfinished.copy()):
            if reason:
                run.tags({"error": reason[:LONGEST_VALUE]})
            run.end(status)

    def _experiment(self, name: str, artifacts: str | None) -> str:
        found = self.client.get_experiment_by_name(name)
        if found is None:
            return self.client.create_experiment(name, artifacts)
        if found.lifecycle_stage == "deleted":
            self.client.restore_experiment(found.experiment_id)
        return found.experiment_id

    def _mark_killed(self, lock: Path) -> None:
        """A run holds its lock while its process lives, so a free lock is a run that was killed."""
        with FileLock(lock, timeout=0):
            if self.client.get_run(lock.stem).info.status == "RUNNING":
                self.client.set_terminated(lock.stem, "KILLED")
        lock.unlink(missing_ok=True)


def warn_on_failure[**P](
    method: Callable[Concatenate["Run", P], None],
) -> Callable[Concatenate["Run", P], None]:
    """Training is worth more than its log: a failure to track is reported once, and work goes on."""

    @functools.wraps(method)
    def guarded(run: "Run", /, *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            method(run, *args, **kwargs)
        except Exception as error:
            if not run.incomplete:
                log.warning("MLflow's record of %s is incomplete (%s). The run goes on.", run.name, error)
            run.incomplete = True

    return guarded


class Run:
    def __init__(self, tracker: Tracker, name: str, values: dict[str, Any]) -> None:
        self.tracker, self.client, self.name, self.values = tracker, tracker.client, name, values
        self.id = ""
        self.incomplete = False
        # The names of the runs inside this one that had finished when it was opened.
        self.finished_children: set[str] = set()

    @warn_on_failure
    def open(self, tags: dict[str, str], key: str) -> None:
        from mlflow.entities import Param

        if earlier := key and self._search(f"tags.resume_key = '{key}'"):
            self.id = earlier[0].info.run_id
            self.client.update_run(self.id, "RUNNING")
            children = self._search(f"tags.mlflow.parentRunId = '{self.id}' and status = 'FINISHED'")
            self.finished_children = {child.info.run_name for child in children}
        else:
            known = {"mlflow.source.git.commit": git_commit(), "release": __version__, "resume_key": key}
            tags = tags | {name: value for name, value in known.items() if value}
            self.id = self.client.create_run(
                self.tracker.experiment_id, tags=tags, run_name=self.name
            ).info.run_id
        self._lock = FileLock(self.tracker.locks / f"{self.id}.lock", thread_local=False)
        self._lock.acquire()
        self.tracker.unfinished.append(self)
        params = [Param(name, str(value)[:LONGEST_VALUE]) for name, value in flatten(self.values).items()]
        self.client.log_batch(self.id, params=params)

    def _search(self, condition: str) -> list[Any]:
        return self.client.search_runs([self.tracker.experiment_id], condition)

    @warn_on_failure
    def metrics(self, values: Mapping[str, Any], step: int = 0) -> None:
        """Log the numbers among `values`."""
        from mlflow.entities import Metric

        numbers = {key: value for key, value in flatten(values).items() if isinstance(value, int | float)}
        now_ms = int(time.time() * 1000)
        metrics = [Metric(key, value, now_ms, step) for key, value in numbers.items() if math.isfinite(value)]
        self.client.log_batch(self.id, metrics=metrics)

    @warn_on_failure
    def tags(self, values: Mapping[str, str]) -> None:
        for key, value in values.items():
            self.client.set_tag(self.id, key, value)

    @warn_on_failure
    def files(self, folder: Path, under: str) -> None:
        self.client.log_artifacts(self.id, str(folder), under)

    @warn_on_failure
    def register(self, version: Path, name: str) -> None:
        """Keep a copy of a model's folder, as the next version of the registered model `name`."""
        from mlflow.exceptions import MlflowException

        self.client.log_artifacts(self.id, str(version), "model")
        self.client.log_text(self.id, _MLMODEL, "model/MLmodel")
        with suppress(MlflowException):  # it exists after the first time
            self.client.create_registered_model(name)
        source = f"{self.client.get_run(self.id).info.artifact_uri}/model"
        self.client.create_model_version(name, source, self.id, tags={"folder": version.name})

    @warn_on_failure
    def end(self, status: str = "FINISHED") -> None:
        self.tracker.unfinished.remove(self)
        self.client.set_terminated(self.id, status)
        self._lock.release()
        Path(self._lock.lock_file).unlink(missing_ok=True)


def flatten(values: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Nested keys joined with dots, in the characters that MLflow allows in a name."""
    flat: dict[str, Any] = {}
    for key, value in values.items():
        name = prefix + re.sub(r"[^\w.\- ]", "_", str(key))
        flat |= flatten(value, f"{name}.") if isinstance(value, Mapping) and value else {name: value}
    return flat


def without_password(text: str) -> str:
    return re.sub(r"://[^/@\s]*@", "://", text)


@functools.cache
def git_commit() -> str | None:
    """The commit of the checkout that this code runs from, with `-dirty` for edits. None for a wheel."""
    checkout = Path(__file__).parents[3]
    if not (checkout / ".git").exists():
        return None
    describe = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    with suppress(OSError):
        return subprocess.run(describe, cwd=checkout, capture_output=True, text=True).stdout.strip() or None
    return None
