from playwright.sync_api import expect

from tests.teaching.test_teach import site  # noqa: F401


def test_the_button_teaches_once_and_the_page_stays_usable(site, visit, tmp_path):  # noqa: F811
    page = visit(site, params="teaching.steps=60,teaching.lr=0.001,export=false")
    page.locator("#improve").dblclick()
    expect(page.locator("#teaching")).to_be_visible()
    expect(page.locator("#teaching-error")).to_be_hidden()
    page.keyboard.press("r")
    page.wait_for_function("() => card.ariaBusy === 'false'")
    page.keyboard.press("x")
    expect(page.locator("#outcome-verdict")).to_contain_text("new model", timeout=180_000)
    assert len(list((site / "model").glob("2*"))) == 2  # the starter, and one teaching
