"""Quantise an OpenVINO network to int8, calibrated on training tiles."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from io import StringIO
from typing import Any

import nncf
import numpy as np
import openvino as ov
from nncf.quantization.range_estimator import RangeEstimatorParametersSet


def quantise(model: ov.Model, inputs: Sequence[np.ndarray]) -> ov.Model:
    """`inputs` are batches as the network takes them."""
    logging.getLogger("nncf").setLevel(logging.ERROR)
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # NNCF makes it look for CUDA
    with redirect_stdout(StringIO()):  # NNCF has no switch for its progress bars
        return nncf.quantize(
            model,
            nncf.Dataset(inputs),
            subset_size=len(inputs),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.Scope(
                names=_evening(model) + _decoding(model), types=["MatMul"], validate=False
            ),
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                # Sick crowns are the rare, strong activations that the default range would clip.
                activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
                # Weights get 7 bits. With 8, the sums overflow on a CPU that has only AVX2.
                overflow_fix=nncf.OverflowFix.ENABLE,
            ),
        )


def _evening(model: ov.Model) -> list[str]:
    """The names of the operations before the first convolution."""
    inputs = model.get_parameters()
    names = _up_to_convolutions(
        inputs, lambda node: (user for value in node.outputs() for user in value.get_target_inputs())
    )
    return sorted(names - {each.get_friendly_name() for each in inputs})


def _decoding(model: ov.Model) -> list[str]:
    """The names of the operations after the last convolutions."""
    return sorted(_up_to_convolutions(model.get_results(), lambda node: node.input_values()))


def _up_to_convolutions(start: Iterable[ov.Node], ports: Callable[[ov.Node], Iterable[Any]]) -> set[str]:
    """Walk the graph through each node's `ports`."""
    names: set[str] = set()
    nodes = list(start)
    while nodes:
        node = nodes.pop()
        if node.get_type_name() not in ("Convolution", "ShapeOf") and node.get_friendly_name() not in names:
            names.add(node.get_friendly_name())
            nodes += [port.get_node() for port in ports(node)]
    return names
