import shutil

import pytest

from pwd_pipeline.errors import UserError
from pwd_pipeline.tracking.runs import Tracker, flatten
from pwd_pipeline.tracking.store import FOLDER, LocalStore


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    return LocalStore(tmp_path_factory.mktemp("first") / FOLDER)


def test_names_are_flat_and_acceptable_to_mlflow(store):
    tracker = Tracker(store, None, "names")
    run = tracker.start("run", {"labels": {"rename": {"a@b": "x" * 7000}, "ignore": []}})
    run.metrics(
        {"by_stage": {"枯死 (50%)": {"f1": 0.5, "map50": float("nan"), "recall": None}}, "split": "test"}
    )
    logged = tracker.client.get_run(run.id).data
    assert logged.metrics == {"by_stage.枯死 _50__.f1": 0.5}
    assert logged.params == {"labels.rename.a_b": "x" * 6000, "labels.ignore": "[]"}
    assert flatten({"rename": {}}) == {"rename": {}}


def test_the_next_start_marks_a_killed_run_and_spares_a_live_one(store):
    tracker = Tracker(store, None, "kills")
    live, killed = tracker.start("live", {}), tracker.start("killed", {})
    killed._lock.release()
    (tracker.locks / f"{killed.id}.lock").touch()  # as the system leaves it when a process dies
    client = Tracker(store, None, "kills").client
    assert [client.get_run(run.id).info.status for run in (live, killed)] == ["RUNNING", "KILLED"]


def test_a_copied_workspace_writes_to_itself(store, tmp_path):
    Tracker(store, None, "moves")
    copy = LocalStore(shutil.copytree(store.folder, tmp_path / "副本 50%" / FOLDER))
    (tmp_path / "report").mkdir()
    (tmp_path / "report/page.html").touch()
    Tracker(copy, None, "moves").start("run", {}).files(tmp_path / "report", "report")
    assert list(copy.folder.rglob("page.html"))
    assert not list(store.folder.rglob("page.html"))


def test_a_store_that_was_left_half_made_is_made_again(tmp_path):
    store = LocalStore(tmp_path)

    def stop_half_way():
        with store.opening():
            store.database.write_text("half of the tables")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        stop_half_way()
    assert not store.is_made
    run = Tracker(store, None, "first").start("run", {})
    assert Tracker(store, None, "first").client.get_run(run.id).info.run_name == "run"


def test_a_store_that_cannot_be_opened_is_a_message_without_its_password(store):
    with pytest.raises(UserError, match=r"Check tracking\.uri") as refusal:
        Tracker(store, "nonsense://me:secret@localhost", "any")
    assert "secret" not in str(refusal.value)
