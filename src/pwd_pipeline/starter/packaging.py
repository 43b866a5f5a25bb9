"""The starter as it ships: its card, its weights, and the one OpenVINO network that surveys run."""

from pathlib import Path

from pwd_pipeline import ground_use
from pwd_pipeline.card import Card
from pwd_pipeline.detectors.network import Detector
from pwd_pipeline.detectors.store import save_model
from pwd_pipeline.export.bundle import export_model
from pwd_pipeline.files import atomic_folder
from pwd_pipeline.inference.loading import ONNX, OPENVINO
from pwd_pipeline.prepared import Prepared


def write_model(network: Detector, card: Card, tiles: Prepared, version: Path) -> None:
    with atomic_folder(version) as draft:
        save_model(network, card, draft)
        ground_use.inherit(tiles.folder, None, draft)
        if export_model(draft, tiles).passed:
            for suffix in (".xml", ".bin"):
                (draft / OPENVINO["openvino-float"]).with_suffix(suffix).unlink()
        (draft / ONNX).unlink()
