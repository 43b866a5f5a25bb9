"""Take the README's picture of the map page, from a survey of the synthetic demo region.

    python benchmarks/map_picture.py data/07_model_output/demo/survey docs/images/map.jpg

It reviews a few finds in a copy of the survey, so the survey itself gets no verdicts.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from playwright.sync_api import Page, sync_playwright

COMMAND = Path(sys.executable).with_name("pwd-pipeline")
TILES_LOADED = """() => {
    const tiles = [...document.querySelectorAll("img.leaflet-tile")];
    return tiles.length && tiles.every((tile) => tile.complete);
}"""
PREVIEW_MADE = "() => document.getElementById('preparing').textContent.includes('100%')"


@contextmanager
def served(survey: Path) -> Iterator[tuple[str, int]]:
    """The address and process id of `pwd-pipeline review`."""
    with subprocess.Popen(
        [COMMAND, "review", survey, "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield re.search(r"http\S+", server.stdout.readline())[0], server.pid
        finally:
            server.terminate()


@contextmanager
def browser_page() -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 860})
        page.set_default_timeout(300_000)
        yield page
        browser.close()


def settle(page: Page) -> None:
    """Wait until the imagery is in and the trees are drawn."""
    page.wait_for_function(TILES_LOADED)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


@click.command(help=__doc__)
@click.argument("survey", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("picture", type=click.Path(dir_okay=False, path_type=Path))
def main(survey: Path, picture: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(survey, Path(scratch) / "demo (synthetic)")
        with served(copy) as (address, _), browser_page() as page:
            page.goto(address)
            page.wait_for_function(PREVIEW_MADE)
            page.locator("#score").fill("0.6")
            for key in "r" + "c" * 40:
                page.keyboard.press(key)
                page.wait_for_function("() => card.ariaBusy === 'false'")
            page.get_by_text(re.compile("^40 of")).wait_for()
            page.locator("#score").fill("0")
            page.locator("#score").blur()
            for _ in range(2):
                page.keyboard.press("-")
                page.wait_for_timeout(1500)
            settle(page)
            page.screenshot(path=picture, quality=80)


if __name__ == "__main__":
    main()
