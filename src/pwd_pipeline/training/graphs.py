"""CUDA graphs. These networks are so small that launching their kernels takes longer than running them."""

from collections import Counter
from collections.abc import Callable

import torch
from torch import Tensor

# Plain calls come first, so that cuDNN has chosen its kernels and the optimiser has made its state.
PLAIN_CALLS = 2


class Graphed:
    """Calls a function that works in place on GPU tensors, by replaying a recording for each input shape."""

    def __init__(self, function: Callable[..., None], stream: torch.cuda.Stream) -> None:
        self.function, self.stream = function, stream
        self.calls: Counter[tuple] = Counter()
        self.graphs: dict[tuple, tuple[torch.cuda.CUDAGraph, list[Tensor]]] = {}
        self.memory = torch.cuda.graph_pool_handle()

    def __call__(self, *inputs: Tensor) -> None:
        shapes = tuple(each.shape for each in inputs)
        self.calls[shapes] += 1
        if self.calls[shapes] <= PLAIN_CALLS:
            self.stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(self.stream):
                self.function(*inputs)
            torch.cuda.current_stream().wait_stream(self.stream)
            return
        if shapes not in self.graphs:
            graph, slots = torch.cuda.CUDAGraph(), [each.clone() for each in inputs]
            with torch.cuda.graph(graph, self.memory, self.stream, capture_error_mode="thread_local"):
                self.function(*slots)
            self.graphs[shapes] = graph, slots
        graph, slots = self.graphs[shapes]
        for slot, each in zip(slots, inputs, strict=True):
            slot.copy_(each)
        graph.replay()
