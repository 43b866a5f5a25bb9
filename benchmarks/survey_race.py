"""Race `pwd-pipeline survey` against SAHI and against decoding alone. README.md has the commands."""

import math
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any, Self

import click
import numpy as np
import pandas as pd
import psutil
import rasterio
from rasterio import warp
from rasterio.windows import Window
from scipy.spatial import KDTree
from survey_inputs import CRS, Inputs

from pwd_pipeline import starter
from pwd_pipeline.boxes import XYXY
from pwd_pipeline.card import find_version
from pwd_pipeline.evaluation.metrics import scores
from pwd_pipeline.imagery.raster import open_raster
from pwd_pipeline.inference.loading import choose_backend
from pwd_pipeline.machine import cores
from pwd_pipeline.trees import BOX_COLUMNS

SHARED = Path(__file__).resolve().parents[2] / "shared"
PEER = Path(__file__).with_name("survey_peer.py")
BIN = Path(sys.executable).parent
# Both sides list finds down to this score where mAP50 is compared.
MIN_SCORE = 0.05
MAX_GB = 1.5
POLL_S = 0.05
SAME_TREE_M = 2

Xywh = tuple[int, int, int, int]


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_gb: float
    map50: float | None = None

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.peak_gb:.2f} GB" + (
            "" if self.map50 is None else f", mAP50 {100 * self.map50:.1f}"
        )


def measure(*words: object, cwd: Path | None = None) -> Run:
    """Wall time of a whole command, and the peak of the summed resident memory of its processes."""
    with tempfile.TemporaryFile() as log, ThreadPoolExecutor(1) as watcher:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, words)), cwd=cwd, stdout=log, stderr=log)
        peak = watcher.submit(_peak_bytes, process)
        status, seconds = process.wait(), time.perf_counter() - start
        if status:
            log.seek(0)
            raise click.ClickException(f"{words} failed:\n{log.read().decode(errors='replace')[-3000:]}")
        return Run(seconds, peak.result() / 1e9)


def _peak_bytes(process: subprocess.Popen) -> int:
    peak = 0
    while process.returncode is None:
        with suppress(psutil.NoSuchProcess):
            root = psutil.Process(process.pid)
            family = [root, *root.children(recursive=True)]
            for _ in range(10):  # listing children costs far more than reading their memory
                peak = max(peak, sum(member.memory_info().rss for member in family))
                time.sleep(POLL_S)
    return peak


@dataclass(frozen=True)
class Decoding:
    """Seconds to decode every block once, a thread a core, with no start-up counted.

    The targets are set against GDAL. Our own reader is faster where it has a better decoder, as for JPEG.
    """

    gdal_s: float
    reader_s: float

    @classmethod
    def of(cls, path: Path) -> Self:
        with rasterio.open(cached_by_the_system(path)) as mosaic:
            width, height = mosaic.width, mosaic.height
            across, down = (width, 64) if mosaic.block_shapes[0][1] == width else (1024, 1024)
        corners = product(range(0, height, down), range(0, width, across))
        windows = [(x, y, min(across, width - x), min(down, height - y)) for y, x in corners]
        return cls(*(_on_all_cores(decode, path, windows) for decode in (_with_gdal, _with_our_reader)))

    def __str__(self) -> str:
        return f"decoding: {self.gdal_s:.1f} s in GDAL, {self.reader_s:.1f} s in our reader"


def _on_all_cores(decode: Callable[[Path, list[Xywh]], None], path: Path, windows: list[Xywh]) -> float:
    threads, start = cores(), time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(decode, [path] * threads, [windows[share::threads] for share in range(threads)]))
    return time.perf_counter() - start


def _with_gdal(path: Path, windows: list[Xywh]) -> None:
    with rasterio.open(path) as mosaic:
        for window in windows:
            mosaic.read(window=Window(*window))


def _with_our_reader(path: Path, windows: list[Xywh]) -> None:
    with open_raster(path) as mosaic:
        view = mosaic.at(None)
        for window in windows:
            view.read(*window)


def cached_by_the_system(path: Path) -> Path:
    """Read a file once, so that whoever runs first does not pay for the disk."""
    with path.open("rb") as file:
        while file.read(2**24):
            pass
    return path


@dataclass
class Race:
    inputs: Inputs
    models: dict[str, Path | None]
    peer_python: Path
    peer_weights: Path
    scale: float
    work: Path
    peer_runs: dict[Path, Run] = field(default_factory=dict)

    def size(self, width: int, height: int) -> tuple[int, int]:
        return round(width * self.scale), round(height * self.scale)

    @property
    def square(self) -> tuple[int, int]:
        return self.size(20_000, 20_000)

    @property
    def large_wh(self) -> tuple[int, int]:
        return self.size(46_742, 38_909)

    @cached_property
    def large(self) -> Path:
        region = self.inputs.region(self.large_wh, "jpeg", round(2000 * self.scale**2))
        return cached_by_the_system(region / "mosaic.tif")

    @cached_property
    def large_decoding(self) -> Decoding:
        return Decoding.of(self.large)

    @property
    def peer_int8(self) -> Path:
        folder = self.inputs.cache / "yolo11n_int8_openvino_model"
        if not folder.exists():
            print(f"Making {folder}", flush=True)
            measure(self.peer_python, PEER, "int8", self.peer_weights, self.inputs.data, folder)
        return folder

    def model(self, detector: str) -> Path:
        if not (folder := self.models[detector]):
            raise click.UsageError(f"This row needs --{detector}.")
        return folder

    def fresh(self, name: str) -> Path:
        shutil.rmtree(self.work / name, ignore_errors=True)
        return self.work / name

    def command(self, detector: str, source: Path, *options: object, device: str = "cpu") -> Run:
        words = ["survey", source, "--model", self.model(detector), "--out", self.fresh("out"), *options]
        return measure(BIN / "pwd-pipeline", *words, "--device", device)

    def pipeline(self, name: str, source: Path, *parameters: str) -> Run:
        workspace = self.fresh("workspace")
        measure(BIN / "pwd-pipeline", "init", workspace)
        given = ",".join(["region=race", f"source={source}", *parameters])
        return measure(BIN / "kedro", "run", f"--pipeline={name}", "--params", given, cwd=workspace)

    def scored(self, run: Run, finds_csv: Path) -> Run:
        finds = pd.read_csv(finds_csv).rename(columns=dict(zip(BOX_COLUMNS, XYXY, strict=True)))
        table = scores(
            self.inputs.truth(self.square), finds.assign(tile_id="mosaic", stage="tree"), ["tree"], 0
        )
        return Run(run.seconds, run.peak_gb, table["map50"].iloc[0])

    def against(self, detector: str, peer_model: Path, times: float) -> Iterator[str]:
        mosaic = cached_by_the_system(self.inputs.mosaic(self.square, "deflate"))
        if peer_model not in self.peer_runs:
            finds = self.work / "peer.csv"
            run = measure(self.peer_python, PEER, "survey", peer_model, mosaic, MIN_SCORE, finds)
            self.peer_runs[peer_model] = self.scored(run, finds)
        peer = self.peer_runs[peer_model]
        ours = self.scored(
            self.command(detector, mosaic, "--min-score", MIN_SCORE), self.work / "out/trees.csv"
        )
        ratio = peer.seconds / ours.seconds
        backend = choose_backend(find_version(self.model(detector)), "cpu")
        peer_name = "SAHI, OpenVINO int8" if peer_model.is_dir() else "SAHI, torch"
        case = f"{detector} ({backend}), {_pixels(self.square)}"
        yield _row(
            case, ours, f"{peer_name}: {peer}", f"{ratio:.1f}x as fast; target {times}x", ratio >= times
        )

    def against_decoding(self, case: str, run: Run) -> Iterator[str]:
        ratio = run.seconds / self.large_decoding.gdal_s
        case = f"{case}, {_pixels(self.large_wh)}"
        yield _row(case, run, str(self.large_decoding), f"{ratio:.2f}x GDAL's time; target 2x", ratio <= 2)

    def preparation(self, name: str) -> Iterator[str]:
        return self.against_decoding(f"pipeline {name}", self.pipeline(name, self.large.parent))

    def both_ways(self, case: str, source: Path) -> Iterator[str]:
        """The scout, through the command and through the pipeline."""
        mark = str(Decoding.of(source)) if source.is_file() else ""
        yield _row(f"{case}, command", self.command("scout", source), mark)
        folder = source if source.is_dir() else source.parent
        parameters = f"survey.model={self.model('scout')}", "survey.device=cpu"
        yield _row(f"{case}, pipeline", self.pipeline("survey", folder, *parameters), mark)

    def layout(self, name: str) -> Iterator[str]:
        return self.both_ways(f"scout, {name}, {_pixels(self.square)}", self.inputs.mosaic(self.square, name))

    def fine(self, layout: str, times: float) -> Iterator[str]:
        """72 ha at 3 cm, against the same ground in the same layout at 10 cm. Each is the best of three."""
        size_wh, runs, places = self.size(8490, 8490), [], []
        for make in (self.inputs.fine, self.inputs.mosaic):
            mosaic = cached_by_the_system(make(size_wh, layout))
            runs.append(min((self.command("scout", mosaic) for _ in range(3)), key=lambda run: run.seconds))
            places.append([_places_m(self.work / "out" / name) for name in ("trees.csv", "weak_finds.csv")])
        (listed, weak), (wanted, _) = places
        same, kept = (
            np.mean(KDTree(found).query(wanted)[0] < SAME_TREE_M)
            for found in (listed, np.vstack([listed, weak]))
        )
        ratio = runs[0].seconds / runs[1].seconds
        case = f"3 cm, {layout}: {len(listed)} trees; {same:.1%} of {len(wanted)}, or {kept:.1%} with weak"
        yield _row(
            case, runs[0], f"10 cm: {runs[1]}", f"{ratio:.2f}x as long; target {times}x", ratio <= times
        )

    def on_gpu(self, detector: str, times: float) -> Iterator[str]:
        """Against this machine's own CPU. A small survey first brings each side's libraries into memory."""
        small, large = (self.inputs.mosaic(size_wh, "jpeg") for size_wh in ((2000, 2000), self.large_wh))
        runs, trees = [], []
        for device in ("cuda", "cpu"):
            self.command(detector, small, device=device)
            runs.append(self.command(detector, cached_by_the_system(large), device=device))
            trees.append(len(pd.read_csv(self.work / "out/trees.csv")))
        ratio = runs[1].seconds / runs[0].seconds
        backend = choose_backend(find_version(self.model(detector)), "cpu")
        case = f"{detector} on the GPU, {_pixels(self.large_wh)}: {trees[0]} trees"
        mark = f"{backend} on {cores()} cores: {runs[1]}, {trees[1]} trees"
        result = f"{ratio:.1f}x as fast; target {times}x"
        yield _row(case, runs[0], mark, result, ratio >= times, max_gb=math.inf)

    def photos(self) -> Iterator[str]:
        count = round(1000 * self.scale)
        return self.both_ways(f"scout, {count:,} photos of 608 px", self.inputs.photos(count))


def _places_m(finds_csv: Path) -> np.ndarray:
    finds = pd.read_csv(finds_csv)
    return np.column_stack(warp.transform("EPSG:4326", CRS, finds["lon"], finds["lat"]))


def _pixels(size_wh: tuple[int, int]) -> str:
    return f"{size_wh[0]:,} x {size_wh[1]:,} px"


def _row(case: str, ours: Run, mark: str, ratio: str = "", met: bool = True, max_gb: float = MAX_GB) -> str:
    verdict = "MISSED: memory" if ours.peak_gb > max_gb else "MISSED" if not met else "met" if ratio else ""
    return f"| {case} | {ours} | {mark} | {ratio} | {verdict} |"


ROWS: dict[str, Callable[[Race], Iterator[str]]] = {
    "scout": lambda race: race.against("scout", race.peer_int8, times=15),
    "overviews": lambda race: race.fine("webodm", times=1.1),
    "fine_jpeg": lambda race: race.fine("jpeg", times=1.6),
    "slmw": lambda race: race.against("slmw", race.peer_weights, times=2),
    "mfd": lambda race: race.against("mfd", race.peer_weights, times=1),
    "large": lambda race: race.against_decoding("scout", race.command("scout", race.large)),
    "prepare_scout": lambda race: race.preparation("prepare_scout"),
    "prepare": lambda race: race.preparation("prepare"),
    "deflate": lambda race: race.layout("deflate"),
    "strips": lambda race: race.layout("strips"),
    "lzw": lambda race: race.layout("lzw"),
    "rgba": lambda race: race.layout("rgba"),
    "small": lambda race: race.both_ways("scout, 2,000 px", race.inputs.mosaic((2000, 2000), "deflate")),
    "photos": Race.photos,
}
GPU_ROWS: dict[str, Callable[[Race], Iterator[str]]] = {
    "slmw_gpu": lambda race: race.on_gpu("slmw", times=5),
    "mfd_gpu": lambda race: race.on_gpu("mfd", times=5),
}
FOLDER = click.Path(path_type=Path, resolve_path=True)


@click.command()
@click.argument("rows", nargs=-1, type=click.Choice([*ROWS, *GPU_ROWS]))
@click.option("--cache", required=True, type=FOLDER, help="Where the mosaics are kept, about 6 GB.")
@click.option("--scout", type=FOLDER, default=starter.MODEL, help="By default, the starter.")
@click.option("--slmw", type=FOLDER)
@click.option("--mfd", type=FOLDER)
@click.option("--peer-python", type=click.Path(path_type=Path), default=SHARED.parent / "peers/bin/python")
@click.option("--peer-weights", type=FOLDER, default=SHARED / "peer" / "yolo11n.pt")
@click.option("--data", type=FOLDER, default=SHARED / "data" / "discoloured", help="YOLO tiles of 608 px.")
@click.option("--scale", default=1.0, help="Shrinks every side, to try the race. The targets hold at 1.")
def main(rows: tuple[str, ...], cache: Path, data: Path, scale: float, **paths: Any) -> None:
    """Print the ROWS of the race, by default all that need no GPU, as a Markdown table."""
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as work:
        peer = paths.pop("peer_python").absolute(), paths.pop("peer_weights")
        race = Race(Inputs(data, cache), paths, *peer, scale, Path(work))
        print("| Case | Ours | Mark | Ratio | Target |\n|---|---|---|---|---|")
        for row in rows or ROWS:
            for line in (ROWS | GPU_ROWS)[row](race):
                print(line, flush=True)


if __name__ == "__main__":
    main()
