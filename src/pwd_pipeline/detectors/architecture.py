"""The choices that make a detector. `conf/base/parameters_training.yml` explains each. No torch here."""

import itertools
from dataclasses import dataclass
from typing import ClassVar, Literal

from pwd_pipeline.errors import UserError


@dataclass(frozen=True)
class Architecture:
    __pydantic_config__: ClassVar = {"extra": "forbid"}

    backbone: str
    pretrained: bool
    strides: list[int]
    enhancer: Literal["none", "sfem", "ffc", "pyconv", "msca"]
    pooling: Literal["none", "sppf", "focal"]
    attention: Literal["none", "c2psa", "mfam", "cbam", "simam", "star"]
    neck: Literal["c2f", "c3k2", "merge"]
    dyhead_blocks: int
    width: int
    head: Literal["yolov8", "yolo11", "light"]
    box_loss: Literal["ciou", "giou", "wliou"]
    wliou_k: float
    wliou_favours: Literal["easy", "hard"]
    # The cards of format version 1 do not name these.
    presence: bool = False
    dyhead_shared: bool = True
    temperature: float = 1.0
    wliou_normalised: bool = False

    def __post_init__(self) -> None:
        if self.neck != "merge" and list(self.strides) != [8, 16, 32]:
            raise UserError(f"The {self.neck} neck needs strides [8, 16, 32], not {self.strides}.")
        if not self.strides or any(b != 2 * a for a, b in itertools.pairwise(self.strides)):
            raise UserError(f"The strides are {self.strides}; each must be twice the one before.")
        if self.width <= 0 or self.width % 16:
            raise UserError(f"The parameter width is {self.width}; it must be a multiple of 16.")
        if self.pretrained and self.backbone in ("yolov8n", "yolo11n"):
            raise UserError(
                f"The backbone {self.backbone} has no pretrained weights. Set pretrained to false."
            )

    @property
    def local(self) -> bool:
        """Whether a find depends only on the pixels near it, so that any window gives the same finds."""
        mixers = {self.enhancer, self.pooling, self.attention} - {"none"}
        return self.backbone.startswith(_LOCAL_BACKBONES) and not mixers and not self.dyhead_blocks


# Families of timm backbones with neither attention nor squeeze-and-excitation.
_LOCAL_BACKBONES = ("mobilenetv4_conv", "mobilenetv2", "mobilenetv1", "resnet")
