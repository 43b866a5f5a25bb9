"""A network's weights in a model's folder, as safetensors: loading never unpickles."""

from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load, save
from torch import Tensor

from pwd_pipeline.card import WEIGHTS, Card
from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.detectors.network import Detector
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import atomic


def save_model(network: Detector, card: Card, version: Path) -> None:
    tensors = network.state_dict()
    with atomic(version / WEIGHTS) as draft:
        draft.write_bytes(
            save({name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()})
        )
    card.save(version)


def load_tensors(path: Path) -> dict[str, Tensor]:
    try:
        return load(path.read_bytes())
    except SafetensorError as error:
        raise UserError(
            f"{path} is damaged ({error}). Copy it again, or delete it and train anew."
        ) from error


def load_network(version: Path) -> Detector:
    """The network of one version of a model, on the CPU, in evaluation mode."""
    card = Card.load(version)
    network = Detector(Architecture(**card.architecture), len(card.stages))
    network.load_state_dict(load_tensors(version / WEIGHTS))
    return network.eval()
