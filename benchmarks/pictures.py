"""Take the manual's pictures, by doing the analyst's job on the synthetic demo forest.

python benchmarks/pictures.py docs/images
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

import click
from playwright.sync_api import Page, sync_playwright

from pwd_pipeline import demo

COMMAND = Path(sys.executable).with_name("pwd-pipeline")
TILES_LOADED = """() => {
    const tiles = [...document.querySelectorAll("img.leaflet-tile")];
    return tiles.length && tiles.every((tile) => tile.complete);
}"""
PREVIEW_MADE = "() => document.getElementById('preparing').textContent.includes('100%')"


@contextmanager
def served(*words: object) -> Iterator[tuple[str, int]]:
    """The address and process id of `pwd-pipeline review` or `open`."""
    command = [COMMAND, *map(str, words), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http\S+", server.stdout.readline())[0], server.pid
        finally:
            server.terminate()


@contextmanager
def browser_page(language: str = "en") -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 760}, locale=language)
        page.set_default_timeout(300_000)
        yield page
        browser.close()


def settle(page: Page) -> None:
    """Wait until the imagery is in and the trees are drawn."""
    page.wait_for_function(TILES_LOADED)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def take(page: Page, flight: Path, folder: Path, suffix: str) -> None:
    def save(name: str) -> None:
        page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        page.screenshot(path=folder / f"{name}{suffix}.jpg", quality=70)

    page.locator("#path").fill(str(flight))
    page.locator("#path").press("Enter")
    page.locator("#images", has_text="1").wait_for()
    page.locator("#start button").click()
    page.wait_for_url("**/sites/**")
    page.wait_for_function(PREVIEW_MADE)
    settle(page)
    save("map")
    page.keyboard.press("g")
    page.locator("#cells img").first.wait_for()
    save("grid")
    if not suffix:
        page.set_viewport_size({"width": 860, "height": 1000})
        page.goto(urljoin(page.url, "trees.html"))
        page.locator("section").nth(1).evaluate("(sheet) => sheet.scrollIntoView()")
        save("sheet")


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        flight = demo.generate(Path(scratch) / "demo (synthetic)")
        for labels in flight.glob("*.gpkg"):
            labels.unlink()
        for language, suffix in {"en": "", "zh": ".zh", "ko": ".ko"}.items():
            with (
                served("open", "--sites", Path(scratch) / language) as (address, _),
                browser_page(language) as page,
            ):
                page.goto(address)
                take(page, flight, folder, suffix)


if __name__ == "__main__":
    main()
