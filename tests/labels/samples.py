"""The same two trees, on a 200 x 100 image named `a`, in every format."""

import json

import numpy as np
import pyproj
import pytest

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.labels.region import LabelSettings, read_region
from tests.imagery.scenes import ORIGIN, UTM

TREES = [("dead", 20, 10, 60, 50), ("early", 100, 40, 150, 90)]


def on_map(x, y, crs="EPSG:4326"):
    return pyproj.Transformer.from_crs(UTM, crs, always_xy=True).transform(*(ORIGIN @ (x, y)))


def ring(x0, y0, x1, y1, crs="EPSG:4326"):
    return [on_map(x, y, crs) for x, y in ((x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0))]


def voc(trees=TREES, size=(200, 100), filename="a.jpg"):
    objects = "".join(
        f"<object>\n<name>{stage}</name>\n<bndbox><xmin>{x0}</xmin><ymin>{y0}</ymin><xmax>{x1}</xmax>"
        f"<ymax>{y1}</ymax></bndbox></object>\n"
        for stage, x0, y0, x1, y1 in trees
    )
    return (
        f'<?xml version="1.0" encoding="utf-8"?>\n<annotation><filename>{filename}</filename>'
        f"<size><width>{size[0]}</width><height>{size[1]}</height></size>\n{objects}</annotation>"
    )


def geojson(features, **more):
    features = [{"type": "Feature", "properties": given, "geometry": shape} for given, shape in features]
    return json.dumps({"type": "FeatureCollection", "features": features, **more})


def polygon(*xyxy, crs="EPSG:4326"):
    return {"type": "Polygon", "coordinates": [ring(*xyxy, crs)]}


YOLO = "1 0.2 0.3 0.2 0.4\n0 0.625 0.65 0.25 0.5\n"
CLASSES = "early\ndead\n"
CSV = "image,xmin,ymin,xmax,ymax,stage\na.jpg,20,10,60,50,dead\na.jpg,100,40,150,90,early\n"
COCO = {
    "images": [{"id": 7, "file_name": "a.jpg", "width": 200, "height": 100}],
    "categories": [{"id": 0, "name": "unused"}, {"id": 3, "name": "dead"}, {"id": 1, "name": "early"}],
    "annotations": [
        {"image_id": 7, "category_id": 3, "bbox": [20, 10, 40, 40]},
        {"image_id": 7, "category_id": 1, "segmentation": [[100, 40, 150, 60, 120, 90]]},
    ],
}
LABELME = {
    "imagePath": "..\\old\\a.jpg",
    "shapes": [
        {"label": "dead", "shape_type": "rectangle", "points": [[60, 50], [20, 10]]},
        {"label": "early", "shape_type": "circle", "points": [[125, 65], [140, 85]]},
    ],
}
CREATEML = [
    {"label": "dead", "coordinates": {"x": 40, "y": 30, "width": 40, "height": 40}},
    {"label": "early", "coordinates": {"x": 125, "y": 65, "width": 50, "height": 50}},
]
CVAT = """<annotations><image name="a.jpg" width="200" height="100">
<box label="dead" xtl="20" ytl="10" xbr="60" ybr="50" rotation="90"/><tag label="sunny"/>
<ellipse label="early" cx="125" cy="65" rx="25" ry="25"/></image></annotations>"""
KML = (
    '<kml xmlns="http://www.opengis.net/kml/2.2"><Document><Folder>'
    + "".join(
        f"<Placemark><name>{stage}</name><Polygon><outerBoundaryIs><LinearRing><coordinates>"
        + " ".join(f"{x},{y},0" for x, y in ring(*box))
        + "</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark>"
        for stage, *box in TREES
    )
    + "</Folder></Document></kml>"
)
GEOJSON = geojson([({"Class": stage}, polygon(*box)) for stage, *box in TREES])
WKT = "WKT,stage\n" + "".join(
    f'"POLYGON (({", ".join(f"{x} {y}" for x, y in ring(*box, UTM))}))",{stage}\n' for stage, *box in TREES
)

# The first file of each holds the labels.
FORMATS = {
    "LabelImg text": {"a.txt": YOLO, "classes.txt": CLASSES},
    "Ultralytics": {"labels/a.txt": YOLO, "data.yaml": "names:\n  0: early\n  1: dead\n"},
    "Darknet": {"a.txt": YOLO, "cfg/obj.names": CLASSES, "obj.data": "classes = 2"},
    "outlines": {"a.txt": "1 .1 .1 .3 .1 .2 .5\n0 .5 .4 .75 .4 .75 .9 .5 .9", "_darknet.labels": CLASSES},
    "Keras": {"_annotations.txt": "a.jpg 20,10,60,50,1 100,40,150,90,0", "_classes.txt": CLASSES},
    "VOC": {"Annotations/a.xml": voc()},
    "COCO": {"annotations/all.json": json.dumps(COCO)},
    "LabelMe": {"a.json": json.dumps(LABELME)},
    "CreateML": {"a.json": json.dumps([{"image": "a.jpg", "annotations": CREATEML}])},
    "CVAT": {"annotations.xml": CVAT},
    "CSV": {"trees.csv": CSV},
    "WKT": {"trees.csv": WKT},
    "GeoJSON": {"trees.geojson": GEOJSON},
    "KML": {"trees.kml": KML},
}


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def read(folder, files=None, **settings):
    put(folder, files or {})
    return read_region(folder, LabelSettings.default(**settings))


def assert_trees(region, trees=TREES, tolerance=0.01):
    assert not messages(region, "error")
    assert list(region.boxes["stage"]) == [stage for stage, *_ in trees]
    assert region.boxes[XYXY].to_numpy() == pytest.approx(np.array([box for _, *box in trees]), abs=tolerance)


def messages(region, severity):
    rows = region.problems[region.problems["severity"] == severity]
    return "\n".join(f"{row.file}: {row.message}" for row in rows.itertuples())
