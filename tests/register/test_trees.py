import sqlite3
import subprocess
import sys

import pytest

from pwd_pipeline.errors import UserError
from pwd_pipeline.register.trees import added_tree, read_register
from pwd_pipeline.register.verdicts import VERDICTS, record_verdicts, withdraw_last
from tests.register.surveys import column, judge, lonlat, make_survey


def test_finds_start_as_suspects_or_weak(tmp_path):
    make_survey(tmp_path, [(10, 10), (20, 20)], score=[0.9, 0.2])
    assert column(tmp_path, "status") == ["suspect", "weak"]
    assert not (tmp_path / VERDICTS).exists()


def test_the_newest_verdict_stands_and_undo_walks_back(tmp_path):
    make_survey(tmp_path, [(10, 10)])
    judge(tmp_path, 0, "confirmed", stage="dead")
    judge(tmp_path, 0, "felled")
    seen = []
    for _ in range(3):
        seen.append((*column(tmp_path, "status"), *column(tmp_path, "stage")))
        last = withdraw_last(tmp_path)
    assert seen == [("felled", "dead"), ("confirmed", "dead"), ("suspect", "late")]
    assert last is None


@pytest.mark.parametrize("position", ["crown", "camera", "none"])
def test_verdicts_and_ids_follow_the_crown_to_another_models_finds(tmp_path, position):
    make_survey(tmp_path, [(10, 10), (30, 10), (50, 10)], position=position)
    first_ids = column(tmp_path, "tree_id")
    for row, status in enumerate(["rejected", "felled", "confirmed"]):
        judge(tmp_path, row, status)

    make_survey(tmp_path, [(90, 90), (30.5, 9), (11, 10.5)], crown_m=5, position=position)
    assert column(tmp_path, "status") == ["suspect", "felled", "rejected", "confirmed"]
    assert column(tmp_path, "tree_id")[1:] == [first_ids[1], first_ids[0], first_ids[2]]


def test_a_verdict_follows_the_ground_into_a_renamed_mosaic_but_not_into_another_photo(tmp_path):
    for position, expected in {"crown": ["rejected"], "none": ["suspect", "rejected"]}.items():
        folder = make_survey(tmp_path / position, [(10, 10)], position=position)
        judge(folder, 0, "rejected")
        make_survey(folder, [(10, 10)], source="other.tif", position=position)
        assert column(folder, "status") == expected


def test_rejecting_a_wide_look_alike_does_not_hide_a_small_crown_beside_its_centre(tmp_path):
    make_survey(tmp_path, [(10, 10)], crown_m=12)
    judge(tmp_path, 0, "rejected")
    make_survey(tmp_path, [(13, 10)], crown_m=3)
    assert column(tmp_path, "status") == ["suspect", "rejected"]


def test_an_added_tree_is_one_tree_once_a_model_finds_it(tmp_path):
    make_survey(tmp_path, [])
    record_verdicts(tmp_path, added_tree("flight.tif", [80, 80, 120, 120], "early", lonlat((10, 10))[0], 4))
    assert column(tmp_path, "status") == ["confirmed"]
    make_survey(tmp_path, [(10.5, 10)], score=0.3)
    assert read_register(tmp_path).trees[["status", "stage", "score"]].values.tolist() == [
        ["confirmed", "early", 0.3]
    ]


def test_a_crash_in_mid_write_keeps_the_earlier_verdicts(tmp_path):
    make_survey(tmp_path, [(10, 10)])
    judge(tmp_path, 0, "confirmed")
    crash = (
        "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute('PRAGMA cache_size = 1');"
        "db.execute('UPDATE verdicts SET status = hex(zeroblob(999999))'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", crash, tmp_path / VERDICTS]).returncode == 9
    assert column(tmp_path, "status") == ["confirmed"]


def test_a_newer_or_damaged_store_is_refused_and_left_alone(tmp_path):
    make_survey(tmp_path, [(10, 10)])
    finds = read_register(tmp_path).trees
    database = sqlite3.connect(tmp_path / VERDICTS)
    database.execute("PRAGMA user_version = 2")
    database.close()
    with pytest.raises(UserError, match="format version 2"):
        read_register(tmp_path)
    (tmp_path / VERDICTS).write_text("not a database" * 20)
    with pytest.raises(UserError, match="cannot be used"):
        record_verdicts(tmp_path, finds)
    assert (tmp_path / VERDICTS).read_text() == "not a database" * 20


def test_an_unfinished_survey_is_refused(tmp_path):
    make_survey(tmp_path, [(10, 10)])
    (tmp_path / "survey.json").unlink()
    with pytest.raises(UserError, match="no finished survey"):
        read_register(tmp_path)
