"""What particular tools and trades do in a label file."""

import json

import geopandas as gpd
import pytest
import shapely

from tests.labels.samples import COCO, TREES, assert_trees, messages, on_map, polygon, read, ring

STAGES = [stage for stage, *_ in TREES]


def test_a_turned_coco_box_is_turned(photo):
    turned = [[30, 20, 20, 20], [100, 40, 50, 50]]
    notes = [
        note | {"bbox": box, "attributes": {"rotation": 45}}
        for note, box in zip(COCO["annotations"], turned, strict=True)
    ]
    boxes = read(photo, {"c.json": json.dumps(COCO | {"annotations": notes})}).boxes
    assert list(boxes["xmax"] - boxes["xmin"]) == pytest.approx([28.28, 70.71], abs=0.01)


def test_labelme_polygons_of_one_group_are_one_crown(photo):
    shapes = [
        {
            "label": stage,
            "shape_type": "polygon",
            "group_id": group,
            "points": [[x, y0], [x + 5, y0], [x + 5, y1]],
        }
        for group, (stage, x0, y0, x1, y1) in enumerate(TREES)
        for x in (x0, x1 - 5)
    ]
    assert_trees(read(photo, {"a.json": json.dumps({"shapes": shapes, "imagePath": "a.jpg"})}))


def test_label_studio_gives_percentages_and_renames_its_uploads(photo):
    values = [
        {"x": x0 / 2, "y": y0, "width": (x1 - x0) / 2, "height": y1 - y0, "rectanglelabels": [stage]}
        for stage, x0, y0, x1, y1 in TREES
    ]
    size = {"original_width": 200, "original_height": 100}
    marks = [{"type": "rectanglelabels", "value": value, **size} for value in values]
    task = {"annotations": [{"result": marks}], "data": {"image": "/data/upload/1/0c1d2e3f-a.jpg"}}
    assert_trees(read(photo, {"project.json": json.dumps([task])}))


@pytest.mark.filterwarnings("ignore:'crs' was not provided")
def test_qgis_draws_over_a_photo_with_negative_y(photo):
    shapes = [shapely.box(x0, -y1, x1, -y0) for _, x0, y0, x1, y1 in TREES]
    gpd.GeoDataFrame({"label": STAGES}, geometry=shapes).to_file(photo / "a.shp")
    assert_trees(read(photo))


def test_a_surveyors_x_is_the_northing(mosaic):
    x, y = on_map(40, 30, "EPSG:32649")
    region = read(mosaic, {"t.csv": f"X,Y,stage\n{y},{x},dead\n"})
    assert (region.boxes["xmin"] + region.boxes["xmax"]).tolist() == pytest.approx([80], abs=0.1)
    assert "northing" in messages(region, "warning")


def test_a_crown_may_be_a_collection_of_shapes(mosaic):
    features = [
        {
            "type": "Feature",
            "properties": {"stage": stage},
            "geometry": {"type": "GeometryCollection", "geometries": [polygon(*box)]},
        }
        for stage, *box in TREES
    ]
    assert_trees(
        read(mosaic, {"t.geojson": json.dumps({"type": "FeatureCollection", "features": features})}),
        tolerance=0.5,
    )


def test_text_that_is_not_utf8_matters_only_where_it_is_used(mosaic):
    shapes = [shapely.Polygon(ring(*box)) for _, *box in TREES]
    table = gpd.GeoDataFrame(
        {"stage": STAGES, "town": "青山镇", "kind": ["枯死", "早期"]}, geometry=shapes, crs=4326
    )
    table.to_file(mosaic / "t.shp", encoding="GBK")
    (mosaic / "t.cpg").unlink()
    assert_trees(read(mosaic), tolerance=0.5)
    assert "labels.encoding" in messages(read(mosaic, stage_column="kind"), "error")
    assert len(set(read(mosaic, stage_column="kind", encoding="gbk").boxes["stage"]) - {"枯死", "早期"}) == 0


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"classes.txt": "early\n\ndead\n", "a.txt": "2 0.2 0.3 0.2 0.4"}, "empty line"),
        ({"data.yaml": "names: [dead]\nkpt_shape: [1, 2]", "a.txt": "0 0.2 0.3 0.2 0.4 0.2 0.3"}, None),
    ],
)
def test_yolo_files_are_right_or_refused_with_the_cause(photo, files, cause):
    region = read(photo, files)
    if cause:
        assert cause in messages(region, "error")
    else:
        assert_trees(region, TREES[:1])
