"""From the names that people typed to the region's stages."""

import re
from collections import Counter
from collections.abc import Iterable

from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.labels.text import fold

USUAL_STAGES = ("early", "middle", "late", "dead")
MAX_STAGES = 100
MAX_NAME_LENGTH = 100


def final_names(typed: Iterable[str], settings: LabelSettings) -> dict[str, str | None]:
    """The stage for each typed name, or None where it is ignored under its old or its new name."""
    rename = {fold(old): fold(new) for old, new in settings.rename.items()}
    ignore = set(map(fold, settings.ignore))
    renamed = {name: rename.get(fold(name), fold(name)) for name in typed}
    return {name: None if {fold(name), stage} & ignore else stage for name, stage in renamed.items()}


def in_order(stages: Iterable[str]) -> list[str]:
    """The course of the disease first, and other names after it by alphabet."""
    present = set(stages)
    return [stage for stage in USUAL_STAGES if stage in present] + sorted(present - set(USUAL_STAGES))


def find_typos(counts: Counter[str], settings: LabelSettings) -> dict[str, str]:
    """Each stage that looks like a typo for a likelier one, with that one. A new name is never a typo."""
    meant = set(map(fold, settings.rename.values()))
    ranked = sorted(
        counts, key=lambda name: (name not in meant, name not in USUAL_STAGES, -counts[name], len(name), name)
    )
    typos = {}
    for place, name in enumerate(ranked):
        likelier = next((other for other in ranked[:place] if _is_typo(name, other)), None)
        if likelier and name and name not in meant:
            typos[name] = likelier
    return typos


def _is_typo(typed: str, meant: str) -> bool:
    """The same but for punctuation, or one keystroke apart in a word of four Latin letters or more.

    Names such as `class_a` and `class_b`, `stage1` and `stage2`, or 早期 and 中期 differ on purpose.
    """
    typed_words, meant_words = re.findall(r"[^\W_]+", typed), re.findall(r"[^\W_]+", meant)
    if meant_words and "".join(typed_words) == "".join(meant_words):
        return True
    if len(typed_words) != len(meant_words):
        return False
    differing = [(a, b) for a, b in zip(typed_words, meant_words, strict=True) if a != b]
    return len(differing) == 1 and _one_keystroke(*differing[0])


def _one_keystroke(typed: str, meant: str) -> bool:
    if not re.fullmatch("[a-z]{4,}", meant) or not re.fullmatch("[a-z]+", typed):
        return False
    start = next(
        (i for i, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), min(len(typed), len(meant))
    )
    a, b = typed[start:], meant[start:]
    return a[1:] == b or a == b[1:] or a[1:] == b[1:] or (a[1::-1] == b[:2] and a[2:] == b[2:])
