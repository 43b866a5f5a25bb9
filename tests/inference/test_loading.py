import shutil
from types import SimpleNamespace

import pytest

from pwd_pipeline.errors import UserError
from pwd_pipeline.inference.loading import choose_backend


@pytest.fixture(autouse=True)
def card(monkeypatch):
    card = SimpleNamespace(detector="slmw")
    monkeypatch.setattr("pwd_pipeline.card.Card.load", lambda _: card)
    return card


def test_the_fastest_back_end_at_hand_is_chosen(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert choose_backend(tmp_path) == "torch-cpu"
    (tmp_path / "openvino_float.xml").touch()
    assert choose_backend(tmp_path) == "openvino-float"
    (tmp_path / "openvino_int8.xml").touch()
    assert choose_backend(tmp_path) == "openvino-int8"
    with pytest.raises(UserError, match="no NVIDIA GPU"):
        choose_backend(tmp_path, "cuda")


@pytest.mark.parametrize(("usable", "backend"), [(True, "torch-cuda"), (False, "openvino-float")])
def test_a_gpu_is_taken_only_if_torch_can_use_it(tmp_path, monkeypatch, usable, backend):
    monkeypatch.setattr("torch.cuda.is_available", lambda: usable)
    monkeypatch.setattr(shutil, "which", lambda _: "nvidia-smi")
    (tmp_path / "openvino_float.xml").touch()
    assert choose_backend(tmp_path) == backend
    assert choose_backend(tmp_path, "cpu") == "openvino-float"


def test_an_exported_scout_leaves_the_gpu_alone_unless_asked(tmp_path, monkeypatch, card):
    monkeypatch.setattr("torch.cuda.is_available", lambda: True)
    monkeypatch.setattr(shutil, "which", lambda _: "nvidia-smi")
    card.detector = "scout"
    assert choose_backend(tmp_path) == "torch-cuda"
    (tmp_path / "openvino_int8.xml").touch()
    assert [choose_backend(tmp_path, device) for device in ("auto", "cuda")] == [
        "openvino-int8",
        "torch-cuda",
    ]
