"""`pwd-pipeline teach`, from the starter, on a made-up forest whose sick crowns are the yellow ones."""

import json
import sqlite3
from contextlib import closing

import cv2
import numpy as np
import pytest
import shapely
from affine import Affine

from pwd_pipeline import starter
from pwd_pipeline.card import Card, find_version, weights_fingerprint
from pwd_pipeline.configuration import load_values, validate
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.raster import open_raster
from pwd_pipeline.register import marks
from pwd_pipeline.register.folder import editing
from pwd_pipeline.register.sightings import sightings
from pwd_pipeline.register.view import read_register
from pwd_pipeline.teaching.held_out import is_held_out
from pwd_pipeline.teaching.lessons import make_lessons
from pwd_pipeline.teaching.marks import read_marks
from tests.discs import UTM, Scenes
from tests.loop import GRID, forest, run

SICK, HEALTHY = GRID[::2], GRID[1::2]
QUICK = "--params", "teaching.steps=60,teaching.lr=0.001,export=false"


def fly(path, shift_px=0, light=1.0):
    rgb = forest(HEALTHY, light=light)
    for x, y in SICK.tolist():
        cv2.circle(rgb, (x, y), 14, (150, 200, 40), -1)
    return Scenes.save(path, rgb, UTM @ Affine.translation(shift_px, 0))


def mark(site, mosaic, places, status):
    with open_raster(mosaic) as raster, editing(site) as store:
        for place in places:
            tree = sightings([(Image.of(mosaic.name, raster), np.hstack([place - 15.0, place + 15.0])[None])])
            tree["status"][:], tree["stage"][:] = status, "discoloured"
            marks.add_tree(store, tree)


def lessons_of(site, folder):
    folder.mkdir()
    return make_lessons(
        read_marks(site), Card.load(starter.MODEL), validate(load_values(None, {})).teaching, folder
    )


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("survey", mosaic := fly(tmp_path / "one/a.tif"), "--out", tmp_path / "site")
    mark(tmp_path / "site", mosaic, SICK[:24], "confirmed")
    mark(tmp_path / "site", mosaic, HEALTHY[:24], "rejected")
    return tmp_path / "site"


def test_a_site_learns_keeps_its_ids_is_tracked_and_searches_the_next_flight(site, tmp_path):
    ids = set(read_register(site).having(["confirmed", "rejected"])["tree_id"])
    assert "it is now the site's model" in run("teach", site, *QUICK)
    outcome, register = json.loads((site / "model/teaching.json").read_text()), read_register(site)
    assert outcome["before"]["tree_ap"] < 0.7 < 0.9 < outcome["after"]["tree_ap"]
    assert outcome["held_out"] + outcome["learned_from"] == 48
    assert set(register.having(["confirmed", "rejected"])["tree_id"]) == ids
    assert register.record.model == str(find_version(site / "model"))
    with closing(sqlite3.connect(site / "data/09_tracking/mlflow.db")) as tracked:
        assert tracked.execute("SELECT name, status FROM runs").fetchall() == [("teach", "FINISHED")]

    # The next teaching gets so little time that it is worse, and it changes nothing.
    taught = weights_fingerprint(site / "model")
    assert "the old one stays" in run("teach", site, "--params", "teaching.steps=1,export=false")
    assert (weights_fingerprint(site / "model"), read_register(site).edition) == (taught, register.edition)

    assert "0 gone" in run(
        "survey", fly(tmp_path / "two/b.tif", 20, light=0.8), "--out", site, "--next-flight"
    )
    later = read_register(site)
    assert (later.record.model, later.record.inputs[0].source) == (register.record.model, "b.tif")
    assert len(later.having(["confirmed"]).dropna(subset="score")) == 24
    assert "of the present flight" in run(
        "survey", tmp_path / "two", "--out", site, "--next-flight", status=1
    )


def test_held_out_ground_teaches_nothing_and_a_tree_keeps_its_side_in_every_flight(site, tmp_path):
    run("survey", later := fly(tmp_path / "two/b.tif", 45, light=0.8), "--out", site, "--next-flight")
    mark(site, later, SICK, "confirmed")
    images, lessons = read_marks(site), lessons_of(site, tmp_path / "tiles")
    assert [each.image.source for each in images] == ["a.tif", "b.tif"]
    assert set(lessons.prepared.tiles["source"]) == {"a.tif", "b.tif"}
    judged = lessons.marks[lessons.marks["kind"] != "suspect"]
    assert judged.groupby("tree_id")["held_out"].nunique().max() == 1
    assert 0.15 < judged["held_out"].mean() < 0.35
    for each in judged[judged["own"]].itertuples():
        known = lessons.prepared.pixels(f"{each.tile_id}.png")
        assert known[int(each.ymin + each.ymax) // 2, int(each.xmin + each.xmax) // 2, 0] == 255 * (
            not each.held_out
        )
    assert not lessons.prepared.boxes["held_out"].any()


def test_checked_ground_counts_whole_also_on_a_photo(tmp_path):
    run("survey", photo := Scenes.photo(tmp_path / "a.png", forest([])), "--out", tmp_path / "site")
    with open_raster(photo) as raster, editing(tmp_path / "site") as store:
        image = Image.of("a.png", raster)
        marks.check_ground(store, {image.digest: shapely.box(0, 0, 256, 256)})
    (tile,) = lessons_of(tmp_path / "site", tmp_path / "tiles").prepared.tiles["known"]
    known, places = (
        cv2.imread(str(tmp_path / "tiles" / tile), 0),
        np.mgrid[60:384:65, 60:384:65].reshape(2, -1).T,
    )
    held_out, checked = is_held_out(image, places, 1), (places < 256).all(axis=1)
    assert ((known[places[:, 1], places[:, 0]] == 255) == (checked & ~held_out)).all()


def test_too_few_marks_are_refused_and_nothing_is_written(tmp_path):
    run("survey", mosaic := fly(tmp_path / "a.tif"), "--out", tmp_path / "site")
    assert "Confirm more trees first" in run("teach", tmp_path / "site", status=1)
    mark(tmp_path / "site", mosaic, SICK[:2], "confirmed")
    assert "each group needs at least 3" in run("teach", tmp_path / "site", status=1)
    assert not (tmp_path / "site/model").exists()
