"""How far a box is from its target. All take (..., 4) boxes as xyxy, and broadcast.

torchvision has GIoU and CIoU losses, but they index by a mask. That makes a GPU wait for the host, and
cannot be recorded in the CUDA graph of a training step. Tests compare ours with them.
"""

import math

import torch
from torch import Tensor

from pwd_pipeline.detectors.architecture import Architecture

EPS = 1e-7
# WLIoU stretches CIoU between these bounds, the paper's d and u.
WLIOU_LOW, WLIOU_HIGH = 0.0, 0.95


def iou(a: Tensor, b: Tensor) -> Tensor:
    shared, union = _shared_and_union(a, b)
    return shared / union


def giou(a: Tensor, b: Tensor) -> Tensor:
    """IoU less the empty share of the enclosing box (Rezatofighi et al. 2019)."""
    shared, union = _shared_and_union(a, b)
    hull_w, hull_h = _hull_wh(a, b).unbind(-1)
    return shared / union - 1 + union / (hull_w * hull_h + EPS)


def ciou(a: Tensor, b: Tensor) -> Tensor:
    """IoU less penalties for the distance between centres and for shape (Zheng et al. 2020)."""
    overlap = iou(a, b)
    apart = (a[..., :2] + a[..., 2:] - b[..., :2] - b[..., 2:]) / 2
    distance = apart.square().sum(-1) / (_hull_wh(a, b).square().sum(-1) + EPS)
    shape = (2 / math.pi * (_slant(a) - _slant(b))).square()
    return overlap - distance - (shape / (1 - overlap + shape + EPS)).detach() * shape


def wliou_loss(a: Tensor, b: Tensor, k: float, favours: str) -> Tensor:
    """Our reading of SLMW-Net's loss: as printed, a perfect box and a disjoint one cost the same."""
    stretched = ((ciou(a, b) - WLIOU_LOW) / (WLIOU_HIGH - WLIOU_LOW)).clamp(0, 1)
    return wliou_weight(a, b, k, favours) * (1 - stretched)


def wliou_weight(a: Tensor, b: Tensor, k: float, favours: str) -> Tensor:
    overlap = iou(a, b).detach().clamp(0, 1)
    return (overlap if favours == "easy" else 1 - overlap) ** k


def box_loss(found: Tensor, target: Tensor, architecture: Architecture) -> Tensor:
    if architecture.box_loss == "wliou":
        return wliou_loss(found, target, architecture.wliou_k, architecture.wliou_favours)
    return 1 - {"ciou": ciou, "giou": giou}[architecture.box_loss](found, target)


def _shared_and_union(a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    (ax0, ay0, ax1, ay1), (bx0, by0, bx1, by1) = a.unbind(-1), b.unbind(-1)
    shared = (ax1.minimum(bx1) - ax0.maximum(bx0)).relu() * (ay1.minimum(by1) - ay0.maximum(by0)).relu()
    return shared, (ax1 - ax0) * (ay1 - ay0) + EPS + (bx1 - bx0) * (by1 - by0) - shared


def _hull_wh(a: Tensor, b: Tensor) -> Tensor:
    return torch.maximum(a[..., 2:], b[..., 2:]) - torch.minimum(a[..., :2], b[..., :2])


def _slant(xyxy: Tensor) -> Tensor:
    return torch.atan2(xyxy[..., 2] - xyxy[..., 0], xyxy[..., 3] - xyxy[..., 1] + 1e-4)
