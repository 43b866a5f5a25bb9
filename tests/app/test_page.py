"""The page in a real browser."""

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from pwd_pipeline.register.folder import REGISTER
from pwd_pipeline.register.view import read_register
from pwd_pipeline.trees import BOX_COLUMNS
from tests.discs import RED, Scenes
from tests.loop import GRID, exported, fly, forest, ids_at
from tests.register.surveys import column, judge, lonlat, make_survey, run


def look(page):
    page.wait_for_function("() => card.ariaBusy === 'false'")


def press(page, keys, until):
    """As a person does, who looks at each crown before a verdict."""
    for key in keys:
        if key in "cxf1234":
            look(page)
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
    press(page, ["Shift+ArrowRight", "Shift+ArrowUp", "Enter"], until="0 of 4")
    expect(page.locator("#asking")).to_contain_text("Which stage")
    press(page, "4", until="1 of 5")
    expect(page.locator("#stage-buttons .on")).to_contain_text("dead")
    added = read_register(survey).trees.iloc[-1]
    assert added[["status", "stage"]].tolist() == ["confirmed", "dead"]
    assert added[["lon", "lat"]].tolist() == pytest.approx(lonlat((66, 66))[0], abs=1e-6)
    assert added[["xmin_px", "ymin_px"]].tolist() == pytest.approx([640, 1320], abs=1)
    press(page, "z", until="0 of 4")
    assert len(read_register(survey).trees) == 4


def test_filters_totals_a_click_and_the_crews_list(survey, visit):
    page = visit(survey)
    shown = page.locator("#total-shown")
    expect(page.locator("#total-area")).to_have_text("3.2")
    expect(shown).to_have_text("3 shown")
    page.get_by_label("Weak find").check()
    expect(shown).to_have_text("4 shown")
    page.get_by_role("checkbox", name="dead").uncheck()
    expect(shown).to_have_text("3 shown")
    page.locator("#score").fill("0.9")
    expect(shown).to_have_text("1 shown")
    page.keyboard.press("r")
    expect(page.locator("#tree-score")).to_have_text("0.95")
    page.keyboard.press("Escape")
    expect(page.locator("#card")).to_be_hidden()
    page.locator("#map").click()
    expect(page.locator("#tree-id")).to_have_text(column(survey, "tree_id")[0])
    page.get_by_text("Crews ▾").click()
    with page.expect_download() as download:
        page.get_by_text("GPS receivers").click()
    assert download.value.path().read_text(encoding="utf-8").count("<wpt") == 3


def test_a_verdict_that_is_not_stored_is_not_shown_as_done(survey, visit):
    page = visit(survey)
    page.keyboard.press("r")
    look(page)
    (survey / REGISTER).write_text("damaged" * 99)
    press(page, "c", until="0 of 4")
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


def test_two_tabs_stay_current_and_each_undoes_its_own(survey, visit):
    first, second = visit(survey), visit(survey)
    press(first, "rx", until="1 of 4")
    expect(second.locator("#reviewed")).to_contain_text("1 of 4")
    press(second, "rc", until="2 of 4")
    expect(first.locator("#tree-status")).to_have_text("Confirmed on screen")
    press(first, "z", until="1 of 4")
    assert column(survey, "status") == ["suspect", "suspect", "suspect", "confirmed"]
    first.keyboard.press("z")
    expect(first.locator("#failure")).to_contain_text("no verdict to undo")


def test_keys_during_a_stall_and_a_double_click_judge_only_the_crown_that_was_seen(survey, visit):
    page, held = visit(survey), []
    page.route("**/verdict", lambda route: held.append(route), times=1)
    press(page, "rx", until="0 of 4")
    for _ in range(3):
        page.keyboard.press("x")
    expect(page.locator("#saving")).to_be_visible()
    held[0].continue_()
    expect(page.locator("#saving")).to_be_hidden()
    look(page)
    page.get_by_role("button", name="Reject").dblclick(delay=200)
    press(page, "n", until="2 of 4")
    look(page)
    assert column(survey, "status") == ["suspect", "rejected", "suspect", "rejected"]


def test_a_verdict_whose_reply_is_lost_is_shown_as_saved(survey, visit):
    page = visit(survey)
    page.route("**/verdict", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "rx", until="1 of 4")
    expect(page.locator("#toast")).to_contain_text("Saved")
    expect(page.locator("#failure")).to_be_hidden()
    press(page, "z", until="0 of 4")


def test_a_tree_added_on_a_hidden_weak_find_is_that_tree(survey, visit):
    page, weak = visit(survey), column(survey, "tree_id")[3]
    page.keyboard.press("/")
    page.keyboard.type(f"{weak.lower()}\n")
    expect(page.locator("#tree-id")).to_have_text(weak)
    press(page, ["Escape", "a"], until="0 of 4")
    page.locator("#map").click()
    page.locator("#stage-choice").get_by_text("early").click()
    expect(page.locator("#reviewed")).to_contain_text("1 of 4")
    assert read_register(survey).trees.loc[3, ["status", "stage"]].tolist() == ["confirmed", "early"]


def test_the_page_follows_a_new_survey_and_imagery_that_is_unplugged(survey, visit):
    page = visit(survey)
    make_survey(survey, [(30, 30), (90, 90)], good=[(0, 0, 160, 200)])
    expect(page.locator("#total-crews")).to_have_text("2")
    expect(page.locator("#failure")).to_contain_text("has changed")
    page.keyboard.press("r")
    look(page)
    (survey.parent / "flight.tif").rename(survey.parent / "unplugged")
    expect(page.locator("#warnings")).to_contain_text("There is no file")
    expect(page.locator("#no-imagery")).to_be_visible()
    press(page, "x", until="0 of 2")
    expect(page.locator("#failure")).to_contain_text("no imagery")
    assert column(survey, "status") == ["suspect"] * 2


def test_the_page_counts_the_trees_that_it_cannot_place(tmp_path, visit):
    folder = make_survey(tmp_path / "s", [(9, 9), (30, 30)], source=["a.png", "b.png"], position="none")
    judge(folder, 1, "confirmed")
    page = visit(make_survey(folder, [(9, 9)]))
    expect(page.locator("#total-crews")).to_have_text("2")
    expect(page.locator("#warnings")).to_contain_text("1 of the trees for crews")
    expect(page.locator("#unplaced")).to_contain_text("Map files leave out the 1")


def test_the_score_filter_does_not_round(survey, visit):
    page = visit(make_survey(survey, [(30, 30), (60, 60)], score=[0.6, 0.5999]))
    page.locator("#score").fill("0.6")
    expect(page.locator("#total-shown")).to_have_text("1 shown")


def test_the_card_does_not_cover_the_crown_in_a_narrow_window(survey, visit):
    page = visit(survey, width=800)
    page.keyboard.press("r")
    look(page)
    card, shown = (page.locator(name).bounding_box() for name in ("#card", "#map"))
    assert card["x"] + card["width"] <= shown["x"]


def test_the_review_goes_on_after_clicks_steps_back_and_a_reload(survey, visit):
    page = visit(survey)
    order = [column(survey, "tree_id")[row] for row in (1, 3, 2, 0)]
    page.keyboard.press("r")
    page.get_by_role("button", name="Zoom in").click()
    page.locator("#map").click(position={"x": 100, "y": 400})
    look(page)
    press(page, ["Enter", "n", "n", "p", "p", "n"], until="1 of 4")
    expect(page.locator("#tree-id")).to_have_text(order[2])
    page.reload()
    expect(page.locator("#tree-id")).to_have_text(order[2])
    press(page, "zxx", until="2 of 4")
    assert column(survey, "status") == ["suspect", "rejected", "suspect", "rejected"]


def test_new_trees_outbreaks_and_a_view_that_survives_a_reload(survey, visit):
    earlier = make_survey(survey.parent / "earlier", [(30, 30), (150, 20)])
    later = make_survey(survey, [(30, 30), (100, 100), (110, 100), (120, 100), (150, 20)])
    run("compare", earlier, later, "--out", survey.parent / "changes")
    page = visit(survey.parent / "changes" / "survey")
    page.get_by_label("Only new").check()
    expect(page.locator("#total-shown")).to_have_text("3 shown")
    page.get_by_text("Outbreaks").click()
    page.get_by_role("button", name="3 trees").click()
    page.reload()
    expect(page.locator("#total-shown")).to_have_text("3 shown")
    page.locator("#map").click()
    expect(page.locator("#tree-id")).to_have_text(column(later, "tree_id")[2])


def save_grid(page, clicks, until):
    expect(page.locator("#grid-save")).to_be_enabled()
    for cell in clicks:
        page.locator("#cells button").nth(cell).click()
    page.locator("#grid-save").dblclick()
    expect(page.locator("#reviewed")).to_contain_text(until)


def test_a_grid_confirms_all_but_the_clicked_and_one_undo_takes_it_back(survey, visit):
    page = visit(survey)
    page.keyboard.press("g")
    save_grid(page, [1], until="3 of 4")
    assert column(survey, "status") == ["confirmed", "confirmed", "rejected", "weak"]
    page.get_by_role("button", name="Weak finds").click()
    save_grid(page, [0], until="4 of 4")
    assert column(survey, "status")[3] == "confirmed"
    press(page, "zz", until="0 of 4")


def test_enter_saves_the_grid_when_it_follows_a_click_at_once(survey, visit):
    page = visit(survey)
    page.keyboard.press("g")
    expect(page.locator("#grid-save")).to_be_enabled()
    page.evaluate("() => { window.setTimeout = () => {}; }")  # a busy browser takes keys before timers
    page.locator("#cells button").nth(1).click()
    page.keyboard.press("Enter")
    expect(page.locator("#reviewed")).to_contain_text("3 of 4")
    assert column(survey, "status") == ["confirmed", "confirmed", "rejected", "weak"]


def test_a_grid_judges_only_what_fits_on_the_screen(survey, visit):
    page = visit(make_survey(survey, np.mgrid[10:150:14, 10:150:14].reshape(2, -1).T), width=800)
    page.keyboard.press("g")
    expect(page.locator("#cells button").last).to_be_in_viewport(ratio=1)
    shown = page.locator("#cells button").count()
    save_grid(page, [], until=f"{shown} of 100")
    assert 9 < column(survey, "status").count("confirmed") == shown < 30


def test_the_grid_offers_the_sick_trees_that_have_no_find_first(tmp_path, model, visit):
    mosaic = fly(tmp_path / "forest.tif")
    run("survey", mosaic, "--model", model, "--out", tmp_path / "s")
    rgb = forest()
    missed = GRID[1:6:2]
    for x, y in missed.tolist():
        cv2.circle(rgb, (x, y), 14, RED, -1)
    Scenes.save(mosaic, rgb)
    page = visit(tmp_path / "s")
    expect(page.locator("#preparing")).to_contain_text("100%")
    page.keyboard.press("g")
    page.get_by_role("button", name="No find").click()
    expect(page.locator("#grid-save")).to_be_enabled()
    shown = page.locator("#cells button").count()
    save_grid(page, [0, 1, 2], until=f"{shown} of")
    added = exported(tmp_path / "s", "confirmed")
    assert len(ids_at(added, missed)) == len(added)
    assert len(exported(tmp_path / "s", "rejected")) == shown - 3


def test_a_box_is_resized_and_moved_and_outlasts_a_new_survey(survey, visit):
    page = visit(survey)
    page.keyboard.press("r")
    for handle, step_px in ((".corner >> nth=1", 40), (".mover", -20)):
        look(page)
        box = page.locator(handle).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + step_px, y, steps=4)
        with page.expect_response("**/api/box"):
            page.mouse.up()
    make_survey(survey, [(60, 60)], score=0.52)
    tree = read_register(survey).trees.iloc[0]
    # A pixel of the mosaic is two on the screen.
    assert tree[BOX_COLUMNS].tolist() == pytest.approx([570, 1380, 630, 1420], abs=1)
    assert tree[["status", "score", "crown_m"]].tolist() == ["confirmed", 0.52, pytest.approx(5, abs=0.1)]


def test_an_area_is_checked_once_its_suspects_are_judged(survey, visit):
    page = visit(survey)
    press(page, "rd", until="0 of 4")
    for x, y in ((300, 200), (600, 200), (600, 500), (300, 500)):
        page.locator("#map").click(position={"x": x, "y": y})
    page.keyboard.press("Enter")
    expect(page.locator("#failure")).to_contain_text("1 suspect with no verdict")
    press(page, "c", until="1 of 4")
    look(page)
    page.keyboard.press("Enter")
    expect(page.locator("#checked-area")).to_have_text("0.02 ha")
    page.keyboard.press("0")
    page.locator(".cross").click()
    expect(page.locator("#checked-area")).to_have_text("0.00 ha")


def test_each_stage_is_shown_in_the_surveys_own_crowns(survey, visit):
    page = visit(survey)
    page.get_by_text("What the stages look like").click()
    expect(page.locator("#examples img")).to_have_count(3)
    shown = page.request.get(page.url + page.locator("#examples img").first.get_attribute("src")).body()
    rgb = cv2.imdecode(np.frombuffer(shown, np.uint8), cv2.IMREAD_COLOR_RGB)
    assert rgb[[112, 5], 112] == pytest.approx(np.array([[200, 60, 30], [40, 110, 50]]), abs=4)


def test_a_tree_from_raw_photos_has_its_best_view_and_its_error(photo_survey, visit):
    page = visit(photo_survey)
    page.keyboard.press("r")
    expect(page.locator("#tree-place")).to_contain_text("± 2.")
    page.wait_for_function("() => document.getElementById('tree-view').naturalWidth > 0")
    picture = page.request.get(page.locator("#tree-view").evaluate("picture => picture.src")).body()
    _, green, red = cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_COLOR)[160, 160]
    assert red > 150 > green
