import geopandas as gpd
import pandas as pd
import pytest

from tests.register.surveys import column, judge, make_survey, run


@pytest.fixture
def survey(tmp_path):
    return make_survey(tmp_path / "site", [(10, 10), (30, 10), (50, 10), (70, 10)])


def take_in(survey, text, status=0, name="sheet.csv"):
    """`text` has {0}, {1} and so on for the ids."""
    ids = column(survey, "tree_id")
    (survey.parent / name).write_bytes(text.format(*ids, lower=ids[0].lower()).encode())
    return run("import", survey, survey.parent / name, status=status)


@pytest.mark.parametrize(
    "text",
    [
        "tree_id,status\n{0},felled\n{1},not_found\n{2},confirmed\n{3},\n",
        "\ufeffStatus;Tree ID;备注\r\nFELLED;{lower};好\r\n\r\n;;\r\n"
        "Not found;{1} ;\r\nstill standing;{2}\r\nsuspect;{3}",
        "Crew 4, 2 March\n\n"
        "tree_id\tstatus\n{0}\tFelled\n{0}\tfelled\n{1}\tnot-found\n{2}\tStanding\nTotal\t3\n",
    ],
)
def test_a_sheet_is_read_as_people_save_it_and_once_is_enough(survey, text):
    assert "1 felled, 1 not found, 1 confirmed" in take_in(survey, text)
    assert column(survey, "status") == ["felled", "not_found", "confirmed", "suspect"]
    assert "Nothing is new" in take_in(survey, text)
    assert "Wrote 2 trees" in run("export", survey, "--to", survey.parent / "crews.csv")


def test_a_workbook(survey, tmp_path):
    table = pd.DataFrame({"tree_id": column(survey, "tree_id")[:2], "status": ["felled", "rejected"]})
    gpd.GeoDataFrame(table, geometry=[None] * 2).to_file(tmp_path / "sheet.xlsx", driver="XLSX")
    run("import", survey, tmp_path / "sheet.xlsx")
    assert column(survey, "status") == ["felled", "rejected", "suspect", "suspect"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tree_id,status\n{0},felled\nX22222,felled\n", 'line 3: this register has no tree "X22222"'),
        ("tree_id,status\n{0},felled\n,felled\n", "line 3: this register has no tree"),
        ("tree_id,status\n{0},felled\n{1},burnt\n", 'line 3: "burnt" is not a status'),
        ("tree_id,status\n{0},felled\n{1},?\n", 'line 3: "?" is not a status'),
        ("tree_id,status\n{0},felled\n{0},standing\n", "is confirmed here, and felled in line 2"),
        ("tree_id,status,status\n{0},felled,standing\n", "two columns"),
        ("tree,state\n{0},felled\n", "names the columns tree_id and status"),
        ("", "names the columns tree_id and status"),
    ],
)
def test_a_wrong_row_is_named_and_nothing_is_stored(survey, text, message):
    assert message in take_in(survey, text, status=1)
    assert column(survey, "status") == ["suspect"] * 4


def test_a_second_crews_copy_of_the_list_does_not_undo_the_first_crews_work(survey, tmp_path):
    judge(survey, [0, 1], "confirmed")
    run("export", survey, "--to", tmp_path / "crews.csv")
    listed = pd.read_csv(tmp_path / "crews.csv")
    for row in (0, 1):
        take_in(survey, listed.assign(status=listed["status"].mask(listed.index == row, "felled")).to_csv())
    assert column(survey, "status")[:2] == ["felled", "felled"]
    take_in(survey, listed.assign(status="standing")[:1].to_csv())
    assert column(survey, "status")[:2] == ["confirmed", "felled"]


def test_an_id_of_the_later_survey_still_finds_its_tree_after_a_comparison(survey, tmp_path):
    later = make_survey(tmp_path / "later", [(10.5, 10)])
    run("compare", survey, later, "--out", tmp_path / "changes")
    take_in(tmp_path / "changes/survey", f"tree_id,status\n{column(later, 'tree_id')[0]},felled")
    assert column(tmp_path / "changes/survey", "tree_id")[0] == column(survey, "tree_id")[0]
    assert column(tmp_path / "changes/survey", "status")[0] == "felled"
