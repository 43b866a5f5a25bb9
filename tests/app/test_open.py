"""`pwd-pipeline open`, from a folder of imagery to its map, in a real browser."""

import configparser
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from pwd_pipeline.app.launcher import write_launcher
from pwd_pipeline.app.sites import Sites
from pwd_pipeline.configuration import load_values, validate
from pwd_pipeline.errors import UserError
from pwd_pipeline.register.view import read_register
from tests.loop import TREES, fly, label, run
from tests.register.surveys import column


@pytest.fixture
def start(browser, tmp_path, model):
    """The user's own folder is `tmp_path`."""
    with ExitStack() as stack:

        def start(*words):
            command = [sys.executable, "-m", "pwd_pipeline", "open", "--no-browser", *words]
            own = os.environ | {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
            server = subprocess.Popen(
                [*command, "--params", f"survey.model={model}"],
                stdout=subprocess.PIPE,
                text=True,
                cwd=tmp_path,
                env=own,
            )
            stack.enter_context(server)
            stack.callback(server.kill)
            page = stack.enter_context(browser.new_page())
            page.goto(server.stdout.readline().split()[-1])
            return page

        yield start


def test_a_folder_is_chosen_surveyed_and_found_again_after_a_move(start, tmp_path):
    flight = fly(tmp_path / "flights" / "安仁" / "north.tif").parent
    page = start()
    for name in ("flights", "安仁"):
        page.locator("#folders").get_by_text(name).click()
    expect(page.locator("#images")).to_have_text("1 image here")
    page.get_by_label("Day of the flight").fill("2026-09-30")
    page.get_by_text("Open this folder").click()
    expect(page.locator("#total-crews")).to_have_text(str(len(TREES)))
    page.keyboard.press("r")
    page.wait_for_function("() => card.ariaBusy === 'false'")
    page.keyboard.press("x")
    expect(page.locator("#total-crews")).to_have_text(str(len(TREES) - 1))
    page.get_by_text("Sites").click()
    expect(page.locator("#sites")).to_have_text(f"安仁{len(TREES) - 1} trees for crews · Flown 2026-09-30")
    assert [path.name for path in flight.iterdir()] == ["north.tif"]

    moved = shutil.move(flight, tmp_path / "archive")
    page = start(moved)
    expect(page.locator("#total-crews")).to_have_text(str(len(TREES) - 1))
    expect(page.locator("#warnings")).to_be_hidden()

    fly(flight / "north.tif", TREES[:5], seed=1)
    page.get_by_text("Sites").click()
    expect(page.locator("#path")).to_have_value(str(tmp_path))
    page.get_by_label("Folder", exact=True).fill(f'"{flight}"')
    page.get_by_text("Open this folder").click()
    page.get_by_text("Make a new site").click()
    expect(page.locator("#total-crews")).to_have_text("5")
    sites = tmp_path / "Pine wilt sites"
    assert sorted(path.name for path in sites.iterdir()) == ["安仁", "安仁 2"]
    assert column(sites / "安仁", "status").count("rejected") == 1


def test_a_folder_with_no_imagery_is_named_and_a_surveys_folder_opens(start, tmp_path, survey):
    (tmp_path / "empty").mkdir()
    page = start("empty")
    expect(page.locator("#failure")).to_contain_text("There are no images")
    page.get_by_label("Folder", exact=True).fill(str(survey))
    page.get_by_text("Open this folder").click()
    expect(page.locator("#total-crews")).to_have_text("3")
    assert not (tmp_path / "Pine wilt sites").exists()


@pytest.mark.skipif(os.name == "nt", reason="it runs a shell script")
def test_the_macos_launcher_starts_the_page_from_a_path_with_any_characters(tmp_path):
    python = tmp_path / "it's $HOME 松" / "python"
    python.parent.mkdir()
    python.symlink_to(shutil.which("echo"))
    launcher = write_launcher(tmp_path, str(python), "Darwin")
    assert subprocess.check_output([launcher, "a b"], text=True) == "-m pwd_pipeline open a b\n"


def test_the_other_launchers_quote_their_path_and_replace_only_themselves(tmp_path):
    entry = configparser.RawConfigParser()
    entry.read(write_launcher(tmp_path, "/a $b/100%/python", "Linux"))
    assert entry["Desktop Entry"]["Exec"] == r'"/a \\$b/100%%/python" -m pwd_pipeline open %f'
    script = write_launcher(tmp_path, r"C:\100%\松\python.exe", "Windows")
    assert '\r\n"C:\\100%%\\松\\python.exe" -m pwd_pipeline open %*' in script.read_bytes().decode()
    assert "Double-click" in run("launcher", tmp_path)
    script.write_text("my own")
    with pytest.raises(UserError, match="not our launcher"):
        write_launcher(tmp_path, "python", "Windows")


def test_labels_that_were_added_since_the_last_survey_reach_the_list(tmp_path):
    mosaic = fly(tmp_path / "flight" / "forest.tif")
    parameters = validate(load_values(None, {}))
    sites = Sites(tmp_path / "sites", parameters)

    def opened():
        sites.open(mosaic.parent, parameters.survey)
        while not (sites.opening.site or sites.opening.error):
            time.sleep(0.05)
        return read_register(tmp_path / "sites" / "flight")

    assert opened().edition == opened().edition
    later = time.time() + 5
    os.utime(label(mosaic.with_name("trees.gpkg"), TREES[:3]), (later, later))
    assert len(opened().having(["confirmed"])) == 3


def test_a_later_flight_of_the_same_ground_joins_its_site(start, tmp_path):
    fly(tmp_path / "may/a.tif")
    fly(tmp_path / "june/a.tif", TREES[2:], light=0.9)
    page = start()
    for name, day in (("may", "2026-05-01"), ("june", "2026-06-01")):
        if name == "june":
            expect(page.locator("#total-crews")).to_have_text(str(len(TREES)))
            page.get_by_text("Sites").click()
        expect(page.locator("#path")).to_have_value(str(tmp_path))
        page.get_by_label("Folder", exact=True).fill(str(tmp_path / name))
        page.get_by_label("Day of the flight").fill(day)
        page.get_by_text("Open this folder").click()
    expect(page.locator("#question-site")).to_contain_text("may")
    page.get_by_text("Add it to this site").click()
    expect(page.locator("#total-new")).to_have_text("0")
    expect(page.locator("header")).to_contain_text("2026-06-01")
