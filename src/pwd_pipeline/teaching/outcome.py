"""What the last teaching of a site gave. The page and the command show it."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from pwd_pipeline.errors import counted
from pwd_pipeline.files import write_json
from pwd_pipeline.teaching.site_model import MODELS

_FILE = "teaching.json"
FORMAT_VERSION = 1


def save_outcome(folder: Path, outcome: dict[str, Any]) -> None:
    write_json(folder / MODELS / _FILE, {"format_version": FORMAT_VERSION, **outcome})


def read_outcome(folder: Path) -> dict[str, Any] | None:
    with suppress(OSError, ValueError):
        return json.loads((folder / MODELS / _FILE).read_bytes())
    return None


def outcome_lines(outcome: dict[str, Any]) -> list[str]:
    before, after = outcome["before"], outcome["after"]
    return [
        f"Learned from {outcome['learned_from']:,} marks. On the {outcome['held_out']:,} that were held out:",
        *(
            f"  {name}: found {each['found']} of {each['trees']} trees, with "
            f"{counted(each['false_alarms'], 'false alarm')}; tree AP {100 * each['tree_ap']:.1f}"
            for name, each in {"before": before, "after": after}.items()
        ),
        "The new model is no worse, so it is now the site's model."
        if outcome["adopted"]
        else "The new model is worse, so the old one stays. Mark more trees, and try again.",
    ]
