"""Nothing that a person made is overwritten, nothing is half written, and our own lists are never labels."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import geopandas as gpd
import pandas as pd
import pytest

from tests.discs import Scenes
from tests.loop import TREES, exported, fly, forest, ids_at, judge, label, run
from tests.register.surveys import make_survey, polygons

FORMATS = ["csv", "kml", "gpx", "geojson", "shp", "gpkg"]


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def test_a_survey_does_not_replace_the_users_labels(survey):
    label(fly(Path("flight/forest.tif")).with_name("trees.gpkg"), TREES[:5])
    before = contents("flight")
    assert "trees.gpkg" in survey("flight", "flight", status=1)
    assert contents("flight") == before


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *(("export", f"mine.{suffix}") for suffix in FORMATS),
        ("buffers", "mine.gpkg"),
        ("summary", "mine.html"),
    ],
)
def test_no_command_replaces_a_file_that_is_not_ours(first, command, name):
    mine = Path("2025", name)
    label(mine, TREES[:5]) if mine.suffix in (".gpkg", ".shp", ".geojson") else mine.write_text(
        "my own notes"
    )
    before = contents("2025")
    assert name[:5] in run(command, first, "--to", mine, status=1)
    assert contents("2025") == before


def test_a_shapefile_does_not_take_a_mosaics_prj_and_a_comparison_no_table(first):
    Path("2025/forest.prj").write_text("mine")
    run("export", first, "--to", "2025/forest.shp", status=1)
    Path("2025/changes.csv").write_text("mine")
    run("compare", first, first, "--out", "2025", status=1)
    assert Path("2025/forest.prj").read_text() == Path("2025/changes.csv").read_text() == "mine"


def test_a_list_that_a_crew_has_filled_in_is_never_lost(first):
    run("export", first, "--to", "crews.csv")
    run("export", first, "--to", "crews.csv")
    filled = Path("crews.csv").read_bytes().replace(b"suspect", b"felled", 1)
    Path("crews.csv").write_bytes(filled)
    assert "was changed" in run("export", first, "--to", "crews.csv", status=1)
    run("import", first, "crews.csv")
    run("export", first, "--to", "crews.csv")
    assert len(pd.read_csv("crews.csv")) == len(TREES) - 1
    assert [path.read_bytes() for path in Path().glob("crews (*")] == [filled]


@pytest.mark.parametrize("suffix", FORMATS)
def test_our_own_lists_are_never_labels(first, suffix):
    label(Path("2025/labels.gpkg"), TREES[:5])
    run("export", first, "--to", f"2025/crews.{suffix}")
    assert "Trees: 5 " in run("check", "2025")


def test_nor_is_a_returned_sheet_or_a_survey_beside_the_mosaic(first, survey):
    label(Path("2025/labels.gpkg"), TREES[:5])
    sheet = exported(first)[["tree_id", "lon", "lat"]].set_axis(["编号", "lon", "lat"], axis=1)
    sheet.assign(status="felled").to_csv("2025/returned.csv", index=False)
    exported(first)[["tree_id", "status", "lat"]].to_csv("2025/cut down.csv", index=False)
    survey("2025", "2025")
    assert "Trees: 5 " in run("check", "2025")


@pytest.mark.parametrize("ids", [["1", "2", "3"], ["T23456", "T23457", "T23458"]])
def test_labels_with_ids_and_a_status_of_their_own_still_read(ids):
    trees = gpd.read_file(label(fly(Path("flight/forest.tif")).with_name("trees.gpkg"), TREES[:3]))
    trees.rename(columns={"stage": "status"}).assign(tree_id=ids, crown_m=3).to_file("flight/trees.gpkg")
    assert "Trees: 3 (3 late)" in run("check", "flight")


FULL_DISK = """
import resource, signal
from pwd_pipeline.commands import main
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))
main()
"""


@pytest.mark.skipif(os.name == "nt", reason="the size of files is limited through POSIX")
@pytest.mark.parametrize("share", [0.2, 0.99])
@pytest.mark.parametrize("suffix", ["geojson", "shp", "gpkg", "csv"])
def test_a_full_disk_is_an_error_and_leaves_the_old_list_whole(first, suffix, share):
    words = ["export", str(first), "--to", f"lists/crews.{suffix}"]
    run(*words)
    before = contents("lists")
    code = FULL_DISK.format(room=int(share * max(path.stat().st_size for path in Path("lists").iterdir())))
    done = subprocess.run([sys.executable, "-B", "-c", code, *words], capture_output=True, text=True)
    assert (done.returncode, "Wrote" in done.stdout, "Traceback" in done.stderr) == (1, False, False)
    assert contents("lists") == before


def test_a_log_that_qgis_left_does_not_bring_back_the_old_trees(survey):
    survey(fly(Path("forest.tif"), TREES[:6]), "out")
    qgis = sqlite3.connect("out/trees.gpkg", isolation_level=None)
    qgis.executescript("PRAGMA journal_mode = WAL; UPDATE trees SET stage = 'edited'; VACUUM")
    shutil.copytree("out", "left")
    qgis.close()
    survey(fly(Path("forest.tif")), "left")
    assert len(exported(Path("left"))) == len(gpd.read_file("left/trees.gpkg", layer="trees")) == len(TREES)
    assert set(gpd.read_file("left/trees (kept 1).gpkg", layer="trees")["stage"]) == {"edited"}


@pytest.mark.parametrize("name", ["trees.csv", "trees.gpkg", "survey.json"])
def test_a_file_that_is_open_in_excel_leaves_the_old_survey_whole(first, survey, monkeypatch, name):
    before, listed = contents(first), exported(first)

    def locked(real):
        def call(*paths, **options):
            if Path(paths[-1]) == first / name:
                raise PermissionError(13, "The process cannot access the file")
            return real(*paths, **options)

        return call

    with monkeypatch.context() as windows:
        for function in ("replace", "unlink"):
            windows.setattr(os, function, locked(getattr(os, function)))
        assert name in survey(fly(Path("2025/forest.tif"), TREES[:3]), first, status=1)
    assert all(contents(first)[each] == before[each] for each in before if not each.startswith("."))
    assert exported(first).equals(listed)


KILLED = (
    "import os; os.replace = lambda *_, **__: os._exit(9); from pwd_pipeline.commands import main; main()"
)


def test_the_next_run_clears_what_a_kill_left(first, model):
    confirmed = ids_at(exported(first), TREES[0])
    judge(first, confirmed=confirmed)
    for words in (
        ["export", first, "--to", "crews.shp"],
        ["survey", "2025", "--model", model, "--out", first],
    ):
        assert subprocess.run([sys.executable, "-c", KILLED, *words]).returncode == 9
        assert list(Path().rglob(".draft-*"))
        run(*words)
        assert not list(Path().rglob(".draft-*"))
    assert exported(first, "confirmed")["tree_id"].tolist() == confirmed


def test_another_programs_proj_data_is_not_used(survey, model):
    survey(Scenes.save(Path("2025/forest.tif"), forest(), crs="EPSG:4547"), first := Path("first"))
    Path("postgis").mkdir()
    with closing(sqlite3.connect("postgis/proj.db")) as old:
        old.execute("CREATE TABLE metadata (key, value)")
    theirs = os.environ | dict.fromkeys(["PROJ_LIB", "PROJ_DATA"], str(Path("postgis").absolute()))
    words = [sys.executable, "-m", "pwd_pipeline", "survey", "2025", "--model", model, "--out", "again"]
    subprocess.run(words, env=theirs, check=True)
    assert Path("again/trees.csv").read_bytes() == (first / "trees.csv").read_bytes()


def test_any_names_give_valid_files_and_compartments_get_unique_ones():
    stages = ["针叶变色早期", "针叶变色晚期", "bell\x07"]
    make_survey(Path("s"), [(10, 10), (60, 10), (110, 10)], stages, stages=stages)
    cells = [(x, 0, x + 50, 50) for x in (0, 50, 100, 150)]
    polygons(cells, 林班号=[7, 7, 8, 8], 小班号=[1, 2, 1, 1]).to_file("c.gpkg")
    run("compartments", "s", "c.gpkg", "--to", "table.shp")
    table = gpd.read_file("table.shp")
    assert table["compartmen"].tolist() == ["7-1", "7-2", "8-1", "8-1 (2)"]
    assert table[["n_针叶", "n_针叶_1"]].to_numpy().tolist() == [[1, 0], [0, 1], [0, 0], [0, 0]]
    for words in (["export", "s", "--to", "a.kml"], ["export", "s", "--to", "a.gpx"]):
        run(*words)
        assert "bell " in "".join(ElementTree.parse(words[-1]).getroot().itertext())
