import math

import pytest
import torch
from torchvision import ops

from pwd_pipeline.defaults import defaults
from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.detectors.assigner import assign
from pwd_pipeline.detectors.box_losses import ciou, giou, wliou_loss
from pwd_pipeline.detectors.head import Cells
from pwd_pipeline.detectors.loss import detection_loss, distribution_loss

BOX = torch.tensor([10.0, 10, 50, 50])
YOLO = Architecture(**defaults("training")["detectors"]["yolov8n"])


def test_ciou_and_giou_equal_torchvisions():
    corners = torch.rand(2, 200, 2, 2, generator=torch.Generator().manual_seed(0)) * 50 + 1
    a, b = corners.cumsum(2).flatten(2)
    torch.testing.assert_close(1 - ciou(a, b), ops.complete_box_iou_loss(a, b), atol=1e-4, rtol=0)
    torch.testing.assert_close(1 - giou(a, b), ops.generalized_box_iou_loss(a, b))


@pytest.mark.parametrize(("favours", "weight"), [("easy", 0.25**0.5), ("hard", 0.75**0.5)])
def test_wliou_is_a_weighted_linear_ramp_that_costs_nothing_for_a_perfect_box(favours, weight):
    quarter = torch.tensor([20.0, 20, 40, 40])
    assert wliou_loss(BOX, BOX, 0.5, favours) == 0
    assert wliou_loss(quarter, BOX, 0.5, favours) == pytest.approx(weight * (1 - 0.25 / 0.95), abs=1e-5)


@pytest.mark.parametrize("favours", ["easy", "hard"])
def test_descent_on_wliou_moves_a_box_onto_its_target(favours):
    box = torch.tensor([22.0, 2, 70, 38], requires_grad=True)
    optimiser = torch.optim.SGD([box], lr=20)
    for _ in range(250):
        optimiser.zero_grad()
        wliou_loss(box, BOX, 0.5, favours).backward()
        optimiser.step()
    assert ops.box_iou(box[None], BOX[None]) > 0.94


def test_distribution_loss_shares_a_distance_between_its_two_bins():
    sides = torch.tensor([0.1, 0.2, 0.3, 0.4]).log().expand(4, 4)
    expected = -0.75 * math.log(0.2) - 0.25 * math.log(0.3)
    assert distribution_loss(sides, torch.full((4,), 1.25)) == pytest.approx(expected)


def row_of_cells(boxes, scores):
    """Cells of stride 8 along y = 4."""
    count = len(boxes)
    centres = torch.tensor([[8.0 * i + 4, 4] for i in range(count)])
    logits = torch.tensor(scores).logit().view(1, count, 1).requires_grad_()
    sides = torch.zeros(1, count, 4, 16)
    return Cells(torch.tensor([boxes]), logits, sides, centres, torch.full((count, 1), 8.0))


def targets_by_cell(cells, crowns):
    chosen, targets = assign(cells, torch.tensor([crowns]), torch.zeros(1, len(crowns), dtype=torch.long))
    return torch.zeros_like(targets[0]).scatter(1, chosen[0], targets[0]).tolist()


def test_targets_follow_score_and_overlap_among_the_cells_inside_the_crown():
    cells = row_of_cells([[0.0, 0, 16, 8], [0.0, 0, 8, 8], [0.0, 0, 20, 8]], [0.25, 0.81, 0.9])
    first, second = 0.25**0.5 * (16 / 18) ** 6, 0.81**0.5 * (8 / 18) ** 6
    assert targets_by_cell(cells, [[0.0, 0, 18, 8]])[0] == pytest.approx(
        [16 / 18, 16 / 18 * second / first, 0], rel=1e-4
    )


def test_a_contested_cell_goes_to_the_crown_that_it_fits_better():
    cells = row_of_cells([[0.0, 0, 14, 8], [8.0, 0, 24, 8]], [0.5, 0.5])
    left, right = targets_by_cell(cells, [[0.0, 0, 14, 8], [8.0, 0, 24, 8]])
    assert (left, right) == (pytest.approx([1, 0]), pytest.approx([0, 1]))


def test_a_crown_between_cell_centres_still_gets_a_cell():
    cells = row_of_cells([[0.0, 0, 8, 8], [8.0, 0, 16, 8]], [0.5, 0.5])
    assert targets_by_cell(cells, [[5.0, 5, 7, 7]])[0] == pytest.approx([4 / 64, 0])


def test_with_no_crown_only_the_scores_are_pushed_down():
    cells = row_of_cells([[0.0, 0, 8, 8], [8.0, 0, 16, 8]], [0.5, 0.5])
    terms = detection_loss(cells, torch.full((1, 1, 4), -1.0), torch.tensor([[-1]]), YOLO)
    terms.sum().backward()
    assert terms.tolist() == pytest.approx([0, 2 * math.log(2), 0])
    assert cells.logits.grad.flatten().tolist() == [0.5, 0.5]


@pytest.mark.parametrize("equal", [False, True])
def test_a_crown_with_more_cells_counts_no_more_when_crowns_are_equal(equal):
    large, small = [0.0, 0, 24, 8], [24.0, 0, 32, 8]
    cells = row_of_cells([large, large, large, [24.0, 0, 28, 8]], [0.5] * 4)
    crowns = torch.tensor([[large, small]])
    box, *_ = detection_loss(cells, crowns, torch.tensor([[0, 0]]), YOLO, equal_crowns=equal)
    error = 1 - ciou(cells.boxes_xyxy[0, 3], crowns[0, 1])
    assert box.item() == pytest.approx(error.item() * (0.5 if equal else 0.5 / 3.5), rel=1e-3)
