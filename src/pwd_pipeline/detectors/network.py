"""The one network of which every detector is a variant."""

import copy
from collections.abc import Callable
from typing import Self

from timm.layers.cbam import CbamModule
from timm.models.starnet import Block as StarBlock
from torch import Tensor, nn

from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.detectors.backbones import TimmBackbone, YoloBackbone
from pwd_pipeline.detectors.dyhead import DyHead
from pwd_pipeline.detectors.focal import FocalModulation
from pwd_pipeline.detectors.head import Cells, Head
from pwd_pipeline.detectors.layers import SPPF, Conv, c2psa
from pwd_pipeline.detectors.mfam import GroupedAttention, gtm, mfam
from pwd_pipeline.detectors.necks import PAN, Merge
from pwd_pipeline.detectors.rivals import FFC, MSCA, PyConv, SimAM
from pwd_pipeline.detectors.sfem import SFEM

# Each is built from a width, and keeps the shape of its input.
BLOCKS: dict[str, Callable[[int], nn.Module]] = {
    "none": nn.Identity,
    "sfem": SFEM,
    "ffc": FFC,
    "pyconv": PyConv,
    "msca": MSCA,
    "sppf": SPPF,
    "focal": FocalModulation,
    "c2psa": c2psa,
    "mfam": mfam,
    "gtm": gtm,
    "cbam": CbamModule,
    "simam": lambda _width: SimAM(),
    "star": StarBlock,
}
# MFAM comes with a GTM before each head, and its rivals take those places too.
BEFORE_HEAD = {"mfam": "gtm", "c2psa": "none"}


class Detector(nn.Module):
    """Takes (b, 3, h, w) RGB in 0..255, with sides that are multiples of 32.

    In training it returns `Cells`; in evaluation, boxes (b, n, 4) and scores (b, n, stages).
    """

    def __init__(self, architecture: Architecture, stages: int) -> None:
        super().__init__()
        a = architecture
        yolo = a.backbone in ("yolov8n", "yolo11n")
        self.backbone = YoloBackbone(a.backbone, a.strides) if yolo else TimmBackbone(a.backbone, a.strides)
        widths = self.backbone.widths
        self.enhancers = nn.ModuleList(BLOCKS[a.enhancer](width) for width in widths)
        self.context = nn.Sequential(BLOCKS[a.pooling](widths[-1]), BLOCKS[a.attention](widths[-1]))
        self.neck = Merge(widths, a.strides, a.width) if a.neck == "merge" else PAN(widths, a.neck)
        self.dyhead = (
            DyHead(self.neck.widths, a.width if a.dyhead_shared else None, a.dyhead_blocks)
            if a.dyhead_blocks
            else None
        )
        widths = (self.dyhead or self.neck).widths
        self.before_head = nn.ModuleList(BLOCKS[BEFORE_HEAD.get(a.attention, a.attention)](w) for w in widths)
        self.head = Head(a.head, widths, self.neck.strides, stages, a.presence)
        for module in self.modules():
            if isinstance(module, GroupedAttention):
                nn.init.constant_(module.temperature, a.temperature)

    def forward(self, images: Tensor) -> Cells | tuple[Tensor, Tensor]:
        cells = self.cells(images)
        return cells if self.training else (cells.boxes_xyxy, cells.scores)

    def cells(self, images: Tensor) -> Cells:
        # No mean is subtracted: the first batch norm absorbs it, and padding stays black, as nodata is.
        *finer, coarsest = self.backbone(images / 255, self.enhancers)
        levels = self.neck([*finer, self.context(coarsest)])
        if self.dyhead:
            levels = self.dyhead(levels)
        return self.head([block(x) for block, x in zip(self.before_head, levels, strict=True)])

    def folded(self) -> Self:
        """A copy for inference, with batch norms folded into their convolutions."""
        network = copy.deepcopy(self).eval().requires_grad_(False)
        for name, module in list(network.named_modules()):
            if isinstance(module, Conv | SFEM):
                network.set_submodule(name, module.folded())
        return network
