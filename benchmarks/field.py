"""Time the commands on a finished survey at 1,000 to 100,000 trees, and the map page at 20,000.

    python benchmarks/field.py [--mosaic LARGE.tif]

The trees are synthetic: clumps over 4.7 x 3.9 km, a fifth of them confirmed, and as many weak finds again.
The sheet that is imported fells half of the confirmed trees.
The page is timed only with a mosaic, such as the largest that survey_race.py makes.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import click
import geopandas as gpd
import numpy as np
import psutil
import shapely
from affine import Affine
from pictures import COMMAND, PREVIEW_MADE, browser_page, served, settle
from rasterio.crs import CRS
from survey_race import cached_by_the_system, measure

from pwd_pipeline.imagery.georeference import WGS84, Georeference
from pwd_pipeline.imagery.raster import open_raster
from pwd_pipeline.register import marks
from pwd_pipeline.register.folder import editing
from pwd_pipeline.register.record import Input, SurveyRecord
from pwd_pipeline.register.view import read_register
from pwd_pipeline.survey.results import add_survey, writing_results
from pwd_pipeline.trees import BOX_COLUMNS

COUNTS = 1000, 20_000, 100_000
STAGES = ["early", "middle", "late", "dead"]
PLACE = Georeference(CRS.from_epsg(32649), Affine(0.1, 0, 500_000, 0, -0.1, 2_900_000))
FLIGHT = Input("mosaic.tif", "mosaic.tif", 46_742, 38_909, "crown")


def scatter(count: int, flight: Input, seed: int) -> np.ndarray:
    """Pixel positions: half in clumps of a hundred, half anywhere."""
    random, size = np.random.default_rng(seed), (flight.width, flight.height)
    clumps = random.uniform(0, size, (count // 200 + 1, 2))
    clumped = random.normal(random.choice(clumps, count // 2), 500) % size
    return random.permutation(np.vstack([clumped, random.uniform(0, size, (count - count // 2, 2))]))


def make_survey(
    folder: Path, trees_px: np.ndarray, flight: Input = FLIGHT, place: Georeference = PLACE
) -> Path:
    count, random = len(trees_px), np.random.default_rng(0)
    xy = np.vstack([trees_px, scatter(count, flight, seed=9)])
    side = random.uniform(25, 60, (2 * count, 1))
    stages = random.choice(np.array(STAGES, object), 2 * count)
    finds = {
        "status": np.repeat(np.array(["suspect", "weak"], object), count),
        "image": np.full(2 * count, "", object),
        "error_m": np.full(2 * count, np.nan),
        "note": np.full(2 * count, "", object),
        "source": np.full(2 * count, flight.source, object),
        "stage": stages,
        "found_stage": stages,
        "score": np.concatenate([random.uniform(0.4, 1, count), random.uniform(0.1, 0.39, count)]),
        **dict(zip(["lon", "lat"], place.to_map(xy, WGS84).T, strict=True)),
        **dict(zip(BOX_COLUMNS, np.hstack([xy - side / 2, xy + side / 2]).T, strict=True)),
        "crown_m": side[:, 0] / 10,
        "position": np.full(2 * count, "crown", object),
    }
    flown = shapely.box(0, 0, flight.width, flight.height)
    corners = scatter(300, flight, seed=8) // 256 * 256
    poor = shapely.union_all(shapely.box(*corners.T, *(corners + 512).T)) & flown
    searched = {
        "source": np.full(2, flight.source, object),
        "quality": np.array(["good", "poor"], object),
        "geometry": shapely.transform([flown - poor, poor], lambda xy: place.to_map(xy, WGS84)),
    }
    with writing_results(folder) as store:
        add_survey(store, SurveyRecord("none", 0.4, STAGES, [flight]), finds, searched)
    return folder


def make_compartments(path: Path) -> Path:
    """2,000 polygons of about a hectare, some beyond the flight."""
    area = shapely.box(499_800, 2_895_900, 504_900, 2_900_200)
    seeds = np.random.default_rng(0).uniform(area.bounds[:2], area.bounds[2:], (2000, 2))
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(seeds))) & area
    gpd.GeoDataFrame(geometry=shapely.segmentize(cells, 10), crs=PLACE.crs).to_file(path)
    return path


def time_commands(work: Path, count: int) -> dict[str, str]:
    trees = scatter(count, FLIGHT, seed=1)
    before = make_survey(work / "before", trees)
    confirmed = read_register(before).having(["suspect"])[: count // 5].assign(status="confirmed")
    with editing(before) as store:
        marks.mark(store, confirmed)
    confirmed[::2][["tree_id"]].assign(status="felled").to_csv(work / "sheet.csv", index=False)
    moved = np.random.default_rng(2).normal(trees[count // 10 :], 4) + np.array([60, -30])
    after = make_survey(work / "after", np.vstack([moved, scatter(count // 10, FLIGHT, seed=3)]))
    polygons = make_compartments(work / "compartments.gpkg")
    jobs = {
        **{
            f"export .{suffix}": ["export", before, "--to", work / f"crews.{suffix}"]
            for suffix in ("xlsx", "csv", "kml", "gpx", "geojson", "shp")
        },
        "summary": ["summary", before, "--to", work / "summary.html", "--compartments", polygons],
        "compartments": ["compartments", before, polygons, "--to", work / "table.csv"],
        "buffers": ["buffers", before, "--to", work / "buffers.gpkg"],
        "import, an unchanged workbook": ["import", before, work / "crews.xlsx"],
        "import": ["import", before, work / "sheet.csv"],
        "compare": ["compare", before, after, "--out", work / "changes"],
    }
    return {name: str(measure(COMMAND, *words)) for name, words in jobs.items()}


def seconds(*steps: Callable[[], object]) -> float:
    start = time.perf_counter()
    for step in steps:
        step()
    return time.perf_counter() - start


def time_page(work: Path, mosaic: Path) -> dict[str, str]:
    with open_raster(cached_by_the_system(mosaic)) as raster:
        flight = Input(mosaic.name, str(mosaic.resolve()), raster.width, raster.height, "crown")
        survey = make_survey(work / "page", scatter(20_000, flight, seed=1), flight, raster.georeference)
    with browser_page() as page:

        def press(key: str, until: str = "#card") -> float:
            return seconds(
                lambda: page.keyboard.press(key), page.locator(until).wait_for, lambda: settle(page)
            )

        def look_and_confirm(number: int) -> float:
            page.wait_for_timeout(500)
            return press("c", f"#reviewed:text-matches('^{number} of')")

        start = time.perf_counter()
        with served("open", mosaic, "--sites", work / "sites") as (address, _):
            page.goto(address)
            settle(page)
            times = {"open, with its own survey, to trees on the map": time.perf_counter() - start}
        start = time.perf_counter()
        with served("review", survey) as (address, _):
            page.goto(address)
            settle(page)
            times["first start, to trees on the map"] = time.perf_counter() - start
            page.wait_for_function(PREVIEW_MADE)
            times["first start, to the whole picture"] = time.perf_counter() - start
        start = time.perf_counter()
        with served("review", survey) as (address, process):
            page.goto(address)
            settle(page)
            times["later starts, to the whole picture"] = time.perf_counter() - start
            times["a filter"] = seconds(lambda: page.locator("#score").fill("0.3"), lambda: settle(page))
            times["the first crown"] = press("r")
            times["a verdict, to the next crown"] = statistics.median(map(look_and_confirm, range(1, 12)))
            memory_gb = psutil.Process(process).memory_info().rss / 1e9
    return {name: f"{value:.2f} s" for name, value in times.items()} | {
        "server's memory": f"{memory_gb:.2f} GB"
    }


@click.command(help=__doc__)
@click.option("--mosaic", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(mosaic: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        times = [time_commands(Path(scratch) / str(count), count) for count in COUNTS]
        click.echo(f"| Trees | {' | '.join(map(str, COUNTS))} |\n|---|---|---|---|")
        for name in times[0]:
            click.echo(f"| {name} | {' | '.join(each[name] for each in times)} |")
        if mosaic:
            click.echo("\n| Map page | 20,000 trees |\n|---|---|")
            for name, figure in time_page(Path(scratch), mosaic).items():
                click.echo(f"| {name} | {figure} |")


if __name__ == "__main__":
    main()
