import contextlib
import io
import json
import random
import re
import sqlite3
import zipfile

import geopandas as gpd
import pandas as pd
import pyogrio
import pytest
import shapely

from tests.imagery.loopback import watched_address
from tests.imagery.scenes import UTM
from tests.labels.samples import (
    CLASSES,
    COCO,
    CSV,
    FORMATS,
    GEOJSON,
    KML,
    TREES,
    YOLO,
    assert_trees,
    geojson,
    messages,
    on_map,
    polygon,
    read,
    ring,
    voc,
)

POINTS = [("dead", 20, 10, 60, 50), ("early", 105, 45, 145, 85)]


def write_layer(path, crs=UTM, stages=("dead", "early"), **options):
    outlines = [shapely.Polygon(ring(*box, crs or UTM)) for _, *box in TREES]
    gpd.GeoDataFrame({"stage": stages}, geometry=outlines, crs=crs).to_file(path, **options)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


@pytest.mark.parametrize("windows", [False, True])
@pytest.mark.parametrize("files", FORMATS.values(), ids=FORMATS)
def test_every_format_gives_the_same_boxes(mosaic, files, windows):
    if windows:
        files = {
            name.upper(): "\ufeff" + f"\n{text}\n\n".replace("\n", "\r\n") for name, text in files.items()
        }
    region = read(mosaic, files)
    assert_trees(region)
    assert region.stages == ["early", "dead"]
    assert region.problems.empty
    assert mosaic / next(iter(files)) in region.files


@pytest.mark.parametrize("name", ["trees.gpkg", "松材 线虫/trees.shp", "trees.geojson"])
@pytest.mark.parametrize("crs", [UTM, "EPSG:4326", "EPSG:3857", "EPSG:4546"])
def test_map_layers_in_any_crs_give_the_same_boxes(mosaic, name, crs):
    (mosaic / name).parent.mkdir(exist_ok=True)
    write_layer(mosaic / name, crs)
    region = read(mosaic)
    assert_trees(region)
    assert {*region.files} == {file for file in mosaic.rglob("*") if file.is_file()}


def test_kmz_and_excel(mosaic):
    assert_trees(read(mosaic, {"trees.kmz": zipped({"doc.kml": KML})}))
    (mosaic / "trees.kmz").unlink()
    rows = [["Survey of June"] + [None] * 5, *(line.split(",") for line in CSV.splitlines())]
    pyogrio.write_dataframe(pd.DataFrame(rows, columns=list("abcdef")), mosaic / "trees.xlsx")
    assert_trees(read(mosaic))


def test_a_shapefile_with_parts_missing(mosaic):
    write_layer(mosaic / "trees.shp", stages=["枯死", "早期"])
    for suffix in (".prj", ".cpg"):
        (mosaic / "trees").with_suffix(suffix).unlink()
    assert_trees(read(mosaic, rename={"枯死": "dead", "早期": "early"}))
    (mosaic / "trees.dbf").unlink()
    assert "trees.dbf is missing" in messages(read(mosaic), "error")


def test_a_shapefile_in_another_encoding_is_read_only_if_it_names_it(mosaic):
    write_layer(mosaic / "trees.shp", stages=["枯死", "早期"], encoding="gbk")
    assert read(mosaic).stages == ["早期", "枯死"]
    (mosaic / "trees.cpg").unlink()
    assert "trees.shp: The stages: its text is not UTF-8" in messages(read(mosaic), "error")


@pytest.mark.parametrize(
    "text",
    [
        "Plot 7, June\n\nImage;X min;Y min;X max;Y max;Label;\n"
        "A.JPG;20,0;10;60;50;Dead;\n;;;;;;\na.jpg;100;40;150;90;EARLY;",
        "image,xmin,ymin,xmax,ymax,stage\n-,px,px,px,px,\na.jpg,20,10,60,50,dead\u200b\n"
        "a.jpg,100,40,150,90,early\nTotal,120,50,210,140,",
        "sep=\t\nfilename\twidth\theight\tclass\txmin\tymin\txmax\tymax\n"
        "a.jpg\t200\t100\tdead\t20\t10\t60\t50\na.jpg\t200\t100\tearly\t100\t40\t150\t90",
        "source, stage, xmin_px, ymin_px, xmax_px, ymax_px\n"
        '"D:\\old\\a.jpg", "dead", 20, 10, 60, 50\na, early, 1e2, 40, 150, 90',
    ],
)
def test_a_table_as_people_save_it(photo, text):
    assert_trees(read(photo, {"trees.csv": text}))


@pytest.mark.parametrize(
    "text",
    [
        "1 0.2 0.3 0.2 0.4 0.93\n\n0 0.625 0.65 0.25 0.5 0.51",
        "1\t0,2\t0,3\t0,2\t0,4\n0 0,625 0,65 0,25 0,5 ",
        "# by hand\n1.0,0.2,0.3,0.2,0.4\r0, 0.625, 0.65, 0.25, 5e-1",
    ],
)
def test_yolo_text_as_people_save_it(photo, text):
    assert_trees(read(photo, {"a.txt": text, "classes.txt": CLASSES}))


def sexagesimal(degrees):
    return f"{int(degrees)}°{int(degrees % 1 * 60)}'{degrees * 3600 % 60:.5f}”"


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [
        ("crew.csv", "Latitude,Longitude", lambda x, y: "{1},{0}".format(*on_map(x, y))),
        ("crew.csv", "经度,纬度", lambda x, y: "{}E,N {}".format(*map(sexagesimal, on_map(x, y)))),
        ("crew.txt", "Easting (m),Northing (m)", lambda x, y: "{},{}".format(*on_map(x, y, UTM))),
        ("crew.csv", "x,y", lambda x, y: '"{:,.2f}","{:,.2f}"'.format(*on_map(x, y, UTM))),
        ("a.csv", "X,Y", lambda x, y: "{},{}".format(*on_map(x, y))),
        ("a.csv", "x,y", lambda x, y: f"{x},{y}"),
    ],
)
def test_points_become_boxes_of_the_stated_crown_size(mosaic, name, header, row):
    text = f"{header},stage\n{row(40, 30)},dead\n{row(125, 65)},early\n"
    region = read(mosaic, {name: text})
    assert_trees(region, POINTS, tolerance=0.02)
    assert region.boxes["point"].all()
    assert read(mosaic, point_crown_m=2).boxes["xmin"][0] == pytest.approx(30, abs=0.02)


@pytest.mark.parametrize("row", ["500.004,00;3.699.997,00", "500 004,0;3 699 997", "500'004.00;3,699,997"])
def test_thousands_are_read_where_they_cannot_be_decimals(mosaic, row):
    region = read(mosaic, {"crew.csv": f"x;y\n{row}"})
    assert_trees(region, [("affected", 20, 10, 60, 50)], tolerance=0.02)


def test_a_table_with_no_stage_column_lists_those_that_could_be_one(photo):
    region = read(photo, {"a.csv": "x,y,colour\n50,50,red"})
    assert "If one of colour holds stages" in messages(region, "warning")


def test_eastings_in_another_system_need_the_parameter(mosaic):
    text = "x,y\n{},{}\n".format(*on_map(40, 30, "EPSG:3857"))
    assert "set labels.crs" in messages(read(mosaic, {"crew.csv": text}), "error")
    assert_trees(read(mosaic, crs="EPSG:3857"), [("affected", 20, 10, 60, 50)], tolerance=0.02)


def test_a_point_near_the_edge_stays_the_centre_of_its_box(photo):
    assert_trees(read(photo, {"a.csv": "x,y\n5,50\n-9,50\n"}), [("affected", 0, 30, 10, 70)])


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"a.txt": YOLO + "2 .5 .5 .1 .1", "classes.txt": CLASSES},
            "a.txt: line 3: class 2 is not in the list",
        ),
        ({"a.txt": "0 .5 .5 .1"}, "a.txt: line 1: .* is not `id x y width height`"),
        ({"a.txt": "0 .5 .5 .1 nan"}, 'line 1: "nan" stands where a number'),
        ({"a.txt": "0 20 10 60 50"}, "look like pixels"),
        ({"a.txt": YOLO.encode("utf-16")}, "a.txt: line 1: its text is not UTF-8"),
        ({"classes.txt": "early\n枯死".encode("gbk")}, "classes.txt: line 2: its text is not UTF-8"),
        ({"classes.txt": CLASSES, "data.yaml": "names: [dead, early]"}, "gives other names"),
        ({"data.yaml": "names: [dead, early"}, "data.yaml: It is not valid YAML"),
        ({"a.xml": ""}, "a.xml: It is not whole XML"),
        ({"a.xml": voc()[:-20]}, "a.xml: It is not whole XML"),
        ({"a.xml": voc(size=(400, 200))}, "drawn on an image of 400 x 200 px"),
        ({"a.json": json.dumps(COCO | {"categories": []})}, "annotation 1: no category has the id"),
        ({"a.json": json.dumps(COCO | {"images": COCO["images"] * 2})}, "Two of its images have the same id"),
        ({"a.csv": CSV.replace("150", '"1,500"')}, "line 3: .* could be thousands or decimals"),
        ({"a.csv": CSV.replace(",90", ",")}, "line 3: a missing value"),
        ({"a.csv": CSV.replace("ymax", "other")}, "line 1: a column is missing"),
        ({"a.csv": CSV.replace("a.jpg,100", ",100")}, "line 3: the image's name is missing"),
        ({"a.csv": "image,x,y,w,h\na.jpg,1,2,3,4"}, "centre or its corner"),
        (
            {"a.csv": "lat,lon,stage\n{},{},dead".format(*on_map(9, 9))},
            "None of its 1 shape lies on a mosaic",
        ),
        ({"a.gpkg": "not a database"}, "a.gpkg: It is damaged"),
    ],
)
def test_a_faulty_file_gets_a_message_with_its_place(mosaic, files, message):
    region = read(mosaic, files)
    assert re.search(message, messages(region, "error"))
    assert not region.images["checked"].any()


def test_other_files_in_the_folder_are_not_taken_for_trees(mosaic):
    others = {
        "README.txt": "Flown in June.",
        "notes.txt": "Windy.",
        "a.tif.aux.xml": "<PAMDataset/>",
        "metadata.xml": '<?xml version="1.0" encoding="GBK"?><产品/>'.encode("gbk"),
        "pos.csv": "photo,lon,lat,altitude\nDJI_1.JPG,{},{},900".format(*on_map(9, 9)),
        "costs.csv": "item,yuan\nbattery,900",
        "compartments.geojson": geojson([({"id": 1}, polygon(-500, -500, 900, 900))]),
        "out/survey.json": "{}",
        "out/trees.csv": CSV.replace("20,10", "1,1"),
    }
    region = read(mosaic, others | {"trees.csv": CSV})
    assert_trees(region)
    assert set(region.problems["file"]) == {"metadata.xml", "pos.csv", "costs.csv", "compartments.geojson"}


def damaged(content, chance):
    place = chance.randrange(len(content))
    words = re.split(rb"([\s,:<>\[\]{}\"]+)", content)
    words[chance.randrange(len(words))] = chance.choice(
        [b"", b"null", b"-1", b"1e999", b"1e300", b"[]", b"{}", b"nan"]
    )
    changed = content[:place] + bytes([chance.randrange(256)]) + content[place + 1 :]
    return chance.choice(
        [content[:place], content[:place] + content[place + 9 :], changed, *[b"".join(words)] * 3]
    )


@pytest.mark.parametrize("kind", [*FORMATS, "gpkg", "shp", "kmz"])
def test_a_damaged_file_never_gives_a_traceback_or_a_bad_box(mosaic, kind):
    if kind in ("gpkg", "shp"):
        write_layer(mosaic / f"trees.{kind}")
    read(mosaic, FORMATS.get(kind) or ({"trees.kmz": zipped({"doc.kml": KML})} if kind == "kmz" else {}))
    files = {path: path.read_bytes() for path in sorted(mosaic.rglob("*.*")) if path.suffix != ".tif"}
    chance = random.Random(kind)
    for _ in range(8):
        path = chance.choice(list(files))
        path.write_bytes(damaged(files[path], chance))
        boxes = read(mosaic).boxes
        assert len(boxes.query("0 <= xmin < xmax <= 200 and 0 <= ymin < ymax <= 100")) == len(boxes)
        path.write_bytes(files[path])


LAUGHS = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(9))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.xml",
            f'<!DOCTYPE annotation [<!ENTITY e0 "x">{LAUGHS}]><annotation>&e9;</annotation>',
            "entities",
        ),
        ("a.xml", "<annotation>" + "<a>" * 100_000, "nested more than 64"),
        ("a.xml", "<annotation>" + "<a/>" * 2_000_000, "2,000,000 XML elements"),
        ("a.csv", "x,y\n" + "1,2\n" * 600_000, "500,000 labels"),
        ("a.csv", "," * 11_000_000, "10,000,000 cells"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", "[" * 5_000_000, "lists and objects"),
        ("data.yaml", "names: " + "[" * 600, "more than 200 lists"),
        ("data.yaml", "a: &a [x, x]\nb: &b [*a, *a]\nnames: [*b, *b]", "not a list of stages"),
        ("a.kmz", zipped({"doc.kml": bytes(65_000_000)}), "the limit is 64 MB"),
        ("a.csv", "x,y," + "c," * 600 + "\n1,2", "500 columns"),
        ("a.csv", "x,y,stage\n" + "".join(f"{i},5,s{i}\n" for i in range(150)), "100 stages"),
    ],
    ids=range(12),
)
def test_input_past_a_limit_is_refused(photo, name, content, message):
    assert message in messages(read(photo, {name: content}), "error")


def test_too_large_a_file_or_too_many_labels_are_refused(photo, monkeypatch):
    with (photo / "a.json").open("wb") as file:
        file.truncate(257_000_000)
    assert "the limit is 256 MB" in messages(read(photo), "error")
    monkeypatch.setattr("pwd_pipeline.labels.placing.MAX_LABELS_AN_IMAGE", 3)
    assert "a.jpg has more than 3 labels" in messages(read(photo, {"a.txt": YOLO * 2}), "error")
    monkeypatch.setattr("pwd_pipeline.labels.records.MAX_LABELS_A_FILE", 3)
    assert "It has more than 3 labels" in messages(read(photo), "error")


def test_no_label_file_makes_us_fetch_an_address(mosaic):
    with watched_address() as address:
        layer = f"<OGRVRTLayer name='a'><SrcDataSource>{address}</SrcDataSource></OGRVRTLayer>"
        files = {
            "entity.xml": f'<!DOCTYPE a [<!ENTITY a SYSTEM "{address}">]><annotation>&a;</annotation>',
            "dtd.xml": f'<!DOCTYPE annotation SYSTEM "{address}"><annotation/>',
            "link.kml": f"<kml><NetworkLink><Link><href>{address}</href></Link></NetworkLink></kml>",
            "link.geojson": json.dumps(
                json.loads(GEOJSON) | {"crs": {"type": "link", "properties": {"href": address}}}
            ),
            "name.geojson": json.dumps(
                json.loads(GEOJSON) | {"crs": {"type": "name", "properties": {"name": address}}}
            ),
            "coco.json": json.dumps(COCO).replace("a.jpg", address.replace("a.tif", "b.tif")),
            "data.yaml": f"names: [dead]\ntrain: {address}\ndownload: {address}",
            **dict.fromkeys(
                ["fake.gpkg", "fake.shp", "fake.xlsx"], f"<OGRVRTDataSource>{layer}</OGRVRTDataSource>"
            ),
        }
        errors = {line.partition(":")[0] for line in messages(read(mosaic, files), "error").splitlines()}
    assert errors == {"entity.xml", "name.geojson", "fake.gpkg", "fake.shp", "fake.xlsx"}


def test_a_geopackage_with_a_stored_query_is_refused(mosaic):
    write_layer(mosaic / "trees.gpkg")
    with contextlib.closing(sqlite3.connect(mosaic / "trees.gpkg")) as database:
        database.execute(
            "CREATE VIEW endless AS WITH n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n"
        )
    assert "endless in it is a stored query" in messages(read(mosaic), "error")
