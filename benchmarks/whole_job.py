"""Time every command, and every request of the map page, on a site and on one ten times as large.

    python benchmarks/whole_job.py --cache ../mosaics

The sites are JPEG mosaics of 49 and 484 ha, paved with the training tiles of `discoloured`.
"""

import base64
import json
import shutil
import tempfile
import time
import urllib.request
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
import pandas as pd
import rasterio
from field import make_compartments
from pictures import COMMAND, served
from survey_inputs import Inputs
from survey_race import SHARED, measure

SIDES_PX = 7000, 22_000
Timed = Iterator[tuple[str, float]]


class Tab:
    """Sends what the page sends. Each method gives the seconds until the whole answer has come."""

    def __init__(self, address: str) -> None:
        self.address, self.answer = address, b""
        self.fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        self.known: dict[str, Any] = {}

    def get(self, path: str, body: bytes | None = None) -> float:
        request = urllib.request.Request(self.address + path, body, {"Content-Type": "application/json"})
        start = time.perf_counter()
        self.answer = self.fetch(request).read()
        return time.perf_counter() - start

    def post(self, kind: str, **body: object) -> float:
        body |= self.known | {"tab": "one", "request": uuid.uuid4().hex}
        seconds = self.get(f"api/{kind}", json.dumps(body).encode())
        if refusal := self.heard().get("refusal"):
            raise click.ClickException(f"{kind}: {refusal}")
        return seconds

    def heard(self) -> Any:
        answer = json.loads(self.answer)
        self.known = {name: answer[name] for name in ("edition", "revision")}
        return answer


def upload(path: Path) -> dict[str, str]:
    return {"name": path.name, "content": base64.b64encode(path.read_bytes()).decode()}


def page_requests(tab: Tab, work: Path) -> Timed:
    yield "load the trees", tab.get("api/survey")
    trees = pd.DataFrame(tab.heard()["trees"]).sort_values("score", ascending=False)
    ids, (x, y) = trees["id"].tolist(), trees[["x", "y"]].iloc[0].tolist()
    start = time.perf_counter()
    while tab.get("api/changes?edition={edition}&revision={revision}".format(**tab.known)):
        if tab.heard()["progress"] == 1:
            break
        time.sleep(0.05)
    yield "the zoomed-out picture", time.perf_counter() - start
    yield "a crown's picture", tab.get(f"crown.jpg?x={x}&y={y}&side=10")
    yield "a tile of the map", tab.get("tiles/-4/0/0.jpg")
    yield "a verdict", tab.post("verdict", id=ids[0], status="confirmed")
    yield "undo", tab.post("undo")
    yield "100 verdicts", tab.post("verdicts", statuses=dict.fromkeys(ids[:100], "confirmed"))
    yield "redraw a box", tab.post("box", id=ids[0], box=[x - 2, y - 2, x + 2, y + 2])
    yield "checked area", tab.post("check", corners=[[x - 1, y - 1], [x + 1, y - 1], [x, y + 1]])
    yield "likely misses", tab.get("api/misses")
    spots = [{"x": x, "y": y, "sick": False} for x, y in json.loads(tab.answer)[:41]]
    yield "add a tree", tab.post("add", x=spots[40]["x"], y=spots[40]["y"], stage="dead")
    yield "judge 40 likely misses", tab.post("spots", spots=spots[:40], stage="dead")
    yield "find an id", tab.get(f"api/find?text={ids[1]}")
    yield "outbreaks", tab.get("api/outbreaks")
    yield "next plot", tab.get("api/plots")
    yield "save a plot", tab.post("plot", **json.loads(tab.answer)["plot"]["place"], trees=[], stage="dead")
    yield "add compartments", tab.post("compartments", files=[upload(work / "compartments.gpkg")])
    pd.DataFrame({"tree_id": ids[::10], "status": "felled"}).to_csv(work / "sheet.csv", index=False)
    yield "take in a sheet", tab.post("sheet", file=upload(work / "sheet.csv"))
    yield "undo that", tab.post("unimport")
    yield "summary", tab.get("summary")
    for suffix in ("xlsx", "kml", "zip"):
        yield f"download .{suffix}", tab.get(f"trees.{suffix}")


def whole_job(inputs: Inputs, side_px: int, work: Path) -> Timed:
    region = inputs.region((side_px, side_px), "jpeg", side_px**2 // 200_000)
    flight, later, site = (work / name for name in ("flight", "later", "site"))
    for folder in (flight, later):
        folder.mkdir()
        shutil.copy(region / "mosaic.tif", folder)
    with rasterio.open(later / "mosaic.tif", "r+") as mosaic:
        mosaic.transform @= rasterio.Affine.translation(30, 20)
    polygons = make_compartments(work / "compartments.gpkg")

    def commands(*lines: list[object]) -> Timed:
        for words in lines:
            suffix = Path(str(words[-1])).suffix if words[0] == "export" else ""
            yield f"`{words[0]}` {suffix}", measure(COMMAND, *words, cwd=work).seconds

    yield from commands(["init", "."], ["check", region], ["survey", flight, "--out", site])
    start = time.perf_counter()
    with served("review", site) as (address, _):
        yield "`review`, until it answers", time.perf_counter() - start
        yield from ((f"page: {name}", seconds) for name, seconds in page_requests(Tab(address), work))
    measure(COMMAND, "survey", later, "--out", work / "second")
    yield from commands(
        ["score", site, region],
        *(["export", site, "--to", f"crews.{suffix}"] for suffix in ("xlsx", "zip")),
        ["import", site, "sheet.csv"],
        ["compartments", site, polygons, "--to", "table.csv"],
        ["buffers", site, "--to", "buffers.gpkg"],
        ["summary", site, "--to", "summary.html"],
        ["compare", site, "second", "--out", "changes"],
        ["label", "--region", "site", "--source", flight],
        ["learn", site, "--region", "site", "--source", flight],
        ["teach", site],
    )


@click.command(help=__doc__)
@click.option("--cache", required=True, type=click.Path(path_type=Path, resolve_path=True))
def main(cache: Path) -> None:
    inputs, columns = Inputs(SHARED / "data" / "discoloured", cache / "train", "train"), []
    for side_px in SIDES_PX:
        with tempfile.TemporaryDirectory() as work:
            columns.append(dict(whole_job(inputs, side_px, Path(work))))
    click.echo("| Seconds | 49 ha | 484 ha |\n|---|---|---|")
    for name in columns[0]:
        click.echo(f"| {name} | {' | '.join(f'{each[name]:.2f}' for each in columns)} |")


if __name__ == "__main__":
    main()
