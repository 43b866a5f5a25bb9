"""The end of the job on the page: random plots, a crew's sheet, and the other languages."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.labelling.placing import marks_on
from pwd_pipeline.register.flight import reopened
from pwd_pipeline.register.folder import reading
from pwd_pipeline.register.view import read_register
from tests.app.conftest import TREES
from tests.register.surveys import column, lonlat, polygons, run

ON_SCREEN = """async ([x, y]) => {
    const { view, plots } = await import("./static/screen.js");
    return plots.holds({ lat: y, lng: x }) && view.map.latLngToContainerPoint([y, x]);
}"""


def test_plots_hide_the_finds_count_the_misses_and_never_teach(survey, visit, tmp_path):
    """The survey lists three of the four trees, and a fifth tree is no find at all."""
    places = read_register(survey).ground.from_lonlat(lonlat([*TREES, (20, 170)])).tolist()
    page = visit(survey)
    page.get_by_text("Check random plots").click()
    for number in range(1, 17):
        expect(page.locator("#plot-number")).to_have_text(f"Plot {number}")
        assert page.evaluate("async () => (await import('./static/screen.js')).view.trees.length") == 0
        for place in places:
            if point := page.evaluate(ON_SCREEN, place):
                page.locator("#map").click(position=point)
        page.locator("#plot-save").click()
    expect(page.locator("#plot-panel")).to_be_hidden()
    expect(page.locator("#estimate")).to_contain_text("found 60% of the sick trees")
    expect(page.locator("#estimate")).to_contain_text("The target of 90% is not reached")
    assert column(survey, "status") == ["confirmed"] * 5
    run("summary", survey, "--to", tmp_path / "summary.html")
    assert "It missed about 2 (95% interval: 2 to 2)" in (tmp_path / "summary.html").read_text(
        encoding="utf-8"
    )
    image = reopened(read_register(survey).record.inputs[0], ImagerySettings.default())
    with reading(survey) as store:
        placed = marks_on(store, survey, [image], labels=True)
    assert (len(placed.boxes), len(placed.checked)) == (0, 0)
    assert np.sum([each.area for each in placed.plots["polygon"]]) == pytest.approx(1600 * 2000, rel=0.01)


def test_a_dropped_sheet_is_stored_whole_or_not_at_all_and_can_be_undone(survey, visit):
    page, ids = visit(survey), column(survey, "tree_id")
    drop = """(text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "二队.csv"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(drop, f"tree_id,status\n{ids[0]},felled\n{ids[1]},burnt")
    expect(page.locator("#failure")).to_contain_text('二队.csv: line 3: "burnt" is not a status')
    page.evaluate(drop, f"tree_id,status,lab,notes\n{ids[0]},felled,positive,<b>steep</b>")
    expect(page.locator("#told")).to_contain_text("Stored: felled 1; laboratory results 1")
    expect(page.locator("#total-crews")).to_have_text("2")
    page.get_by_role("searchbox").fill(ids[0])
    page.keyboard.press("Enter")
    expect(page.locator("#tree-report")).to_have_text("Laboratory: positive · <b>steep</b>")
    page.get_by_text("Crews ▾").click()
    page.get_by_text("Undo the last import").click()
    expect(page.locator("#total-crews")).to_have_text("3")
    expect(page.locator("#tree-report")).to_have_text("")


def test_compartments_given_to_the_page_are_used_by_every_list(survey, visit, tmp_path):
    polygons([(0, 0, 100, 100)], name=["西坡"]).to_file(tmp_path / "c.shp")
    page = visit(survey)
    page.locator("#file").set_input_files(list(tmp_path.glob("c.*")))
    expect(page.locator("#told")).to_contain_text("1 compartment.")
    run("export", survey, "--to", tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text(encoding="utf-8").count("西坡") == 3


@pytest.mark.parametrize(
    ("locale", "status", "summary"),
    [("zh-CN", "影像确认", "除治进度"), ("ko-KR", "화면 확인", "방제 진행 현황")],
)
def test_the_page_follows_the_browsers_language(survey, browser, serve, locale, status, summary):
    with browser.new_context(locale=locale) as context:
        page = context.new_page()
        page.goto(address := serve(survey))
        expect(page.locator("#statuses")).to_contain_text(status)
        expect(page.locator("#estimate p")).to_have_count(1)
        words = set(re.findall(r"[a-z]{4,}", page.locator("body").inner_text()))
        assert words <= {"flight", "eaflet"}
        page.goto(f"{address}summary")
        expect(page.locator("body")).to_contain_text(summary)
