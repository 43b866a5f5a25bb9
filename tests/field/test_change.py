import geopandas as gpd
import numpy as np
import pandas as pd
import pytest

from pwd_pipeline.field.alignment import shifts
from pwd_pipeline.matching import least_squares, pairs_within
from tests.register.surveys import column, judge, make_survey, run, statuses

FOREST = np.random.default_rng(0).permutation(np.mgrid[10:190:30, 10:190:30].reshape(2, -1).T)[:20]
FOREST = FOREST + np.random.default_rng(1).uniform(-4, 4, FOREST.shape)


def changes(before, after):
    run("compare", before, after, "--out", after.with_name("changes"))
    return pd.read_csv(after.with_name("changes") / "changes.csv")


def test_each_kind_of_change_after_a_shift_beyond_the_matching_distance(tmp_path):
    before = make_survey(tmp_path / "a", [*FOREST, (195, 100), (100, 215)], good=[(0, 0, 220, 220)])
    after = make_survey(
        tmp_path / "b",
        [*(FOREST[1:] + np.array([7, -4])), (185, 185)],
        stage=["dead"] + ["late"] * 19,
        good=[(0, 0, 200, 200)],
        poor=[(200, 0, 220, 200)],
    )
    said = run("compare", before, after, "--out", tmp_path / "c")
    assert "1 new, 18 persisting, 1 stage_changed, 1 gone, 2 not_covered" in said
    assert "+7.0 m east and -4.0 m north" in said
    table = pd.read_csv(tmp_path / "c" / "changes.csv", index_col="tree_id")
    ids = column(before, "tree_id")
    expected = ["gone", "stage_changed", *["persisting"] * 18, "not_covered", "not_covered"]
    assert table.loc[ids, "change"].tolist() == expected
    assert table.loc[ids[-2:], "note"].tolist() == ["poor imagery", "not flown"]
    assert gpd.read_file(tmp_path / "c" / "changes.gpkg")["change"].tolist() == table["change"].tolist()


def test_verdicts_carry_into_a_survey_of_their_own(tmp_path):
    places = [(10, 10), (40, 10), (70, 10), (100, 10), (130, 10), (160, 10), (10, 250)]
    before = make_survey(tmp_path / "a", places)
    for row, status in enumerate(["confirmed", "rejected", "rejected", "felled", "confirmed", "felled"]):
        judge(before, row, status)
    after = make_survey(
        tmp_path / "b",
        np.add(places[:5], 0.5),
        stage=["late", "late", "dead", "late", "late"],
        score=[0.9, 0.9, 0.9, 0.9, 0.2],
    )
    out = tmp_path / "c"
    assert "Of 2 marked as felled: 1 gone, 1 still seen" in run("compare", before, after, "--out", out)
    ids = column(before, "tree_id")
    assert statuses(out / "survey") == {
        ids[0]: "confirmed",
        ids[1]: "rejected",
        ids[2]: "suspect",  # the look-alike has changed
        ids[3]: "suspect",  # said to be felled, and still there
        ids[4]: "confirmed",  # now a weak find
        ids[5]: "felled",  # gone, and kept in the history
        ids[6]: "suspect",  # not flown again
    }
    assert set(column(after, "status")) == {"suspect", "weak"}

    judge(out / "survey", 0, "felled")
    run("compare", before, after, "--out", out)
    assert column(out / "survey", "status")[0] == "felled"
    assert "being compared" in run("compare", out / "survey", after, "--out", out, status=1)


def test_the_later_verdict_wins_and_a_corrected_stage_holds(tmp_path):
    before, after = (make_survey(tmp_path / name, [(10, 10), (50, 50)]) for name in "ab")
    judge(before, 0, "confirmed", stage="dead")
    judge(before, 1, "rejected")
    judge(after, 1, "confirmed")
    assert changes(before, after)[["change", "stage", "status"]].values.tolist() == [
        ["persisting", "dead", "confirmed"],
        ["new", "late", "confirmed"],
    ]


def test_a_rejected_second_box_does_not_take_the_sick_trees_find(tmp_path):
    before = make_survey(tmp_path / "a", [(10, 10), (11, 10)])
    judge(before, 1, "rejected")
    assert changes(before, make_survey(tmp_path / "b", [(11, 10)]))["change"].tolist() == ["persisting"]


@pytest.mark.parametrize(
    ("earlier", "later", "expected"),
    [
        ([10, 14], [13, 17.5], ["persisting", "persisting"]),  # nearest first would leave two open
        ([10, 14], [14, 18], ["persisting", "new", "gone"]),  # the most pairs would swap two trees
        ([10], [11, 12], ["persisting", "new"]),
        ([10], [15.5], ["new", "gone"]),
        ([], [10], ["new"]),
        ([10], [], ["gone"]),
        ([], [], []),
    ],
)
def test_matching_is_one_to_one(tmp_path, earlier, later, expected):
    before = make_survey(tmp_path / "a", [(x, 10) for x in earlier])
    after = make_survey(tmp_path / "b", [(x, 10) for x in later])
    run("compare", before, after, "--out", tmp_path / "c")
    assert pd.read_csv(tmp_path / "c" / "changes.csv")["change"].tolist() == expected


def test_thousands_of_close_rivals_each_find_their_own():
    before = np.random.default_rng(0).uniform(0, 600, (4000, 2))
    pairs = least_squares(pairs_within(before, before[::-1] + 0.3, 5), 5)
    assert sorted(zip(pairs.first, pairs.second, strict=True)) == [(row, 3999 - row) for row in range(4000)]


def test_each_mosaic_has_its_own_shift(tmp_path):
    east = FOREST + np.array([300, 0])
    before = make_survey(tmp_path / "a", [*FOREST, *east])
    places = [*(FOREST + np.array([6, 0])), *(east + np.array([-3, 8]))]
    after = make_survey(tmp_path / "b", places, source=["w.tif"] * 20 + ["e.tif"] * 20)
    assert changes(before, after)["change"].tolist() == ["persisting"] * 40


def shift_between(before, after):
    found = shifts(before, after, 20, lambda places: places * np.nan)
    return None if found is None else np.median(found, axis=0)


@pytest.mark.parametrize("seed", range(10))
def test_a_shift_is_found_among_strangers_and_never_made_up(seed):
    random = np.random.default_rng(seed)
    clumps = random.uniform(0, 500, (8, 2))
    before, strangers = (random.normal(random.choice(clumps, 200), 15) for _ in range(2))
    assert shift_between(before, strangers) is None
    true = random.uniform(-12, 12, 2)
    after = np.vstack([random.normal(before[:80] + true, 0.5), strangers])
    assert shift_between(before, after) == pytest.approx(true, abs=0.4)


def test_planted_rows_are_not_moved_by_a_row():
    rows = np.mgrid[0:200:10, 0:200:10].reshape(2, -1).T.astype(float)
    assert shift_between(rows, rows + np.array([3, -2])) == pytest.approx([3, -2])


def test_flights_off_the_map_cannot_be_compared(tmp_path):
    photos = make_survey(tmp_path / "a", [(10, 10)], position="none")
    assert "no georeference" in run("compare", photos, photos, "--out", tmp_path / "c", status=1)


def test_a_comparison_that_is_stopped_leaves_no_survey_without_its_verdicts(tmp_path, monkeypatch):
    def full(*_, **__):
        raise OSError("No space left on device")

    before, after = make_survey(tmp_path / "a", FOREST), make_survey(tmp_path / "b", FOREST)
    monkeypatch.setattr("pwd_pipeline.field.change.write_csv", full)
    run("compare", before, after, "--out", tmp_path / "c", status=1)
    assert "no finished survey" in run("export", tmp_path / "c/survey", "--to", tmp_path / "x.csv", status=1)
