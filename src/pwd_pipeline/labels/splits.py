"""The split that comes with the data, as the names of its folders and files give it."""

import re
from collections.abc import Iterable

from pwd_pipeline.labels.text import fold

SPLITS = ("train", "val", "test")
_WORD = r"(train(?:ing)?|val(?:id|idation)?|test(?:ing)?)(?:20\d\d)?"
_EXTRA = r"(?:obj|data|set|images?|labels?|annotations?|instances|boxes|list|coco)"
_NAME = re.compile(rf"(?:{_EXTRA}[-_ .]?)?{_WORD}(?:[-_ .]?{_EXTRA})?")


def split_named(name: str) -> str:
    """`val` for `Validation`, `val2017` or `instances_val`; empty for `valley` or `test_flight_3`."""
    match = _NAME.fullmatch(fold(name))
    return next(split for split in SPLITS if match[1].startswith(split)) if match else ""


def split_among(names: Iterable[str]) -> str:
    """The split of the last name that has one: the innermost folder of a path."""
    return next(filter(None, map(split_named, reversed(list(names)))), "")
