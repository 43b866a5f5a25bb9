import json
import subprocess
import sys

import pytest

from pwd_pipeline.card import CARD, WEIGHTS, Card, find_version
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import atomic, atomic_folder
from pwd_pipeline.prepared import Prepared


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "trees.csv"
    path.write_text("old")

    def write_half():
        with atomic(path) as draft:
            draft.write_text("ha")
            raise OSError("No space left on device")

    with pytest.raises(OSError, match="No space"):
        write_half()
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("trees.csv", "old")]


def test_the_draft_of_a_killed_run_is_removed_and_that_of_a_live_one_is_not(tmp_path):
    killed = (
        "import os, pathlib, pwd_pipeline.files\n"
        "with pwd_pipeline.files.atomic_folder(pathlib.Path('killed')) as draft:\n"
        "    (draft / 'tile.jpg').touch()\n"
        "    os._exit(0)"
    )
    with atomic_folder(tmp_path / "live") as draft:
        (draft / "tile.jpg").touch()
        subprocess.run([sys.executable, "-c", killed], cwd=tmp_path, check=True)
        assert len(list(tmp_path.rglob("tile.jpg"))) == 2
        with atomic_folder(tmp_path / "next"):
            assert list(tmp_path.rglob("tile.jpg")) == [draft / "tile.jpg"]
    assert sorted(each.name for each in tmp_path.rglob("*")) == ["live", "next", "tile.jpg"]


def test_a_model_folder_means_its_newest_complete_version(tmp_path):
    for version, files in {"2026": [CARD, WEIGHTS], "2027": [CARD, WEIGHTS], "2028": [WEIGHTS]}.items():
        (tmp_path / version).mkdir()
        for file in files:
            (tmp_path / version / file).touch()
    assert find_version(tmp_path).name == "2027"
    assert find_version(tmp_path / "2026").name == "2026"
    with pytest.raises(UserError, match="no model in"):
        find_version(tmp_path / "2028")


@pytest.mark.parametrize(("kind", "file"), [(Card, CARD), (Prepared, "prepared.json")])
def test_a_newer_format_is_refused(tmp_path, kind, file):
    (tmp_path / file).write_text(json.dumps({"format_version": 99}))
    with pytest.raises(UserError, match="format version 99"):
        kind.load(tmp_path)
