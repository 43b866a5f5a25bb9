"""The starter model, which surveys with no labels at all, and the made-up forests that it learns from."""

from pathlib import Path

MODEL = Path(__file__).parent / "model"
