"""The starter model, which surveys with no labels at all, and the made-up forests that it learns from."""

import logging
from pathlib import Path

MODEL = Path(__file__).parent / "model"


def in_use() -> Path:
    """`MODEL`, after telling the user what it can and cannot do."""
    logging.getLogger(__name__).info(
        "Surveying with the starter model. It finds discoloured and dead trees, and has not seen this forest."
    )
    return MODEL
