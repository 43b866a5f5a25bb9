import json
from dataclasses import asdict, replace

import cv2
import numpy as np
import onnxruntime
import openvino as ov
import pandas as pd
import pytest
import torch

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.card import Card
from pwd_pipeline.defaults import defaults
from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.detectors.network import Detector
from pwd_pipeline.detectors.store import save_model
from pwd_pipeline.evaluation.predict import predict_split
from pwd_pipeline.export import bundle
from pwd_pipeline.export.bundle import Int8Check, export_model
from pwd_pipeline.inference.loading import choose_backend, load_predictor
from pwd_pipeline.inference.predictor import network_input, shrunk
from pwd_pipeline.inference.torch_predictor import TorchPredictor
from pwd_pipeline.prepared import Prepared, SetInfo

SIDE = 192


def picture(seed, height=SIDE, width=SIDE):
    patches = np.random.default_rng(seed).integers(0, 256, (height // 8, width // 8, 3), np.uint8)
    return cv2.resize(patches, (width, height))


def untrained(version, detector):
    """Every layer has an effect, and the batch norms suit the pictures."""
    torch.manual_seed(0)
    architecture = Architecture(**defaults("training")["detectors"][detector])
    network = Detector(architecture, 2)
    for module in network.modules():
        if isinstance(module, torch.nn.Conv2d) and not module.weight.any():
            torch.nn.init.normal_(module.weight, std=0.02)
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum, module.eps = 1, 0.3
    with torch.no_grad():
        network(
            torch.from_numpy(np.stack([picture(seed, 96, 96) for seed in range(4)]))
            .permute(0, 3, 1, 2)
            .float()
        )
    for module in network.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            # eps is not saved, and keeps the random layers from amplifying noise.
            module.running_var += module.eps
    window_px = None if architecture.local else SIDE
    card = Card(
        detector, asdict(architecture), "r", ["a", "b"], 0.1, False, SIDE, window_px, 2, 60, 0.4, 0.5, ""
    )
    card = replace(card, even_light=detector == "scout")
    save_model(network, card, version)
    return card


@pytest.fixture
def prepared(tmp_path):
    """Two tiles, with no trees."""
    for seed in range(2):
        (tmp_path / f"{seed}.png").write_bytes(cv2.imencode(".png", picture(seed))[1].tobytes())
    tiles = pd.DataFrame({"tile_id": ["0", "1"], "file": ["0.png", "1.png"], "split": ["train", "val"]})
    boxes = pd.DataFrame(columns=["tile_id", "stage", *XYXY])
    return Prepared(
        tmp_path, SetInfo("r", ["a", "b"], 0.1, False, SIDE, ""), tiles.assign(width=SIDE, height=SIDE), boxes
    )


@pytest.mark.parametrize("detector", ["scout", "slmw", "mfd"])
def test_torch_onnx_and_openvino_agree_on_an_edge_window(tmp_path, prepared, detector):
    version = tmp_path / "松材 모델"
    card = untrained(version, detector)
    assert export_model(version, prepared) == Int8Check(None, None)
    assert choose_backend(version, "cpu") == "openvino-float"
    in_torch, in_openvino = TorchPredictor.load(version, "cpu"), load_predictor(version, "cpu")
    in_onnx = onnxruntime.InferenceSession(
        (version / "model.onnx").read_bytes(), providers=["CPUExecutionProvider"]
    )
    for height, width in [(150, 70), (64, 190)]:
        batch = network_input([shrunk(picture(9, height, width), card.shrink)], card)
        boxes, scores = in_torch.forward(batch)
        for other_boxes, other_scores in (in_onnx.run(None, {"images": batch}), in_openvino.forward(batch)):
            assert np.abs(other_boxes - boxes).max() * card.shrink < 1
            np.testing.assert_allclose(other_scores, scores, rtol=0.1)


def test_int8_is_used_only_while_it_keeps_the_accuracy(tmp_path, prepared, monkeypatch):
    version = tmp_path / "model"
    untrained(version, "scout")
    monkeypatch.setattr("pwd_pipeline.evaluation.predict.MIN_SCORE", 0.001)
    own_finds = predict_split(TorchPredictor.load(version, "cpu"), prepared, "val")
    prepared = replace(prepared, boxes=own_finds)

    with monkeypatch.context() as lenient:
        lenient.setattr(bundle, "MAX_MAP50_LOSS", 0.9)
        assert export_model(version, prepared).passed
    assert choose_backend(version, "cpu") == "openvino-int8"
    quantised = ov.Core().read_model(
        (version / "openvino_int8.xml").read_bytes(), (version / "openvino_int8.bin").read_bytes()
    )
    assert "FakeQuantize" in {op.get_type_name() for op in quantised.get_ops()}
    stored = [op.data for op in quantised.get_ops() if op.get_type_name() == "Constant"]
    # A CPU with only AVX2 adds two products in 16 bits, which larger weights overflow.
    assert max(np.abs(w.astype(int)).max() for w in stored if w.dtype == np.int8 and w.ndim == 4) <= 64

    def damage(model, _inputs):
        steps = ov.preprocess.PrePostProcessor(model.clone())
        steps.output("boxes").postprocess().custom(lambda boxes: ov.opset13.negative(boxes).output(0))
        return steps.build()

    monkeypatch.setattr(bundle, "quantise", damage)
    check = export_model(version, prepared)
    assert check.int8_map50 < 0.2 < check.float_map50
    assert choose_backend(version, "cpu") == "openvino-float"
    assert json.loads((version / "export.json").read_text())["int8"] is False


@pytest.mark.parametrize(
    ("float_map50", "int8_map50", "passed"),
    [(0.6, 0.591, True), (0.6, 0.589, False), (0.6, 0.7, True), (0, 0, False)],
)
def test_int8_may_lose_one_point(float_map50, int8_map50, passed):
    assert Int8Check(float_map50, int8_map50).passed == passed
