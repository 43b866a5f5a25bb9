from pathlib import Path

import pytest

from tests.loop import fly, run


@pytest.fixture(autouse=True)
def _in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def survey(model):
    def survey(imagery, out, *options, model=model, status=0):
        return run("survey", imagery, "--model", model, "--out", out, *options, status=status)

    return survey


@pytest.fixture
def first(survey):
    """The survey of a first flight, which lies in `2025`."""
    survey(fly(Path("2025/forest.tif")).parent, "first")
    return Path("first")
