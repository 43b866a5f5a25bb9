"""Find the image that a label means."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from pathlib import PurePosixPath

from pwd_pipeline.imagery.find import SUFFIXES
from pwd_pipeline.labels.records import LabelError
from pwd_pipeline.labels.splits import split_among
from pwd_pipeline.labels.text import fold

# Folders that part images from their labels, and so say nothing of which image is meant.
_PLUMBING = {"images", "image", "imgs", "img", "jpegimages", "labels", "label", "annotations", "annotation"}


class ImageIndex:
    """Looks names up among the region's own images. No path from a label file is ever opened."""

    def __init__(self, sources: Iterable[str]) -> None:
        self.sources = list(sources)
        self._by_stem = defaultdict(list)
        for source in self.sources:
            self._by_stem[_stem(_parts(source)[-1])].append(source)
        self._places = {_place(_parts(source)) for source in self.sources}

    def beside(self, label_file: str, written: str | None = None) -> str | None:
        """The image of a label file that is named after it; else the one that is `written` inside it.

        Where the label's own place has images, one of the same name in another place is another picture.
        """
        label, named = _parts(label_file), _parts(written or "")
        for stem in (_stem(PurePosixPath(label[-1]).stem), *map(_stem, named[-1:])):
            candidates = self._by_stem.get(stem, [])
            if _place(label) in self._places:
                candidates = [source for source in candidates if _place(_parts(source)) == _place(label)]
            if source := _closest(candidates, label, named, ""):
                return source
        return None

    def named(self, written: str, label_file: str, split: str = "") -> str | None:
        """The image that a file of many images' labels names, by any path, old or new."""
        named = _parts(written)
        candidates = self._by_stem.get(_stem(named[-1]), []) if named else []
        return _closest(candidates, _parts(label_file), named, split)


def _closest(candidates: list[str], label: tuple[str, ...], named: tuple[str, ...], split: str) -> str | None:
    split = split or split_among(label[:-1])

    def closeness(source: str) -> tuple[int, ...]:
        image = _parts(source)
        return (
            image == label[:-1] + named,
            _shared_start(image[-2::-1], named[-2::-1]),
            image[:-1] == label[:-1],
            _place(image) == _place(label),
            _shared_start(image, label),
            bool(split) and split_among(image[:-1]) == split,
            len(set(_place(image)) & set(_place(label))),
            image[-1:] == named[-1:],
        )

    agreeing = [
        source for source in candidates if not split or split_among(_parts(source)[:-1]) in ("", split)
    ]
    ranked = sorted(agreeing, key=closeness, reverse=True)
    if len(ranked) > 1 and closeness(ranked[0]) == closeness(ranked[1]):
        raise LabelError(f"It could belong to {ranked[0]} or to {ranked[1]}. Rename or remove one of them.")
    return ranked[0] if ranked else None


@lru_cache(maxsize=4096)
def _parts(path: str) -> tuple[str, ...]:
    return tuple(fold(part) for part in path.replace("\\", "/").split("/") if part.strip(". "))


def _stem(name: str) -> str:
    stem, dot, suffix = name.rpartition(".")
    return stem if dot + suffix in SUFFIXES else name


def _place(parts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(folder for folder in parts[:-1] if folder not in _PLUMBING)


def _shared_start(a: tuple[str, ...], b: tuple[str, ...]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(a, b, strict=False))))
