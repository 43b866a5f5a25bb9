"""Ultralytics' side of the training race. It runs in the peers' environment, and prints one line of JSON."""

import argparse
import contextlib
import itertools
import json
import os
import tempfile
import time
from pathlib import Path

os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false")

import torch
from ultralytics import YOLO


class TimedEnoughError(Exception):
    pass


def train(data: Path, event: str, count: int, **options: object) -> list[float]:
    """The clock at each of the first `count` times that `event` happens, on the default recipe."""
    model, times = YOLO("yolo11n.yaml"), []

    def note(_trainer: object) -> None:
        if torch.cuda.is_available():
            torch.cuda.synchronize()
        times.append(time.perf_counter())
        if len(times) == count:
            raise TimedEnoughError

    model.add_callback(event, note)
    # Ultralytics leaves a core idle unless told otherwise.
    model.add_callback(
        "on_train_start", lambda _: options["device"] == "cpu" and torch.set_num_threads(os.cpu_count())
    )
    with tempfile.TemporaryDirectory() as project, contextlib.suppress(TimedEnoughError):
        model.train(data=str(data), cache="ram", plots=False, project=project, **options)
    return times


def epoch(data: Path) -> dict[str, float]:
    """One epoch on the CPU, with its validation."""
    start, end = train(data, "on_train_epoch_start", 2, imgsz=608, device="cpu")
    return {"epoch_seconds": end - start}


def throughput(data: Path, batch: int) -> dict[str, float]:
    """Training alone on the GPU, over two epochs after a first that is not timed."""
    times = train(data, "on_train_epoch_end", 3, imgsz=640, device=0, batch=batch, val=False, save=False)
    images = len(list((data.parent / "images" / "train").iterdir()))
    return {"images_per_second": 2 * images / (times[2] - times[0])}


def predict(weights: Path, images: Path, out: Path, overlap_iou: float) -> dict[str, float]:
    """Write the finds on a folder of tiles as a COCO results file."""
    results = YOLO(weights).predict(images, imgsz=608, conf=0.001, iou=overlap_iou, stream=True, device="cpu")
    rows = itertools.chain.from_iterable(
        (
            {
                "image_id": Path(result.path).stem,
                "category_id": int(stage) + 1,
                "bbox": [x0, y0, x1 - x0, y1 - y0],
                "score": score,
            }
            for x0, y0, x1, y1, score, stage in result.boxes.data.tolist()
        )
        for result in results
    )
    out.write_text(json.dumps(finds := list(rows)), encoding="utf-8")
    return {"finds": len(finds)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["epoch", "throughput", "predict"])
    parser.add_argument("arguments", nargs="+")
    given = parser.parse_args()
    job = globals()[given.job]
    kinds = [kind for name, kind in job.__annotations__.items() if name != "return"]
    print(json.dumps(job(*(kind(value) for kind, value in zip(kinds, given.arguments, strict=True)))))
