"""The OpenVINO back end, for CPUs. It computes float layers in bf16 where the CPU has that."""

from pathlib import Path
from queue import SimpleQueue
from threading import Lock

import numpy as np
import openvino as ov

from pwd_pipeline.card import Card
from pwd_pipeline.errors import UserError
from pwd_pipeline.inference.predictor import Predictor

# Each stream has its own copy of the activations. On more cores, a stream uses several.
MAX_STREAMS = 4

Shape = tuple[int, ...]


class OpenVINOPredictor(Predictor):
    """A network compiled for one shape is a third faster, and a survey's windows nearly all have one shape.

    So the first shape seen gets its own compilation, and all others share a second.
    """

    def __init__(self, card: Card, file: Path, threads: int, streams: int = MAX_STREAMS) -> None:
        """`streams` is how many calls can run at once."""
        super().__init__(card)
        self._core = ov.Core()
        try:
            self._model = self._core.read_model(file)
        except RuntimeError as error:
            raise UserError(f"OpenVINO cannot load {file}. Copy the model's whole folder again.") from error
        self._config = {
            "NUM_STREAMS": min(threads, streams),
            "INFERENCE_NUM_THREADS": threads,
            "ENABLE_CPU_PINNING": False,  # the threads that decode share these cores
        }
        self._idle: dict[Shape | None, SimpleQueue[ov.InferRequest]] = {}
        self._compiling = Lock()

    def forward(self, batch: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        idle = self._requests(batch[:1])
        request = idle.get()
        try:
            outputs = [request.infer(image[None], share_inputs=True) for image in batch]
        finally:
            idle.put(request)
        boxes, scores = (np.concatenate([each[name] for each in outputs]) for name in ("boxes", "scores"))
        return boxes, scores

    def _requests(self, example: np.ndarray) -> SimpleQueue[ov.InferRequest]:
        with self._compiling:
            shape = example.shape if example.shape in self._idle or not self._idle else None
            if shape not in self._idle:
                self._idle[shape] = self._compile(shape, example)
            return self._idle[shape]

    def _compile(self, shape: Shape | None, example: np.ndarray) -> SimpleQueue[ov.InferRequest]:
        # Never from a stored compilation: an imported SLMW-Net now and then gave wrong scores, with no error.
        model = self._model.clone()
        if shape:
            model.reshape(shape)
        compiled = self._core.compile_model(model, "CPU", self._config)
        requests: SimpleQueue[ov.InferRequest] = SimpleQueue()
        for _ in range(self._config["NUM_STREAMS"]):
            requests.put(request := compiled.create_infer_request())
        # Two threads that make OpenVINO's very first call at once can deadlock.
        request.infer(example)
        return requests
