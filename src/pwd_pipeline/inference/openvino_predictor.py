"""The OpenVINO back end, for CPUs. It computes float layers in bf16 where the CPU has that."""

from pathlib import Path
from queue import SimpleQueue

import numpy as np
import openvino as ov

from pwd_pipeline.card import Card
from pwd_pipeline.errors import UserError
from pwd_pipeline.inference.predictor import STRIDE_PX, Predictor

# Each stream has its own copy of the activations. On more cores, a stream uses several.
MAX_STREAMS = 4


class OpenVINOPredictor(Predictor):
    def __init__(self, card: Card, file: Path, threads: int, streams: int = MAX_STREAMS) -> None:
        """`streams` is how many calls can run at once."""
        super().__init__(card)
        streams = min(threads, streams)
        # Unpinned, since the threads that decode share these cores.
        config = {"NUM_STREAMS": streams, "INFERENCE_NUM_THREADS": threads, "ENABLE_CPU_PINNING": False}
        try:
            self.compiled = ov.Core().compile_model(file, "CPU", config)
        except RuntimeError as error:
            raise UserError(f"OpenVINO cannot load {file}. Copy the model's whole folder again.") from error
        self._idle: SimpleQueue[ov.InferRequest] = SimpleQueue()
        for _ in range(streams):
            self._idle.put(self.compiled.create_infer_request())
        # Two threads that make OpenVINO's very first call at once can deadlock.
        shape = [
            side.get_length() if side.is_static else STRIDE_PX for side in self.compiled.input().partial_shape
        ]
        self.forward(np.zeros(shape, np.uint8))

    def forward(self, batch: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        request = self._idle.get()
        try:
            outputs = [request.infer(image[None], share_inputs=True) for image in batch]
        finally:
            self._idle.put(request)
        boxes, scores = (np.concatenate([each[name] for each in outputs]) for name in ("boxes", "scores"))
        return boxes, scores
