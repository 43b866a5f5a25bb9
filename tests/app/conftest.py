import shutil
import threading
from contextlib import ExitStack, closing

import numpy as np
import pytest
import rasterio
from affine import Affine
from playwright.sync_api import expect, sync_playwright

from pwd_pipeline.app.routes import survey_routes
from pwd_pipeline.app.server import Server
from pwd_pipeline.app.session import Session
from pwd_pipeline.configuration import load_values, validate
from pwd_pipeline.defaults import parse_params
from tests.register.surveys import EAST, EPSG, GSD_M, NORTH, make_survey

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


TREES = [(30, 30), (60, 60), (90, 90), (120, 120)]


@pytest.fixture
def save_mosaic(tmp_path):
    def save(bands, name="flight.tif", crs=EPSG, transform=None, **options):
        count, height, width = bands.shape
        transform = transform or Affine(GSD_M, 0, EAST, 0, -GSD_M, NORTH + height * GSD_M)
        profile = {"crs": f"EPSG:{crs}", "transform": transform, "dtype": bands.dtype, **options}
        with rasterio.open(tmp_path / name, "w", "GTiff", width, height, count, **profile) as mosaic:
            mosaic.write(bands)

    return save


@pytest.fixture
def forest():
    """200 m of green, with a red square on each tree, and no imagery in the last 40 m to the east."""
    bands = np.empty((4, 2000, 2000), np.uint8)
    bands[:] = np.array([40, 110, 50, 255])[:, None, None]
    for x, y in TREES:
        bands[:3, 1980 - 10 * y : 2020 - 10 * y, 10 * x - 20 : 10 * x + 20] = [[[200]], [[60]], [[30]]]
    bands[3, :, 1600:] = 0
    return bands


@pytest.fixture
def survey(tmp_path, save_mosaic, forest):
    """From most doubtful to least: the second tree, the fourth (a weak find), the third, the first."""
    save_mosaic(forest, photometric="rgb", alpha="yes")
    stages = ["late", "early", "dead", "late"]
    return make_survey(tmp_path / "松材 线虫", TREES, stages, [0.95, 0.52, 0.8, 0.4], good=[(0, 0, 160, 200)])


@pytest.fixture
def open_session():
    with ExitStack() as stack:

        def open_session(folder, moved_to=None):
            session = stack.enter_context(closing(Session(folder, moved_to)))
            session.scene.tiles.wait()
            return session

        yield open_session


@pytest.fixture
def routes(open_session):
    def routes(folder, params=""):
        session = open_session(folder)
        return survey_routes(lambda: session, validate(load_values(None, parse_params(params))))

    return routes


@pytest.fixture
def serve(routes):
    def serve(folder, params=""):
        server = Server(routes(folder, params), port=0)
        threading.Thread(target=server.run, daemon=True).start()
        return server.address

    return serve


@pytest.fixture
def visit(browser, serve):
    """Opens a survey's page, which must raise no error and ask nothing of any other address."""
    context = browser.new_context()
    errors, asked, addresses = [], [], {}
    context.on("weberror", lambda error: errors.append(error.error.message))
    context.on("request", lambda request: asked.append(request.url))

    def visit(folder, width=1280, params=""):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 720})
        page.goto(addresses.get(folder) or addresses.setdefault(folder, serve(folder, params)))
        expect(page.locator("#reviewed")).to_contain_text("reviewed")
        return page

    yield visit
    context.close()
    assert errors == []
    assert all(url.startswith(tuple(addresses.values())) for url in asked)
