"""Which model is a site's own."""

from pathlib import Path

from pwd_pipeline import starter
from pwd_pipeline.card import CARD, find_version
from pwd_pipeline.register.folder import has_register, reading
from pwd_pipeline.register.store import record_of

MODELS = "model"


def taught_model(folder: Path) -> Path | None:
    """The newest version in the site's folder, if it was ever taught."""
    return find_version(folder / MODELS) if any((folder / MODELS).glob(f"[!.]*/{CARD}")) else None


def site_model(folder: Path) -> Path:
    """The model of its last survey, unless it was taught since, or that model is gone."""
    taught = taught_model(folder)
    if has_register(folder):
        with reading(folder) as store:
            record = record_of(store.last_survey())
        surveyed_last = not taught or taught.name[:19].replace(".", ":") < record.finished[:19]
        if surveyed_last and (Path(record.model) / CARD).is_file():
            return Path(record.model)
    return taught or starter.in_use()
