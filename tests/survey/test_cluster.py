import socket

import psutil
import pytest
from distributed import LocalCluster

from pwd_pipeline.survey import cluster
from pwd_pipeline.survey.journal import Journal


@pytest.fixture(scope="module")
def workers():
    options = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    options["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0", "dashboard": False}
    with LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=50, **options) as local:
        yield local


def test_a_cluster_that_loses_a_worker_gives_the_same_trees(run, scenes, workers, tmp_path, monkeypatch):
    discs = [(x, y, 20) for x in range(40, 900, 97) for y in range(40, 2400, 97)]
    scenes.save(tmp_path / "in" / "a.tif", scenes.paint((900, 2400), discs))
    (tmp_path / "in" / "short.jpg").write_bytes(
        scenes.photo(tmp_path / "b.jpg", scenes.paint((300, 300), [])).read_bytes()[:9000]
    )
    local = run(tmp_path / "in", out=tmp_path / "local")
    add, busy_when_killed = Journal.add, []

    def add_and_kill(journal, *outcome):
        if not busy_when_killed:
            victim = max(workers.scheduler.workers.values(), key=lambda worker: len(worker.processing))
            busy_when_killed.append(len(victim.processing))
            psutil.Process(victim.pid).kill()
        add(journal, *outcome)

    monkeypatch.setattr(Journal, "add", add_and_kill)
    shared = run(tmp_path / "in", "--scheduler", workers.scheduler_address)
    assert busy_when_killed[0] > 0
    assert len(shared.trees) == len(discs)
    assert shared.trees.equals(local.trees)
    assert shared.exit_code == 1
    assert "short.jpg" in shared.output


def test_a_scheduler_that_does_not_answer_is_named(run, scenes, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_S", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        result = run(scenes.photo(tmp_path / "a.png", scenes.paint((64, 64), [])), "--scheduler", address)
    assert result.exit_code == 1
    assert f"No Dask scheduler answers at {address}" in result.output
