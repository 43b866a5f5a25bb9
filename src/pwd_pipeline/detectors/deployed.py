"""A trained network as surveys run it, in torch or exported: with the steps that its card asks for."""

from torch import Tensor, nn

from pwd_pipeline.card import Card
from pwd_pipeline.detectors.light import evened
from pwd_pipeline.detectors.network import Detector


class Deployed(nn.Module):
    """Takes (b, h, w, 3) uint8 RGB, and returns boxes (b, n, 4) and scores (b, n, stages)."""

    def __init__(self, network: Detector, card: Card) -> None:
        super().__init__()
        self.network, self.card = network.folded(), card
        self.eval()

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        if self.card.even_light:
            images = evened(images)
        boxes, scores = self.network(images.permute(0, 3, 1, 2).float())
        if self.card.sums_stages:
            scores = (
                scores
                / (scores.amax(dim=2, keepdim=True) + 1e-9)
                * scores.sum(dim=2, keepdim=True).clamp(max=1)
            )
        return boxes, scores
