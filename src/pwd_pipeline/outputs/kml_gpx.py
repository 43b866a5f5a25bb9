"""KML and GPX as text. GDAL's KML driver cannot colour a point by its stage."""

import re
from collections.abc import Iterator, Mapping
from xml.sax.saxutils import escape, quoteattr

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.language import _
from pwd_pipeline.words import STATUS_NAMES, stage_name

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_KML_START = _DECLARATION + '<kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>{}</name>\n'
_KML_END = "</Document></kml>\n"
_GPX_START = (
    _DECLARATION + '<gpx version="1.1" creator="pwd-pipeline" xmlns="http://www.topografix.com/GPX/1/1">\n'
)
_PLACEMARK = (
    "<Placemark><name>{}</name><description>{}</description><styleUrl>#s{}</styleUrl>"
    "<ExtendedData>{}</ExtendedData>{}</Placemark>\n"
)
_POINT = "<Point><coordinates>{:.8f},{:.8f}</coordinates></Point>"
# A receiver shows `cmt`, and a desktop program `desc`.
_WAYPOINT = (
    '<wpt lon="{0:.8f}" lat="{1:.8f}"><name>{2}</name><cmt>{3}</cmt><desc>{3}</desc><type>{4}</type></wpt>\n'
)
_STOP = '<rtept lon="{:.8f}" lat="{:.8f}"><name>{}</name></rtept>'
# The most that a handheld receiver takes in one route.
_MOST_STOPS = 250
_AREA_STYLE = (
    '<Style id="s0"><LineStyle><color>ff1c9fff</color><width>2</width></LineStyle>'
    "<PolyStyle><color>331c9fff</color></PolyStyle></Style>\n"
)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def trees_kml(title: str, trees: pd.DataFrame, colours: Mapping[str, str]) -> Iterator[str]:
    """A tree's name is its id alone, which a small screen shows whole."""
    trees, system = _as_drawn(trees)
    yield _KML_START.format(_escaped(title + system))
    for number, rgb in enumerate(colours.values()):
        abgr = f"ff{rgb[5:7]}{rgb[3:5]}{rgb[1:3]}"
        yield f'<Style id="s{number}"><IconStyle><color>{abgr}</color></IconStyle></Style>\n'
    names, about = _text(trees["tree_id"]), _about(trees) + system
    styles = pd.Index(list(colours)).get_indexer(trees["stage"])
    data = _data(trees.filter(["no", "stage", "status", "score", "crown_m", "source", "compartment"]))
    points = map(_POINT.format, trees["lon"].tolist(), trees["lat"].tolist())
    yield from map(_PLACEMARK.format, names.tolist(), about.tolist(), styles.tolist(), data, points)
    yield _KML_END


def areas_kml(title: str, table: pd.DataFrame, shapes: np.ndarray) -> Iterator[str]:
    """Each area is named by the table's first column."""
    yield _KML_START.format(_escaped(title)) + _AREA_STYLE
    for name, data, shape in zip(_text(table.iloc[:, 0]), _data(table), shapes, strict=True):
        polygons = "".join(map(_polygon, shapely.get_parts(shapely.orient_polygons(shape))))
        yield _PLACEMARK.format(name, "", 0, data, f"<MultiGeometry>{polygons}</MultiGeometry>")
    yield _KML_END


def trees_gpx(trees: pd.DataFrame) -> Iterator[str]:
    """A receiver sorts waypoints by name or distance, so the walking order is also there as routes."""
    trees, system = _as_drawn(trees)
    places = [trees["lon"].tolist(), trees["lat"].tolist(), _text(trees["tree_id"]).tolist()]
    yield _GPX_START
    yield from map(
        _WAYPOINT.format, *places, (_about(trees) + system).tolist(), _text(trees["stage"]).tolist()
    )
    stops, numbers = np.array(list(map(_STOP.format, *places)), object), trees["no"].to_numpy()
    for name, rows in trees.groupby(
        trees.get("compartment", np.full(len(trees), "")), sort=False
    ).indices.items():
        for own in np.array_split(rows, -(-len(rows) // _MOST_STOPS)):
            title = _escaped(f"{numbers[own[0]]}-{numbers[own[-1]]} {name}".strip() + system)
            yield f"<rte><name>{title}</name>{''.join(stops[own])}</rte>\n"
    yield "</gpx>\n"


def _as_drawn(trees: pd.DataFrame) -> tuple[pd.DataFrame, str]:
    """The trees in GCJ-02 where they have it, with the words that say so."""
    if "lon_gcj02" not in trees:
        return trees, ""
    warning = _("GCJ-02, not for GPS")
    return trees.assign(lon=trees["lon_gcj02"], lat=trees["lat_gcj02"]), f" ({warning})"


def _about(trees: pd.DataFrame) -> pd.Series:
    stages = trees["stage"].map({stage: stage_name(stage) for stage in trees["stage"].unique()})
    statuses = trees["status"].map({status: _(name) for status, name in STATUS_NAMES.items()})
    where = _text(trees["compartment"]) + ": " if "compartment" in trees else ""
    return "#" + _text(trees["no"]) + " " + where + _text(stages) + ", " + _text(statuses)


def _escaped(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))


def _text(column: pd.Series) -> pd.Series:
    codes, values = pd.factorize(column)
    texts = np.array([*(_escaped(str(value)) for value in values.tolist()), ""], object)
    return pd.Series(texts[codes], column.index, object)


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
