import shutil
from types import SimpleNamespace

import pytest

from pwd_pipeline.errors import UserError
from pwd_pipeline.inference.gpu import usable_gpus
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
    monkeypatch.setattr("pwd_pipeline.inference.gpu.usable_gpus", lambda: int(usable))
    monkeypatch.setattr(shutil, "which", lambda _: "nvidia-smi")
    (tmp_path / "openvino_float.xml").touch()
    assert choose_backend(tmp_path) == backend
    assert choose_backend(tmp_path, "cpu") == "openvino-float"


def test_an_exported_scout_leaves_the_gpu_alone_unless_asked(tmp_path, monkeypatch, card):
    monkeypatch.setattr("pwd_pipeline.inference.gpu.usable_gpus", lambda: 1)
    monkeypatch.setattr(shutil, "which", lambda _: "nvidia-smi")
    card.detector = "scout"
    assert choose_backend(tmp_path) == "torch-cuda"
    (tmp_path / "openvino_int8.xml").touch()
    assert [choose_backend(tmp_path, device) for device in ("auto", "cuda")] == [
        "openvino-int8",
        "torch-cuda",
    ]


def test_a_card_that_torch_counts_but_cannot_use_gives_the_cpu_and_one_line(monkeypatch, caplog):
    def fail(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available\nand many more lines")

    monkeypatch.setattr("torch.cuda.device_count", lambda: 1)
    monkeypatch.setattr("torch.ones", fail)
    assert usable_gpus.__wrapped__() == 0
    (line,) = caplog.text.splitlines()
    assert "the CPU is used" in line
