import pytest
import torch

from pwd_pipeline.defaults import defaults
from pwd_pipeline.detectors import cost
from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.detectors.network import Detector
from pwd_pipeline.errors import UserError

DETECTORS = defaults("training")["detectors"]


def architecture(name, **changes):
    return Architecture(**DETECTORS[name] | changes)


@pytest.mark.parametrize(
    ("name", "millions", "gflops", "within"),
    [("yolov8n", 3.01, 8.1, 0.02), ("yolo11n", 2.59, 6.4, 0.02), ("slmw", 3.9, 8.8, 0.1)],
)
def test_sizes_match_the_published_ones(name, millions, gflops, within):
    network = Detector(architecture(name), 1)
    assert cost.parameters(network) / 1e6 == pytest.approx(millions, rel=within)
    assert cost.gflops(network) == pytest.approx(gflops, rel=within)


def test_mfd_has_its_papers_cost():
    network = Detector(architecture("mfd"), 1)
    assert cost.gflops(network) == pytest.approx(11.8, rel=0.15)
    assert cost.size_mb(network) == pytest.approx(10.2, rel=0.15)


# The row of MobileViT with Focal Modulation is left out: docs/detectors.md says why.
@pytest.mark.parametrize(
    ("backbone", "pooling", "dyhead_blocks", "mb"),
    [
        ("yolov8n", "sppf", 0, 5.96),
        ("mobilevit_xxs", "sppf", 0, 6.58),
        ("yolov8n", "focal", 0, 6.17),
        ("yolov8n", "sppf", 1, 9.33),
        ("mobilevit_xxs", "sppf", 1, 9.82),
        ("yolov8n", "focal", 1, 9.53),
    ],
)
def test_the_rows_of_mfds_ablation_have_their_papers_size(backbone, pooling, dyhead_blocks, mb):
    network = Detector(
        architecture("mfd", backbone=backbone, pooling=pooling, dyhead_blocks=dyhead_blocks), 1
    )
    assert cost.size_mb(network) == pytest.approx(mb, rel=0.15)


def test_with_their_modules_off_the_published_detectors_are_their_baselines():
    assert architecture("slmw", enhancer="none", attention="c2psa", box_loss="ciou") == architecture(
        "yolo11n"
    )
    assert architecture("mfd", backbone="yolov8n", pooling="sppf", dyhead_blocks=0) == architecture("yolov8n")


@pytest.mark.parametrize("name", ["slmw", "mfd", "scout"])
def test_folding_changes_no_output(name):
    torch.manual_seed(0)
    network, images = Detector(architecture(name), 4), 255 * torch.rand(2, 3, 64, 96)
    torch.optim.swa_utils.update_bn([images], network)
    torch.testing.assert_close(network.folded()(images), network.eval()(images), atol=0.02, rtol=1e-3)


def test_the_scout_sees_a_bounded_neighbourhood_and_the_published_detectors_do_not():
    network, images = Detector(architecture("scout"), 1).eval(), torch.rand(1, 3, 32, 512).requires_grad_()
    network(255 * images)[1][0, 0].backward()
    assert 64 < images.grad.abs().sum((0, 1, 2)).nonzero().max() < 192
    assert [architecture(name).local for name in ("scout", "slmw", "mfd")] == [True, False, False]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"backbone": "mobilevit_xxxs"}, "'mobilevit_xxxs' is not"),
        ({"backbone": "yolov8n", "pretrained": True}, "no pretrained weights"),
        ({"strides": [4, 8]}, r"needs strides \[8, 16, 32\]"),
        ({"neck": "merge", "strides": [4, 16]}, "twice the one before"),
        ({"width": 30}, "multiple of 16"),
    ],
)
def test_an_impossible_network_is_refused(changes, message):
    with pytest.raises(UserError, match=message):
        Detector(architecture("mfd", **changes), 1)
