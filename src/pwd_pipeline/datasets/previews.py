"""The kinds of preview. `kedro viz` knows each by the name of the type that `preview` returns."""

from typing import NewType

TablePreview = NewType("TablePreview", dict)
ImagePreview = NewType("ImagePreview", str)
JSONPreview = NewType("JSONPreview", str)
