"""SAHI with YOLO11n, run in the peers' own environment.

survey_peer.py int8 WEIGHTS DATA FOLDER                  export to OpenVINO int8, in FOLDER
survey_peer.py survey MODEL MOSAIC MIN_SCORE FINDS_CSV   search a mosaic
"""

import os
import shutil
import sys
from pathlib import Path

os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", OPENVINO_TELEMETRY_OPTOUT="1", NNCF_CI="1")

SLICE_PX = 640
# In place of the default of 0.7, which costs this model 6 points of mAP50.
OVERLAP_IOU = 0.4


def int8(weights: str, data: str, folder: str) -> None:
    from ultralytics import YOLO

    work = Path(folder).with_name("peer_export")
    work.mkdir(parents=True, exist_ok=True)
    # Calibration reads the `val` entry, and writes a cache beside its labels.
    for kind in ("images", "labels"):
        shutil.copytree(
            Path(data, kind, "train"), work / kind, copy_function=shutil.copyfile, dirs_exist_ok=True
        )
    (work / "data.yaml").write_text(f"path: {work}\ntrain: images\nval: images\nnames: [tree]\n")
    model = YOLO(shutil.copyfile(weights, work / "yolo11n.pt"))
    Path(model.export(format="openvino", int8=True, imgsz=SLICE_PX, data=work / "data.yaml")).rename(folder)
    shutil.rmtree(work, ignore_errors=True)


def survey(model: str, mosaic: str, min_score: str, finds_csv: str) -> None:
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    detector = AutoDetectionModel.from_pretrained(
        "ultralytics",
        model,
        confidence_threshold=float(min_score),
        device="cpu",
        image_size=SLICE_PX,
        task="detect",
    )
    detector.model.overrides["iou"] = OVERLAP_IOU
    result = get_sliced_prediction(
        mosaic,
        detector,
        SLICE_PX,
        SLICE_PX,
        overlap_height_ratio=0.2,
        overlap_width_ratio=0.2,
        perform_standard_pred=False,
        postprocess_type="NMS",
        postprocess_match_metric="IOU",
        postprocess_match_threshold=OVERLAP_IOU,
        verbose=0,
    )
    rows = [(find.score.value, *find.bbox.to_xyxy()) for find in result.object_prediction_list]
    lines = ["score,xmin_px,ymin_px,xmax_px,ymax_px", *(",".join(map(str, row)) for row in rows)]
    Path(finds_csv).write_text("\n".join(lines))


if __name__ == "__main__":
    {"int8": int8, "survey": survey}[sys.argv[1]](*sys.argv[2:])
