"""Add to a trained model the files that surveys and other tools run."""

import logging
import math
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import openvino as ov

from pwd_pipeline.card import Card
from pwd_pipeline.detectors.store import load_network
from pwd_pipeline.evaluation.metrics import scores
from pwd_pipeline.evaluation.predict import predict_split
from pwd_pipeline.export.int8 import quantise
from pwd_pipeline.export.onnx import write_onnx
from pwd_pipeline.files import drafting, write_json
from pwd_pipeline.inference.loading import ONNX, OPENVINO
from pwd_pipeline.inference.openvino_predictor import OpenVINOPredictor
from pwd_pipeline.inference.predictor import network_input, shrunk
from pwd_pipeline.machine import cores
from pwd_pipeline.prepared import Prepared

log = logging.getLogger(__name__)

FORMAT_VERSION = 1
MAX_MAP50_LOSS = 0.01
CALIBRATION_TILES = 32


@dataclass(frozen=True)
class Int8Check:
    """mAP50 on validation data, as shares of 1; None where there was no tree to score."""

    float_map50: float | None
    int8_map50: float | None

    @property
    def passed(self) -> bool:
        """A float model that finds nothing proves nothing about int8."""
        return bool(
            self.float_map50 and self.int8_map50 and self.float_map50 - self.int8_map50 <= MAX_MAP50_LOSS
        )


def export_model(version: Path, prepared: Prepared) -> Int8Check:
    """Write ONNX and OpenVINO files beside a card and its weights. int8 is kept only if it passes."""
    card = Card.load(version)
    with drafting(version) as drafts:
        float_file, int8_file = (drafts / OPENVINO[name] for name in ("openvino-float", "openvino-int8"))
        write_onnx(load_network(version), card, drafts / ONNX)
        model = ov.convert_model(drafts / ONNX)
        ov.save_model(model, float_file, compress_to_fp16=False)
        float_map50 = _map50(float_file, card, prepared)
        if float_map50:
            ov.save_model(quantise(model, _calibration(card, prepared)), int8_file, compress_to_fp16=False)
        check = Int8Check(float_map50, _map50(int8_file, card, prepared) if float_map50 else None)

        (version / int8_file.name).unlink(missing_ok=True)
        # An .xml file marks a back end as there, so it follows its weights.
        for file in [float_file, int8_file] if check.passed else [float_file]:
            for suffix in (".bin", ".xml"):
                file.with_suffix(suffix).replace((version / file.name).with_suffix(suffix))
        (drafts / ONNX).replace(version / ONNX)
    write_json(
        version / "export.json", {"format_version": FORMAT_VERSION, "int8": check.passed, **asdict(check)}
    )
    _report(check)
    return check


def export_or_warn(version: Path, prepared: Prepared) -> None:
    """A trained model is worth more than its speed."""
    try:
        export_model(version, prepared)
    except Exception as error:
        log.warning("The export failed (%s). The model is saved, and surveys will run it in torch.", error)


def _calibration(card: Card, prepared: Prepared) -> list[np.ndarray]:
    files = prepared.tiles_of("train")["file"].drop_duplicates()
    chosen = files.sample(min(len(files), CALIBRATION_TILES), random_state=0)
    return [network_input([shrunk(prepared.pixels(file), card.shrink)], card) for file in chosen]


def _map50(file: Path, card: Card, prepared: Prepared) -> float | None:
    finds = predict_split(OpenVINOPredictor(card, file, cores(), copies=1), prepared, "val")
    map50 = float(scores(prepared.boxes_of("val"), finds, card.stages, card.threshold)["map50"].iloc[0])
    return None if math.isnan(map50) else map50


def _report(check: Int8Check) -> None:
    if check.float_map50 and check.int8_map50 is not None:
        log.info(
            "CPU surveys will run in %s: validation mAP50 is %.1f in int8 and %.1f in float.",
            "int8" if check.passed else "float",
            100 * check.int8_map50,
            100 * check.float_map50,
        )
    else:
        log.info("CPU surveys will run in float: no validation tree was found, so int8 cannot be checked.")
