import sqlite3
import subprocess
import sys

import pytest

from pwd_pipeline.errors import UserError
from pwd_pipeline.register import marks
from pwd_pipeline.register.folder import REGISTER, editing, reading
from pwd_pipeline.register.view import as_table, read_register
from pwd_pipeline.trees import TREE_ID, new_ids
from tests.register.surveys import column, judge, make_survey, undo


def add(folder, xy_m, stage):
    tree = read_register(make_survey(folder / "scratch", [xy_m])).trees
    with editing(folder) as store:
        added = marks.add_tree(store, as_table(tree.assign(status="confirmed", stage=stage, found_stage="")))
        return store.trees_of(added)[0]


def test_finds_start_as_suspects_or_weak(tmp_path):
    make_survey(tmp_path, [(10, 10), (20, 20)], score=[0.9, 0.2])
    assert column(tmp_path, "status") == ["suspect", "weak"]


def test_the_newest_verdict_stands_and_undo_walks_back(tmp_path):
    make_survey(tmp_path, [(10, 10)])
    judge(tmp_path, 0, "confirmed", stage="dead")
    judge(tmp_path, 0, "felled")
    seen = []
    for _ in range(3):
        seen.append((*column(tmp_path, "status"), *column(tmp_path, "stage")))
        last = undo(tmp_path)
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
    add(tmp_path, (10, 10), "early")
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
        "db.execute('UPDATE events SET status = hex(zeroblob(999999))'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", crash, tmp_path / REGISTER]).returncode == 9
    assert column(tmp_path, "status") == ["confirmed"]


def test_a_newer_or_damaged_store_is_refused_and_left_alone(tmp_path):
    make_survey(tmp_path, [(10, 10)])
    database = sqlite3.connect(tmp_path / REGISTER)
    database.execute("PRAGMA user_version = 99")
    database.close()
    with pytest.raises(UserError, match="format version 99"):
        read_register(tmp_path)
    (tmp_path / REGISTER).write_text("not a database" * 20)
    with pytest.raises(UserError, match="cannot be used"):
        undo(tmp_path)
    assert (tmp_path / REGISTER).read_text() == "not a database" * 20


def test_an_unfinished_survey_is_refused(tmp_path):
    make_survey(tmp_path, [(10, 10)])
    (tmp_path / REGISTER).unlink()
    with pytest.raises(UserError, match="no finished survey"):
        read_register(tmp_path)


def test_a_tree_that_one_model_misses_has_its_id_again_under_the_next(tmp_path):
    first = column(make_survey(tmp_path, [(10, 10), (30, 10)]), "tree_id")
    assert column(make_survey(tmp_path, [(30.4, 10)]), "tree_id") == first[1:]
    assert column(make_survey(tmp_path, [(10.7, 10), (29.5, 10)]), "tree_id") == first


def test_a_rejected_second_box_does_not_hide_the_suspect_on_its_crown(tmp_path):
    make_survey(tmp_path, [(10, 10), (11, 10)])
    judge(tmp_path, 1, "rejected")
    assert column(make_survey(tmp_path, [(10.9, 10)]), "status") == ["suspect", "rejected"]


def test_a_tree_added_on_a_known_crown_is_that_tree(tmp_path):
    (weak,) = column(make_survey(tmp_path, [(10, 10)], score=0.3), "tree_id")
    assert add(tmp_path, (10.5, 10), "dead") == weak
    assert read_register(tmp_path).trees[["status", "stage"]].values.tolist() == [["confirmed", "dead"]]


def test_an_undone_tree_leaves_the_map_but_not_the_log_and_its_id_is_not_used_again(tmp_path):
    make_survey(tmp_path, [])
    first = add(tmp_path, (10, 10), "dead")
    assert (undo(tmp_path), column(tmp_path, "tree_id")) == (first, [])
    assert add(tmp_path, (10, 10), "dead") != first
    with reading(tmp_path) as store:
        assert [each.kind for each in store.actions(undone=True)] == ["survey", "review", "undo", "review"]


def test_ids_are_short_distinct_and_never_a_number_or_a_date():
    ids = new_ids([*range(50_000), 7, 7], set())
    assert len(set(ids)) == len(ids)
    assert all(len(each) == 6 and TREE_ID.fullmatch(each) and not set(each) & set("AEIOU01") for each in ids)
