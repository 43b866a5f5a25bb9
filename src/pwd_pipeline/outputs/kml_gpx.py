"""KML and GPX as text. GDAL's KML driver cannot colour a point by its stage."""

import re
from collections.abc import Iterator, Mapping
from xml.sax.saxutils import escape, quoteattr

import numpy as np
import pandas as pd
import shapely

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_KML_START = _DECLARATION + '<kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>{}</name>\n'
_KML_END = "</Document></kml>\n"
_GPX_START = (
    _DECLARATION + '<gpx version="1.1" creator="pwd-pipeline" xmlns="http://www.topografix.com/GPX/1/1">\n'
)
_PLACEMARK = (
    "<Placemark><name>{}</name><styleUrl>#s{}</styleUrl><ExtendedData>{}</ExtendedData>{}</Placemark>\n"
)
_POINT = "<Point><coordinates>{:.8f},{:.8f}</coordinates></Point>"
_WAYPOINT = '<wpt lon="{:.8f}" lat="{:.8f}"><name>{}</name><desc>{}</desc><type>{}</type></wpt>\n'
_AREA_STYLE = (
    '<Style id="s0"><LineStyle><color>ff1c9fff</color><width>2</width></LineStyle>'
    "<PolyStyle><color>331c9fff</color></PolyStyle></Style>\n"
)
_FROM_CAMERA = " (camera's position)"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def trees_kml(title: str, trees: pd.DataFrame, colours: Mapping[str, str]) -> Iterator[str]:
    yield _KML_START.format(_escaped(title))
    for number, rgb in enumerate(colours.values()):
        abgr = f"ff{rgb[5:7]}{rgb[3:5]}{rgb[1:3]}"
        yield f'<Style id="s{number}"><IconStyle><color>{abgr}</color></IconStyle></Style>\n'
    names = _text(trees["tree_id"]) + _camera_note(trees)
    styles = pd.Index(list(colours)).get_indexer(trees["stage"])
    data = _data(trees.filter(["stage", "status", "score", "crown_m", "source", "compartment"]))
    points = map(_POINT.format, trees["lon"].tolist(), trees["lat"].tolist())
    yield from map(_PLACEMARK.format, names.tolist(), styles.tolist(), data, points)
    yield _KML_END


def areas_kml(title: str, table: pd.DataFrame, shapes: np.ndarray) -> Iterator[str]:
    """Each area is named by the table's first column."""
    yield _KML_START.format(_escaped(title)) + _AREA_STYLE
    for name, data, shape in zip(_text(table.iloc[:, 0]), _data(table), shapes, strict=True):
        polygons = "".join(map(_polygon, shapely.get_parts(shapely.orient_polygons(shape))))
        yield _PLACEMARK.format(name, 0, data, f"<MultiGeometry>{polygons}</MultiGeometry>")
    yield _KML_END


def trees_gpx(trees: pd.DataFrame) -> Iterator[str]:
    stages = _text(trees["stage"])
    about = stages + ", " + _text(trees["status"]) + _camera_note(trees)
    if "compartment" in trees:
        about = _text(trees["compartment"]) + ": " + about
    columns = trees["lon"], trees["lat"], _text(trees["tree_id"]), about, stages
    yield _GPX_START
    yield from map(_WAYPOINT.format, *(column.tolist() for column in columns))
    yield "</gpx>\n"


def _escaped(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))


def _text(column: pd.Series) -> pd.Series:
    codes, values = pd.factorize(column)
    texts = np.array([*(_escaped(str(value)) for value in values.tolist()), ""], object)
    return pd.Series(texts[codes], column.index, object)


def _camera_note(trees: pd.DataFrame) -> pd.Series:
    return pd.Series(np.where(trees["position"] == "camera", _FROM_CAMERA, ""), trees.index, object)


def _data(table: pd.DataFrame) -> Iterator[str]:
    starts = {name: f"<Data name={quoteattr(_NOT_XML.sub(' ', name))}><value>" for name in table}
    cells = ((start + _text(table[name]) + "</value></Data>").tolist() for name, start in starts.items())
    return map("".join, zip(*cells, strict=True))


def _polygon(polygon: shapely.Polygon) -> str:
    sides = ["outerBoundaryIs", *["innerBoundaryIs"] * len(polygon.interiors)]
    rings = []
    for side, ring in zip(sides, shapely.get_rings(polygon), strict=True):
        points = " ".join(f"{lon:.8f},{lat:.8f}" for lon, lat in shapely.get_coordinates(ring).tolist())
        rings.append(f"<{side}><LinearRing><coordinates>{points}</coordinates></LinearRing></{side}>")
    return f"<Polygon>{''.join(rings)}</Polygon>"
