import json

import numpy as np
import pytest
import rasterio.shutil
from affine import Affine
from PIL import Image, ImageOps

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.raster import open_raster
from tests.imagery.scenes import ORIGIN, forest, red_box, with_crown, write_photo, write_raster
from tests.labels.samples import (
    CLASSES,
    COCO,
    CSV,
    GEOJSON,
    TREES,
    YOLO,
    assert_trees,
    geojson,
    messages,
    polygon,
    read,
    voc,
)


def photos(folder, *names):
    for name in names:
        write_photo(folder / name, forest(200, 100))
    return folder


def staged(*stages):
    return {"a.xml": voc([(stage, 10 * i, 0, 10 * i + 9, 9) for i, stage in enumerate(stages)])}


def by_source(region, column):
    return dict(zip(region.images["source"], region.images[column], strict=True))


def test_class_lists_that_differ_in_order_are_matched_by_name(tmp_path):
    photos(tmp_path, "松材 线虫/지단.JPG", "west/지단.JPG", "west/classes.png")
    files = {
        "松材 线虫/지단.txt": YOLO,
        "松材 线虫/classes.txt": CLASSES,
        "west/지단.txt": YOLO,
        "west/classes.txt": "dead\nearly",
    }
    region = read(tmp_path, files)
    assert region.problems.empty
    assert region.boxes.query("xmin < 50").set_index("source")["stage"].to_dict() == {
        "松材 线虫/지단.JPG": "dead",
        "west/지단.JPG": "early",
    }
    assert "lists differ" in messages(read(photos(tmp_path, "north/b.jpg"), {"north/b.txt": YOLO}), "error")


def test_ids_with_no_class_list_are_their_own_names(photo):
    region = read(photo, {"a.txt": YOLO})
    assert region.stages == ["0", "1"]
    assert "No classes.txt" in messages(region, "warning")
    assert_trees(read(photo, rename={0: "early", 1: "dead"}))


def test_case_and_spaces_make_no_new_stage_while_a_typo_or_a_blank_is_named(photo):
    assert read(photo, staged("Dead", "dead ", "DEAD")).stages == ["dead"]
    errors = messages(read(photo, staged("dead", "daed", "", "Dead\\")), "error")
    assert 'a.xml: line 7: the stage "daed" looks like a typo for "dead"' in errors
    assert "a.xml: line 10: the stage is empty" in errors
    assert 'a.xml: line 13: the stage "dead\\" looks like a typo' in errors
    fixed = read(photo, rename={"daed": "daed", "": "late", "dead\\": "dead"})
    assert (fixed.stages, messages(fixed, "error")) == (["late", "dead", "daed"], "")


def test_names_that_differ_on_purpose_are_no_typos_and_stay_text(photo):
    names = [
        "=1+1",
        "class_a",
        "class_b",
        "stage i",
        "stage ii",
        "stage1",
        "stage2",
        "松材线虫中期",
        "松材线虫早期",
    ]
    region = read(photo, staged(*names, "&lt;script&gt;"))
    assert region.stages == ["<script>", *names]
    assert region.problems.empty


def test_stages_are_renamed_merged_and_ignored(photo):
    region = read(
        photo,
        staged("Red", "brown", "healthy", "grey"),
        rename={"RED": "late", "brown": "Late"},
        ignore=["Healthy", "gray"],
    )
    assert list(region.boxes["stage"]) == ["late", "late", "grey"]
    assert 'has "gray", and no label has that stage' in messages(region, "warning")
    assert read(photo, staged("healthy"), ignore=["healthy"]).images["checked"].all()


def test_the_stage_column_can_be_named(mosaic):
    features = [({"等级": level}, polygon(*box)) for level, (_, *box) in zip([4.0, 1], TREES, strict=True)]
    region = read(mosaic, {"trees.geojson": geojson(features)})
    assert region.stages == ["affected"]
    assert "If one of 等级 holds stages" in messages(region, "warning")
    assert_trees(read(mosaic, stage_column="等级", rename={4: "dead", 1: "early"}))
    assert "no column level" in messages(read(mosaic, stage_column="level"), "error")
    assert "Its trees have no stage" in messages(read(mosaic, staged("late")), "error")


def test_a_mistyped_stage_column_is_not_replaced_by_another(mosaic):
    assert "no column stat " in messages(read(mosaic, {"trees.csv": CSV}, stage_column="stat"), "error")


@pytest.mark.parametrize(
    "files",
    [
        {"a.xml": voc(size=(0, 0))},
        {"a.xml": voc(filename="C:\\Users\\李\\old\\IMG_1.jpg")},
        {"renamed.xml": voc(filename="C:\\Users\\李\\old\\A.JPG")},
    ],
)
def test_voc_with_no_size_or_a_stale_path(photo, files):
    assert_trees(read(photo, files))


def test_a_box_partly_outside_is_clipped_and_counted(photo):
    region = read(photo, {"a.xml": voc([*TREES, ("dead", 180, -5, 230, 20), ("dead", 300, 0, 320, 20)])})
    assert_trees(region, [*TREES, ("dead", 180, 0, 200, 20)])
    assert list(region.boxes["clipped"]) == [False, False, True]
    assert "1 box clipped at the image's edge: line 10" in messages(region, "warning")
    assert "line 13: outside the image" in messages(region, "warning")


def test_a_negative_an_unlabelled_image_and_an_orphan_are_never_confused(tmp_path):
    photos(tmp_path, "trees.jpg", "empty.jpg", "none.jpg", "blank_voc.jpg", "listed.jpg", "other/orphan.jpg")
    listed = COCO | {"images": [{"id": 1, "file_name": "listed.jpg"}], "annotations": []}
    files = {
        "trees.txt": YOLO,
        "empty.txt": "\n",
        "orphan.txt": YOLO,
        "blank_voc.xml": voc([]),
        "all.json": json.dumps(listed),
    }
    region = read(tmp_path, files | {"classes.txt": CLASSES})
    assert list(region.images.query("checked")["source"]) == ["blank_voc.jpg", "empty.jpg", "listed.jpg"]
    assert list(region.images.query("not labelled")["source"]) == ["none.jpg", "other/orphan.jpg"]
    assert region.problems[["file", "severity"]].to_numpy().tolist() == [["orphan.txt", "warning"]]


@pytest.mark.parametrize("orientation", [6, 8, 5])
@pytest.mark.parametrize("tool_turns_photos", [True, False])
def test_a_box_lands_on_its_crown_in_a_turned_photo(tmp_path, orientation, tool_turns_photos):
    photo = Image.open(
        write_photo(tmp_path / "a.jpg", with_crown(forest(200, 100), [20, 10, 60, 40]), orientation)
    )
    shown = ImageOps.exif_transpose(photo) if tool_turns_photos else photo
    region = read(tmp_path, {"a.xml": voc([("dead", *red_box(np.array(shown)))], shown.size)})
    with open_raster(tmp_path / "a.jpg") as raster:
        assert_trees(region, [("dead", *red_box(raster.at(None).read(0, 0, 100, 200).rgb))])


@pytest.mark.parametrize(
    ("images", "files"),
    [
        (
            ("train/images/a.jpg", "valid/images/a.jpg"),
            {"train/labels/a.txt": YOLO, "valid/labels/a.txt": YOLO},
        ),
        (("images/train/a.jpg", "images/val/a.jpg"), {"labels/train/a.txt": YOLO, "labels/val/a.txt": YOLO}),
        (
            ("train2017/a.jpg", "val2017/a.jpg"),
            dict.fromkeys(["ann/instances_train2017.json", "ann/instances_val2017.json"], json.dumps(COCO)),
        ),
        (
            ("obj/a.jpg", "obj/b.jpg"),
            {
                "obj/a.txt": YOLO,
                "obj/b.txt": YOLO,
                "train.txt": "data/obj/a.jpg\ndata/obj/b.jpg",
                "valid.txt": "data/obj/b.jpg",
            },
        ),
        (
            ("JPEGImages/a.jpg", "JPEGImages/b.jpg"),
            {
                "Annotations/a.xml": voc(),
                "Annotations/b.xml": voc(),
                "ImageSets/Main/train.txt": "a",
                "ImageSets/Main/val.txt": "b",
                "ImageSets/Main/trainval.txt": "a\nb",
            },
        ),
        (
            ("east/a.jpg", "west/a.jpg"),
            {
                "east/a.txt": YOLO,
                "west/a.txt": YOLO,
                "data.yaml": "train: ../east\nval: west\ntest: west\nnames: [early, dead]",
            },
        ),
    ],
)
def test_a_split_that_comes_with_the_data(tmp_path, images, files):
    region = read(photos(tmp_path, *images), files | {"classes.txt": CLASSES})
    assert by_source(region, "split") == dict(zip(images, ["train", "val"], strict=True))
    assert list(region.boxes["source"].value_counts()) == [2, 2]


def test_folders_that_only_sound_like_splits_are_none(tmp_path):
    assert set(read(photos(tmp_path, "valley/a.jpg", "test_flight_3/a.jpg")).images["split"]) == {""}


def test_labels_for_two_images_of_one_name_are_not_guessed(tmp_path):
    region = read(photos(tmp_path, "east/a.jpg", "west/a.jpg"), {"trees.csv": CSV})
    assert "could belong to east/a.jpg or to west/a.jpg" in messages(region, "error")
    assert set(read(tmp_path, {"trees.csv": CSV.replace("a.jpg", "D:\\west\\a.jpg")}).boxes["source"]) == {
        "west/a.jpg"
    }


def test_a_tree_given_twice_is_used_once_and_a_crown_inside_another_is_kept(photo):
    inner = ("dead", 30, 20, 45, 35)
    region = read(
        photo, {"a.csv": CSV, "a.xml": voc([("dead", 21, 11, 61, 51), ("late", 100, 40, 150, 90), inner])}
    )
    assert_trees(region, [*TREES, inner])
    assert "1 tree already in a.csv, so used once: line 4" in messages(region, "warning")
    assert "with another stage" in messages(region, "warning")


def test_map_labels_go_to_every_mosaic_that_shows_them_and_the_rest_are_reported(mosaic):
    write_raster(
        mosaic / "b.tif", forest(200, 100), transform=ORIGIN @ Affine.translation(90, 0) @ Affine.scale(2)
    )
    features = [({"stage": stage}, polygon(*box)) for stage, *box in [*TREES, ("dead", 900, 0, 940, 40)]]
    region = read(mosaic, {"trees.geojson": geojson([*features, ({"stage": "dead"}, None)])})
    assert_trees(region, [*TREES, ("early", 5, 20, 30, 45)])
    assert list(region.boxes["source"]) == ["a.tif", "a.tif", "b.tif"]
    assert "1 shape off every mosaic, not used: feature 3" in messages(region, "warning")
    assert "neither a point nor a polygon: feature 4" in messages(region, "warning")


def test_map_labels_with_no_mosaic_are_an_error(photo):
    assert "no readable image has a georeference" in messages(read(photo, {"a.geojson": GEOJSON}), "error")


@pytest.mark.parametrize(
    ("name", "area"), [("checked", 5000), ("East Labelled_Area", 5000), ("unchecked", 0)]
)
def test_checked_ground_is_a_layer_of_that_name(mosaic, name, area):
    ground = geojson([({"name": "north", "status": "done"} if area else {}, polygon(-900, -900, 50, 900))])
    region = read(mosaic, {f"{name}.geojson": ground, "checked_trees.geojson": GEOJSON})
    assert_trees(region)
    assert sum(outline.area for outline in region.checked["polygon"]) == pytest.approx(area, rel=1e-3)


def test_nothing_in_a_region_leads_out_of_it(tmp_path):
    outside = write_raster(tmp_path / "private.tif", forest(200, 100))
    folder = photos(tmp_path / "region", "a.jpg")
    rasterio.shutil.copy(outside, folder / "all.vrt", driver="VRT")
    files = {
        "b.xml": voc(filename="../private.tif"),
        "c.csv": CSV.replace("a.jpg", str(outside)),
        "train.txt": str(outside),
        "data.yaml": "names: [dead]\npath: ..\ntrain: ..",
    }
    region = read(folder, files)
    assert list(region.images["source"]) == ["a.jpg"]
    assert region.boxes.empty
    assert all(file.is_relative_to(folder) for file in region.files)
    assert "outside the region" in messages(region, "error")


def test_an_unreadable_image_stops_training_and_a_height_model_does_not(mosaic):
    write_raster(mosaic / "dsm.tif", forest()[..., :1])
    read(mosaic).raise_errors()
    with pytest.raises(UserError, match=r"has 1 error:\n  b.jpg: It is damaged"):
        read(mosaic, {"b.jpg": "", "b.xml": voc()}).raise_errors()
    with pytest.raises(UserError, match="There is no folder"):
        read(mosaic / "missing")


def test_many_boxes_are_all_kept(tmp_path):
    write_raster(tmp_path / "a.tif", np.ones((1000, 1000, 3), np.uint8))
    rows = "".join(f"{x},{y},{x + 4},{y + 4}\n" for x in range(0, 1000, 5) for y in range(0, 1000, 10))
    assert len(read(tmp_path, {"a.csv": "xmin,ymin,xmax,ymax\n" + rows}).boxes) == 20_000


@pytest.mark.parametrize(
    ("folder", "images", "trees", "faulty"),
    [
        ("huoditang", 129, {"dead-tree": 410, "sick-tree": 60}, []),
        ("stand", 1, {"discoloured": 287}, []),
        ("files/naip", 1, {"affected": 119}, []),
        ("files/deepforest", 3, {"tree": 62, "dead": 28, "alive": 9}, []),
        ("files/labelme", 2, {"person": 6}, []),
        ("files/neon", 2, {"tree": 15, "tree\\": 5, "": 5}, ["HARV_042.xml", "TEAK_047.xml"]),
        (
            "files/datumaro/cvat_dataset",
            8,
            {"label1": 7, "label2": 12, "": 1},
            ["for_images/export_task/train.xml"],
        ),
    ],
)
def test_real_regions(shared, folder, images, trees, faulty):
    region = read(shared / folder)
    assert len(region.images) == images
    assert region.boxes["stage"].value_counts().to_dict() == trees
    assert list(region.problems.query("severity == 'error'")["file"]) == faulty


def test_real_roboflow_exports_agree(shared):
    coco, *others = (
        read(shared / "files/datumaro/roboflow_dataset" / kind) for kind in ("coco", "voc", "yolo")
    )
    assert "a crowd is not one crown" in messages(coco, "warning")  # only COCO can say so, of the last label
    for region in others:
        assert_trees(coco, region.boxes[["stage", *XYXY]].to_numpy().tolist()[:-1])
        assert list(region.images["split"]) == ["train", "train", "val"]
