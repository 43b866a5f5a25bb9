"""Backbones: an image in, one feature map a stride out. Each has `widths`, the channels of those maps."""

from pathlib import Path
from typing import Any

import timm
import torch
from torch import Tensor, nn

from pwd_pipeline.detectors.layers import Conv, c2f, c3k2
from pwd_pipeline.errors import UserError


class YoloBackbone(nn.Module):
    def __init__(self, name: str, strides: list[int]) -> None:
        super().__init__()
        if name == "yolov8n":
            widths = [16, 32, 64, 128, 256]
            blocks = [
                c2f(w, w, depth, shortcut=True) for w, depth in zip(widths[1:], (1, 2, 2, 1), strict=True)
            ]
        else:
            widths = [16, 64, 128, 128, 256]
            blocks = [
                c3k2(32, 64, share=0.25),
                c3k2(64, 128, share=0.25),
                c3k2(128, 128, True),
                c3k2(256, 256, True),
            ]
        self.stem = Conv(3, widths[0], 3, stride=2)
        self.kept = [_level(name, stride, [4, 8, 16, 32]) for stride in strides]
        self.stages = nn.ModuleList(
            nn.Sequential(Conv(widths[i], 32 * 2**i, 3, stride=2), blocks[i])
            for i in range(self.kept[-1] + 1)
        )
        self.widths = [widths[i + 1] for i in self.kept]

    def forward(self, x: Tensor, enhancers: nn.ModuleList) -> list[Tensor]:
        """Each enhancer follows its stage, so that the later stages build on it."""
        x, levels = self.stem(x), list[Tensor]()
        for index, stage in enumerate(self.stages):
            x = stage(x)
            if index in self.kept:
                x = enhancers[len(levels)](x)
                levels.append(x)
        return levels


class TimmBackbone(nn.Module):
    def __init__(self, name: str, strides: list[int]) -> None:
        super().__init__()
        if not timm.is_model(name):
            raise UserError(f"The backbone {name!r} is not yolov8n, yolo11n or the name of a timm model.")
        with torch.device("meta"):
            sketch: Any = timm.create_model(name, features_only=True)
        offered = sketch.feature_info.reduction()
        self.name = name
        levels = [_level(name, stride, offered) for stride in strides]
        features: Any = timm.create_model(name, features_only=True, out_indices=levels)
        self.features, self.widths = features, features.feature_info.channels()
        # timm's EfficientNets and MobileNets would still run the stages after the last one asked for.
        if hasattr(features, "blocks"):
            del features.blocks[features.feature_info.get_dicts()[-1]["stage"] :]

    def forward(self, x: Tensor, enhancers: nn.ModuleList) -> list[Tensor]:
        return [enhance(level) for enhance, level in zip(enhancers, self.features(x), strict=True)]

    def load_pretrained(self, file: Path | None) -> None:
        """Take the weights from `file`, or else from the Hugging Face hub or its cache."""
        overlay = {"file": str(file)} if file else None
        try:
            source = timm.create_model(self.name, pretrained=True, pretrained_cfg_overlay=overlay)
        except Exception as error:  # the hub's client, its transport and safetensors share no base class
            raise UserError(
                f"The pretrained weights of {self.name} could not be read from {file or 'huggingface.co'} "
                f"({type(error).__name__}). Download model.safetensors from "
                f"https://huggingface.co/timm/{self.name} on any machine, and give its path as "
                "training.backbone_weights."
            ) from error
        # Feature extractors name their top layers `stages_0` where the classifier has `stages.0`.
        weights = {key.replace(".", "_"): value for key, value in source.state_dict().items()}
        self.features.load_state_dict(
            {key: weights[key.replace(".", "_")] for key in self.features.state_dict()}
        )


def _level(name: str, stride: int, offered: list[int]) -> int:
    if stride not in offered:
        raise UserError(f"The backbone {name} has no output at stride {stride}; it has {offered}.")
    return offered.index(stride)
