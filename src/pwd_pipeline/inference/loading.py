"""Choose the back end for a model on this machine, and import only that one."""

import logging
import shutil
from pathlib import Path

from pwd_pipeline.card import Card
from pwd_pipeline.errors import UserError
from pwd_pipeline.inference.predictor import Predictor
from pwd_pipeline.machine import cores

log = logging.getLogger(__name__)

ONNX = "model.onnx"
# The int8 file is there only if it passed its check.
OPENVINO = {"openvino-int8": "openvino_int8.xml", "openvino-float": "openvino_float.xml"}
GPU, TORCH_CPU = "torch-cuda", "torch-cpu"


def choose_backend(version: Path, device: str = "auto") -> str:
    """`device` is auto, cpu or cuda."""
    on_cpu = next((name for name, file in OPENVINO.items() if (version / file).is_file()), TORCH_CPU)
    # On a CPU the scout takes less time than decoding does, and is done before torch has started a GPU.
    if device == "auto" and on_cpu in OPENVINO and Card.load(version).detector == "scout":
        return on_cpu
    if device != "cpu" and _has_gpu():
        return GPU
    if device == "cuda":
        raise UserError("There is no NVIDIA GPU that torch can use here. Set the device to auto or cpu.")
    return on_cpu


def load_predictor(version: Path, device: str = "auto", threads: int | None = None) -> Predictor:
    """A predictor that several threads may call at once. `threads` limits OpenVINO's use of the CPU."""
    backend = choose_backend(version, device)
    if backend in OPENVINO:
        from pwd_pipeline.inference.openvino_predictor import OpenVINOPredictor

        return OpenVINOPredictor(Card.load(version), version / OPENVINO[backend], threads or cores())
    from pwd_pipeline.inference.torch_predictor import TorchPredictor

    if backend == TORCH_CPU:
        log.warning("%s has no OpenVINO files, so it runs in torch, which is several times slower.", version)
    return TorchPredictor.load(version, "cuda" if backend == GPU else "cpu")


def _has_gpu() -> bool:
    # The driver brings this program. Importing torch to ask would take seconds.
    if not shutil.which("nvidia-smi"):
        return False
    from pwd_pipeline.inference.gpu import usable_gpus

    return usable_gpus() > 0
