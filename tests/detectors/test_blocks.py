"""Each block against its equations, written out again the slow way."""

import pytest
import torch
from torch import nn
from torch.nn import functional as F
from torchvision.ops import deform_conv2d

from pwd_pipeline.detectors.dyhead import DeformableConv, DyHeadBlock, DynamicReLU, sampling_grid
from pwd_pipeline.detectors.focal import FocalModulation
from pwd_pipeline.detectors.head import Head
from pwd_pipeline.detectors.layers import SPPF, SpatialAttention
from pwd_pipeline.detectors.mfam import GatedFeedForward, GroupedAttention, gtm, mfam
from pwd_pipeline.detectors.rivals import SimAM
from pwd_pipeline.detectors.sfem import SFEM

close = torch.testing.assert_close


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


def shuffled(module):
    """With no weight at its starting value, so that no term hides behind a 0 or a 1."""
    for name, tensor in module.state_dict().items():
        if tensor.is_floating_point():
            tensor.uniform_(0.5, 1.5) if "running_var" in name else tensor.normal_(0, 0.3)
    return module.eval()


def test_sfem_adds_a_scaled_bypass_around_its_norm_and_folds_into_one_convolution():
    block, x = SFEM(8), torch.randn(2, 8, 5, 5)
    assert block.a.item() == 1
    norm = shuffled(block).norm
    y = torch.einsum("oi,bihw->bhwo", block.conv.weight[:, :, 0, 0], x)
    inner = (
        (y - norm.running_mean) / (norm.running_var + norm.eps).sqrt() * norm.weight + norm.bias + block.a * y
    )
    expected = (inner * inner.sigmoid()).permute(0, 3, 1, 2)
    close(block(x), expected)
    close(block.folded()(x), expected)
    assert [type(layer) for layer in block.folded()] == [nn.Conv2d, nn.SiLU]


@pytest.mark.parametrize("size", [(4, 4), (3, 5)])
def test_grouped_attention_sorts_attends_in_two_groupings_and_restores_positions(size):
    block, x = shuffled(GroupedAttention(8)), torch.randn(1, 8, *size)
    positions = size[0] * size[1]
    q1, k1, q2, k2, v = block.project(x)[0].flatten(1).chunk(5)
    order = v.argsort(dim=1)

    def attend(q, k, bins):
        q, k, values = (F.pad(part.gather(1, order), (0, 16 - positions)) for part in (q, k, v))
        result = torch.zeros(8, 16)
        for head in range(4):
            tokens = [(channel, places) for channel in (2 * head, 2 * head + 1) for places in bins]
            for token in tokens:
                cosines = torch.stack([F.cosine_similarity(q[token], k[other], dim=0) for other in tokens])
                weights = (cosines * block.temperature[head, 0, 0]).softmax(0)
                result[token] = weights @ torch.stack([values[other] for other in tokens])
        return result[:, :positions]

    contiguous = attend(q1, k1, [slice(4 * i, 4 * i + 4) for i in range(4)])
    interleaved = attend(q2, k2, [slice(i, None, 4) for i in range(4)])
    restored = (contiguous * interleaved).gather(1, order.argsort(dim=1))
    close(block(x), block.out(restored.view(x.shape)))


def test_gated_feed_forward_gates_a_5x5_with_a_dilated_3x3_at_twice_the_resolution():
    block, x = shuffled(GatedFeedForward(8)), torch.randn(2, 8, 4, 4)
    doubled = F.pixel_shuffle(block.expand(x), 2)
    v1 = F.conv2d(doubled[:, :4], block.value.weight, block.value.bias, padding=2, groups=4)
    v2 = F.conv2d(doubled[:, 4:], block.gate.weight, block.gate.bias, padding=2, dilation=2, groups=4)
    close(block(x), block.out(F.pixel_unshuffle(v2 * F.softplus(v2).tanh() * v1, 2)))


def test_a_gtm_starts_as_the_identity_and_does_not_amplify_a_wild_input():
    block, x = gtm(16), torch.randn(2, 16, 4, 4)
    close(block(x), x)
    assert (shuffled(block)(1e4 * x) - 1e4 * x).abs().max() < 100


def test_mfam_passes_one_half_through_a_gtm():
    block, x = shuffled(mfam(32)), torch.randn(1, 32, 4, 4)
    halves = block.split(x)
    close(block(x), block.join(torch.cat([halves[:, :16], block.block(halves[:, 16:])], 1)))
    assert isinstance(block.block[0][1], GroupedAttention)


def test_focal_modulation_multiplies_the_query_by_gated_contexts():
    block, x = shuffled(FocalModulation(8)), torch.randn(2, 8, 6, 6)
    projected = block.project(block.norm(x))
    query, z0, gates = projected[:, :8], projected[:, 8:16], projected[:, 16:, None]
    z1 = F.gelu(F.conv2d(z0, block.levels[0].weight, block.levels[0].bias, padding=1, groups=8))
    z2 = F.gelu(F.conv2d(z1, block.levels[1].weight, block.levels[1].bias, padding=2, groups=8))
    z3 = F.gelu(F.adaptive_avg_pool2d(z2, 1))
    context = gates[:, 0] * z1 + gates[:, 1] * z2 + gates[:, 2] * z3
    close(block(x), block.out(query * block.modulator(context)))


def test_deformable_convolution_equals_torchvisions():
    conv, x = DeformableConv(4, 4), torch.randn(2, 4, 5, 7)
    offsets_xy, modulation = 2 * torch.randn(2, 9, 2, 5, 7), torch.rand(2, 9, 5, 7)
    weight = conv.mix.weight.view(4, 4, 3, 3)
    expected = deform_conv2d(x, offsets_xy.flip(2).flatten(1, 2), weight, padding=1, mask=modulation)
    close(conv(x, sampling_grid(offsets_xy), modulation), expected, atol=1e-5, rtol=1e-4)


def test_dynamic_relu_is_the_larger_of_two_predicted_lines():
    block, x = shuffled(DynamicReLU(8)), torch.randn(2, 8, 3, 3)
    a1, b1, a2, b2 = (block.predict(F.adaptive_avg_pool2d(x, 1)) - 0.5).chunk(4, 1)
    close(block(x), torch.maximum((1 + 2 * a1) * x + b1, 2 * a2 * x + b2))


def test_dyhead_averages_a_level_with_its_neighbours_each_weighted_by_scale():
    block = shuffled(DyHeadBlock([8] * 3))
    levels = [torch.randn(1, 8, side, side) for side in (8, 4, 2)]
    predicted = block.offsets(levels[1])
    grid, modulation = sampling_grid(predicted[:, :18].view(1, 9, 2, 4, 4)), predicted[:, 18:].sigmoid()
    views = [block.norms[i](block.convs[i](levels[i], grid, modulation)) for i in range(3)]
    weights = [(block.scale[1](view.mean((2, 3), keepdim=True)) / 6 + 0.5).clamp(0, 1) for view in views]
    outputs = block(levels)
    close(outputs[1], block.task(sum(w * view for w, view in zip(weights, views, strict=True)) / 3))
    close(outputs[0], block([levels[0], levels[1], levels[2] + 1])[0])
    assert [each.shape for each in outputs] == [each.shape for each in levels]


def test_sppf_pools_over_5_9_and_13_cells():
    block, x = shuffled(SPPF(8)), torch.randn(1, 8, 15, 15)
    pools = [F.max_pool2d(block.narrow(x), size, 1, size // 2) for size in (1, 5, 9, 13)]
    close(block(x), block.join(torch.cat(pools, 1)))


def test_spatial_attention_is_softmax_attention_over_positions():
    block, x = shuffled(SpatialAttention(16)), torch.randn(1, 16, 3, 3)
    projected = block.project(x)
    q, k, v = projected[0].flatten(1).split([8, 8, 16])
    attended = (v @ (q.T @ k / 8**0.5).softmax(1).T).view(x.shape)
    close(block(x), block.out(attended + block.position(projected[:, 16:])))


def test_simam_favours_the_cell_that_stands_out():
    x = torch.tensor([1.0, 1, 1, 5]).view(1, 1, 2, 2)
    energy = torch.tensor([1.0, 1, 1, 9]) / 16.0004 + 0.5
    close(SimAM()(x).flatten(), x.flatten() * energy.sigmoid())


def test_the_head_turns_side_distributions_into_boxes_around_cell_centres():
    head = Head("yolov8", [8], [16], stages=3, presence=False).eval()
    nn.init.zeros_(head.side_outputs[0].weight)
    head.side_outputs[0].bias.data = 50 * F.one_hot(torch.tensor([1, 2, 3, 4]), 16).flatten().float()
    cells = head([torch.randn(1, 8, 2, 3)])
    assert cells.logits.shape == (1, 6, 3)
    close(cells.boxes_xyxy[0, 5], torch.tensor([40.0 - 16, 24 - 32, 40 + 48, 24 + 64]))
