"""The page in a real browser."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from pwd_pipeline.register.folder import REGISTER
from pwd_pipeline.register.view import read_register
from tests.register.surveys import column, lonlat, make_survey, run

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, serve):
    """Opens a survey's page, which must raise no error and ask nothing of any other address."""
    page = browser.new_page()
    errors, asked, addresses = [], [], []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.on("request", lambda request: asked.append(request.url))

    def visit(folder):
        addresses.append(serve(folder))
        page.goto(addresses[-1])
        expect(page.locator("#reviewed")).to_contain_text("reviewed")
        return page

    yield visit
    page.close()
    assert errors == []
    assert all(url.startswith(tuple(addresses)) for url in asked)


def press(page, keys, until):
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("#reviewed")).to_contain_text(until)


def test_review_by_keyboard_from_the_most_doubtful_and_undo(survey, visit):
    page = visit(survey)
    press(page, "rx2fc", until="4 of 4")
    assert column(survey, "status") == ["confirmed", "rejected", "felled", "confirmed"]
    assert column(survey, "stage")[3] == "middle"
    expect(page.locator("#total-crews")).to_have_text("2")

    page.reload()
    expect(page.locator("#reviewed")).to_contain_text("4 of 4")
    press(page, "zzz", until="1 of 4")
    assert column(survey, "status") == ["suspect", "rejected", "suspect", "weak"]
    assert column(survey, "stage")[3] == "late"
    expect(page.locator("#tree-status")).to_have_text("Weak find")


def test_a_missed_tree_is_added_where_the_keys_point(survey, visit):
    page = visit(survey)
    press(page, ["r", "a"], until="0 of 4")
    expect(page.locator("#crosshair")).to_be_visible()
    press(page, ["Shift+ArrowRight", "Shift+ArrowUp", "Enter", "4"], until="1 of 5")
    expect(page.locator("#stage-buttons .on")).to_contain_text("dead")
    added = read_register(survey).trees.iloc[-1]
    assert added[["status", "stage"]].tolist() == ["confirmed", "dead"]
    assert added[["lon", "lat"]].tolist() == pytest.approx(lonlat((66, 66))[0], abs=1e-6)
    assert added[["xmin_px", "ymin_px"]].tolist() == pytest.approx([640, 1320], abs=1)
    press(page, "zz", until="0 of 4")
    assert len(read_register(survey).trees) == 4


def test_filters_totals_a_click_and_the_crews_list(survey, visit):
    page = visit(survey)
    shown = page.locator("#total-shown")
    expect(page.locator("#total-area")).to_have_text("3.2")
    expect(shown).to_have_text("3 shown")
    page.get_by_label("Weak find").check()
    expect(shown).to_have_text("4 shown")
    page.get_by_label("dead").uncheck()
    expect(shown).to_have_text("3 shown")
    page.locator("#score").fill("0.9")
    expect(shown).to_have_text("1 shown")
    page.keyboard.press("r")
    expect(page.locator("#tree-score")).to_have_text("0.95")
    page.keyboard.press("Escape")
    expect(page.locator("#card")).to_be_hidden()
    page.locator("#map").click()
    expect(page.locator("#tree-id")).to_have_text(column(survey, "tree_id")[0])
    page.get_by_text("List for crews").click()
    with page.expect_download() as download:
        page.get_by_text("GPX").click()
    assert download.value.path().read_text(encoding="utf-8").count("<wpt") == 3


def test_a_verdict_that_is_not_stored_is_not_shown_as_done(survey, visit):
    page = visit(survey)
    (survey / REGISTER).write_text("damaged" * 99)
    press(page, "rc", until="0 of 4")
    expect(page.locator("#failure")).to_contain_text("Not saved")
    expect(page.locator("#tree-score")).to_have_text("0.52")
    expect(page.locator("#tree-status")).to_have_text("Suspect")


def test_no_tree_no_mosaic_and_markup_in_a_name(tmp_path, visit):
    stage = "<img src=x onerror=alert(1)>"
    page = visit(make_survey(tmp_path / "s", [], stages=[stage], source="<b>.tif"))
    page.keyboard.press("r")
    expect(page.locator("#toast")).to_contain_text("No finds")
    expect(page.locator("#stages")).to_contain_text(stage)
    expect(page.locator("#warnings")).to_contain_text("<b>.tif")


def test_a_tree_beyond_the_flight_is_listed_and_not_in_the_density(visit, tmp_path):
    make_survey(tmp_path / "a", [(10, 10), (190, 190)])
    make_survey(tmp_path / "b", [(10, 10)], good=[(0, 0, 100, 100)])
    run("compare", tmp_path / "a", tmp_path / "b", "--out", tmp_path)
    page = visit(tmp_path / "survey")
    expect(page.locator("#total-crews")).to_have_text("2")
    expect(page.locator("#total-density")).to_have_text("1.0")
