"""The OpenVINO back end, for CPUs."""

from pathlib import Path
from queue import LifoQueue
from threading import Lock

import numpy as np
import openvino as ov

from pwd_pipeline.card import Card
from pwd_pipeline.errors import UserError
from pwd_pipeline.inference.predictor import Predictor

# Each copy has its own activations. On more cores, a copy uses several.
MAX_COPIES = 4

Shape = tuple[int, ...]


class OpenVINOPredictor(Predictor):
    """Calls that run at once each get their own compiled copy of the network, made on first need.

    One compilation with several streams would do the same, but in OpenVINO 2026.5 that gave an int8 SLMW-Net
    wrong scores, with no error, in about one start in five.

    A copy compiled for one shape is a third faster, and a survey's windows nearly all have one shape. So the
    first shape seen gets copies of its own, and all other shapes share theirs.
    """

    def __init__(self, card: Card, file: Path, threads: int, copies: int = MAX_COPIES) -> None:
        super().__init__(card)
        self._core, self._copies = ov.Core(), min(threads, copies)
        try:
            self._model = self._core.read_model(file)
        except RuntimeError as error:
            raise UserError(f"OpenVINO cannot load {file}. Copy the model's whole folder again.") from error
        self._config = {
            "NUM_STREAMS": 1,
            "INFERENCE_NUM_THREADS": threads // self._copies,
            "INFERENCE_PRECISION_HINT": self._precision(),
            "ENABLE_CPU_PINNING": False,  # the threads that decode share these cores
        }
        # None stands for a copy that is not compiled yet.
        self._idle: dict[Shape | None, LifoQueue[ov.InferRequest | None]] = {}
        self._choosing, self._compiling = Lock(), Lock()

    def forward(self, batch: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        shape = self._compiled_shape(batch[:1].shape)
        request = self._idle[shape].get()
        try:
            request = request or self._compile(shape, batch[:1])
            outputs = [request.infer(image[None], share_inputs=True) for image in batch]
        finally:
            self._idle[shape].put(request)
        boxes, scores = (np.concatenate([each[name] for each in outputs]) for name in ("boxes", "scores"))
        return boxes, scores

    def _precision(self) -> str:
        """Of the float layers. Never f16, the default on ARM, which some networks overflow."""
        int8 = any(op.get_type_name() == "FakeQuantize" for op in self._model.get_ops())
        has_bf16 = "BF16" in self._core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        return "bf16" if has_bf16 and not int8 else "f32"

    def _compiled_shape(self, wanted: Shape) -> Shape | None:
        with self._choosing:
            shape = wanted if wanted in self._idle or not self._idle else None
            if shape not in self._idle:
                self._idle[shape] = LifoQueue()
                for _ in range(self._copies):
                    self._idle[shape].put(None)
            return shape

    def _compile(self, shape: Shape | None, example: np.ndarray) -> ov.InferRequest:
        with self._compiling:
            model = self._model.clone()
            if shape:
                model.reshape(shape)
            request = self._core.compile_model(model, "CPU", self._config).create_infer_request()
            # Two threads that make OpenVINO's very first call at once can deadlock.
            request.infer(example)
            return request
