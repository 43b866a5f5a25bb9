from datetime import date, datetime

import geopandas as gpd
import openpyxl
import pandas as pd
import pytest

from pwd_pipeline.field.dates import read_dates
from tests.register.surveys import column, judge, lonlat, make_survey, run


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
    assert "felled 1; not found 1; still standing 1" in take_in(survey, text)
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
        ("tree_id,status\n{0},felled\n,felled\n", "line 3: it has no tree id"),
        ("tree_id,status\n{0},felled\n{1},burnt\n", 'line 3: "burnt" is not a status'),
        ("tree_id,status\n{0},felled\n{1},?\n", 'line 3: "?" is not a status'),
        ("tree_id,status\n{0},felled\n{0},standing\n", "is still standing here, and felled in line 2"),
        ("tree_id,status,status\n{0},felled,standing\n", "two columns"),
        ("tree,state\n{0},felled\n", "names the columns tree_id and status"),
        ("tree_id,status,lab\n{0},felled,maybe\n", 'line 2: "maybe" is not a laboratory result'),
        ("tree_id,status,lab\n{0},not sick,positive\n", "both not sick and positive"),
        ("tree_id,status,date\n{0},felled,04/03/2027\n", "can be 2027-03-04 or 2027-04-03"),
        ("tree_id,status,date\n{0},felled,4 March\n", 'line 2: "4 March" is not a whole date'),
        ("tree_id,status,lat,lon\n{0},felled,31,121\n", "at another place in this register"),
        ("tree_id,status,lat,lon\n{0},felled\n,standing,120,30\n", "line 3: this new tree is not on"),
        ("tree_id,status\nX22222,felled\nX22223,felled\n", "sheet of another site"),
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


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["felled", "not found", "positive"]),
        ("zh", ["已伐除", "未找到", "阳性"]),
        ("ko", ["벌채 완료", "찾지 못함", "양성"]),
    ],
)
def test_our_workbook_returns_as_it_is_and_can_be_undone(survey, tmp_path, language, words):
    run("export", survey, "--to", path := tmp_path / "crews.xlsx", "--language", language)
    assert "Nothing is new" in run("import", survey, path)
    book = openpyxl.load_workbook(path)
    rows = {row[1].value: row for row in book.active.iter_rows(min_row=2)}
    first, second, third = (rows[each] for each in column(survey, "tree_id")[:3])
    for cell, value in zip(
        first[-5:], [words[0], datetime(2027, 3, 4), "二队", None, "=1+1 steep"], strict=True
    ):
        cell.value = value
    first[-1].data_type = "s"
    second[-5].value, third[-2].value = words[1:]
    (lon, lat), *_ = lonlat([(120, 80)])
    book.active.append([None, None, None, None, lat, lon])
    book.save(path)

    assert "new trees 1; laboratory results 1" in run("import", survey, path)
    assert column(survey, "status") == ["felled", "not_found", "confirmed", "suspect", "confirmed"]
    assert [column(survey, name)[0] for name in ("date", "crew", "notes")] == [
        "2027-03-04",
        "二队",
        "=1+1 steep",
    ]
    assert column(survey, "lab_result") == ["", "", "positive", "", ""]
    assert (column(survey, "lon")[4], column(survey, "stage")[4]) == (pytest.approx(lon), "late")
    assert "Nothing is new" in run("import", survey, path)
    assert "crews.xlsx is undone" in run("import", survey, "--undo")
    assert (column(survey, "status"), column(survey, "lab_result")) == (["suspect"] * 4, [""] * 4)
    assert "no import to undo" in run("import", survey, "--undo", status=1)
    assert "felled 1" in run("import", survey, path)
    run("export", survey, "--to", path)
    assert (tmp_path / "crews (kept 1).xlsx").is_file()


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2027-03-04",
            "2027/3/4",
            "2027. 3. 4.",
            "20270304",
            "2027年3月4日",
            "2027년 3월 4일",
            "27年3月4日",
        ),
        *("4 March 2027", "Mar 4, 2027", "04-MAR-2027", "46450", "2027/03/04 14:05:00", "2027-03-04T09:00"),
    ],
)
def test_a_date_in_any_spelling(text):
    assert read_dates([text]) == {text: {date(2027, 3, 4)}}


def test_one_clear_date_settles_the_order_of_day_and_month():
    assert read_dates(["04/03/2027", "25/03/2027"])["04/03/2027"] == {date(2027, 3, 4)}
    assert read_dates(["04/03/2027", "03/25/2027"])["04/03/2027"] == {date(2027, 4, 3)}
    assert len(read_dates(["04/03/2027", "03/25/2027", "25/03/2027"])["04/03/2027"]) == 2
    assert read_dates(["31/02/2027"]) == {"31/02/2027": set()}


def test_the_later_visit_counts_whichever_sheet_comes_first(survey):
    take_in(
        survey, "tree_id,status,date\n{0},felled,2027-03-09\n{1},felled,2027-03-09\n{1},standing,2027-03-02"
    )
    take_in(survey, "tree_id,status,date,lab\n{0},standing,2027-03-02,negative")
    assert column(survey, "status")[:2] == ["felled", "felled"]
    assert (column(survey, "date")[0], column(survey, "lab_result")[0]) == ("2027-03-09", "negative")


def test_a_negative_sample_leaves_a_tree_listed_and_a_dash_is_negative_only_beside_a_plus(survey):
    take_in(survey, "tree_id,lab result\n{0},-\n{1},Negative")
    assert column(survey, "lab_result")[:2] == ["", "negative"]
    take_in(survey, "tree_id,lab result\n{0},-\n{1},pending\n{2},+")
    assert column(survey, "lab_result")[:3] == ["negative", "negative", "positive"]
    assert column(survey, "status")[:3] == ["suspect", "suspect", "confirmed"]


def test_an_old_sheet_does_not_fell_a_tree_that_a_later_flight_still_shows(survey, tmp_path):
    text = "tree_id,status,crew,lab\n{0},felled,A,positive\n"
    take_in(survey, text)
    run("compare", survey, make_survey(tmp_path / "later", [(10, 10)]), "--out", tmp_path / "changes")
    both = tmp_path / "changes/survey"
    assert "Nothing is new" in take_in(both, text)
    assert (column(both, "status")[0], column(both, "lab_result")[0]) == ("suspect", "positive")


def test_a_new_tree_is_a_known_one_unless_the_sheet_speaks_of_both(survey):
    (lon, lat), (lon_2, lat_2) = lonlat([(10.5, 10), (30.5, 10)])
    take_in(survey, f"tree_id,status,纬度,经度\n{{0}},felled\n,,{lat},{lon}\nnew,felled,{lat_2},{lon_2}\n")
    assert column(survey, "status") == ["felled", "felled", "suspect", "suspect", "confirmed"]


def test_a_new_tree_in_gcj02_or_in_the_lists_own_grid(survey, tmp_path):
    run("export", survey, "--to", tmp_path / "a.csv", "--gcj02", "--crs", "EPSG:4549")
    far = pd.read_csv(tmp_path / "a.csv").sort_values("lon").iloc[-1]
    take_in(survey, f"status,Latitude (GCJ-02),Longitude (GCJ-02)\nfelled,{far.lat_gcj02},{far.lon_gcj02}")
    take_in(survey, f"status,easting,northing,crs\nnot found,{far.easting - 20},{far.northing},EPSG:4549")
    assert column(survey, "status") == ["suspect", "suspect", "not_found", "felled"]
