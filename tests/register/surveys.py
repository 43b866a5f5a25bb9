"""Small surveys written by hand, with places given in metres east and north of one corner."""

from contextlib import suppress

import geopandas as gpd
import numpy as np
import shapely
from click.testing import CliRunner
from pyproj import Transformer

from pwd_pipeline.commands import main
from pwd_pipeline.errors import UserError
from pwd_pipeline.register import marks
from pwd_pipeline.register.folder import editing
from pwd_pipeline.register.record import Input, SurveyRecord
from pwd_pipeline.register.view import read_register
from pwd_pipeline.survey.results import add_survey, writing_results

STAGES = ["early", "middle", "late", "dead"]
# On the central meridian of a Gauss-Krüger zone of CGCS2000, where a metre on the map is one on the ground.
EPSG, EAST, NORTH = 4549, 500_000, 3_320_000
GSD_M = 0.1
_TO_LONLAT = Transformer.from_crs(EPSG, 4326, always_xy=True)


def lonlat(xy_m):
    xy_m = np.asarray(xy_m, float).reshape(-1, 2)
    return np.column_stack(_TO_LONLAT.transform(xy_m[:, 0] + EAST, xy_m[:, 1] + NORTH))


def make_survey(
    folder,
    xy_m,
    stage="late",
    score=0.9,
    crown_m=4.0,
    good=((0, 0, 200, 200),),
    poor=(),
    source="flight.tif",
    position="crown",
    side_m=200,
    stages=STAGES,
    failures=(),
    flown="",
):
    """The threshold is 0.5. The mosaic is `side_m` square, and lies beside the folder if a test writes it."""
    xy_m = np.asarray(xy_m, float).reshape(-1, 2)

    def each(value, kind):
        return np.broadcast_to(np.array(value, kind), len(xy_m)).copy()

    crown_m, sources = each(crown_m, float), each(source, object)
    centre_px = np.column_stack([xy_m[:, 0], side_m - xy_m[:, 1]]) / GSD_M
    boxes = np.hstack([centre_px + sign * crown_m[:, None] / GSD_M / 2 for sign in (-1, 1)])
    place = {"crown": lonlat(xy_m), "camera": lonlat(xy_m * 0), "none": xy_m * np.nan}[position]
    finds = {
        "status": np.where(each(score, float) >= 0.5, "suspect", "weak").astype(object),
        "found_stage": each(stage, object),
        "image": each("", object),
        "note": each("", object),
        "source": sources,
        "stage": each(stage, object),
        "score": each(score, float),
        "lon": place[:, 0],
        "lat": place[:, 1],
        **dict(zip(["xmin_px", "ymin_px", "xmax_px", "ymax_px"], boxes.T, strict=True)),
        "crown_m": crown_m if position == "crown" else crown_m * np.nan,
        "error_m": each(np.nan, float),
        "position": each(position, object),
    }
    names = [source] if isinstance(source, str) else list(dict.fromkeys(source))
    ground = [("good", box) for box in good] + [("poor", box) for box in poor] if position == "crown" else []
    searched = {
        "source": np.array(names[:1] * len(ground), object),
        "quality": np.array([quality for quality, _ in ground], object),
        "geometry": np.array([shapely.transform(shapely.box(*box), lonlat) for _, box in ground], object),
    }
    side_px = round(side_m / GSD_M)
    inputs = [Input(name, str(folder.parent / name), side_px, side_px, position) for name in names]
    record = SurveyRecord(
        "models/scout", 0.5, list(stages), inputs, list(failures), "scout", gsd_m=GSD_M, flown=flown
    )
    with writing_results(folder) as store:
        add_survey(store, record, finds, searched)
    return folder


def judge(folder, rows, status, **changes):
    trees = read_register(folder).trees.iloc[np.atleast_1d(rows)]
    with editing(folder) as store:
        marks.mark(store, trees.assign(status=status, **changes))


def undo(folder):
    with editing(folder) as store:
        uids = [action.uid for action in store.actions()]
        with suppress(UserError):
            return store.trees_of(marks.undo(store, uids))[0]
    return None


def statuses(folder):
    return dict(read_register(folder).trees[["tree_id", "status"]].values)


def column(folder, name):
    return read_register(folder).trees[name].tolist()


def polygons(boxes_m, **columns):
    shapes = [shapely.box(*np.add(box, [EAST, NORTH] * 2)) for box in boxes_m]
    return gpd.GeoDataFrame(columns, geometry=shapes, crs=EPSG)


def run(*words, status=0):
    """What `pwd-pipeline` prints."""
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output
