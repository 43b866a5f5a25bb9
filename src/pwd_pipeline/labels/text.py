"""Text, numbers, JSON and XML from files that we did not write, within limits."""

import io
import json
import math
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.parsers import expat

from pwd_pipeline.labels.records import LabelError, check_count

MAX_TEXT_BYTES = 64_000_000
MAX_DEPTH = 64
MAX_ELEMENTS = 2_000_000
MAX_CELLS = 10_000_000
_SPARE_LINES = 1000


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise LabelError(f"It holds {size / 1e6:,.0f} MB, and the limit is {limit / 1e6:,.0f} MB. Split it.")


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    check_size(path.stat().st_size, limit)
    return decode(path.read_bytes())


def read_rows(path: Path) -> str:
    """Text with a label a line. Counting first refuses too much of it before any is parsed."""
    text = read_text(path)
    check_count(max(text.count("\n"), text.count("\r")) - _SPARE_LINES)
    if sum(map(text.count, ",;\t| ")) > MAX_CELLS:
        raise LabelError(f"It has more than {MAX_CELLS:,} cells, which is the limit. Split it.")
    return text


def decode(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise LabelError(f'line {line}: it is not UTF-8. Save it as UTF-8 ("CSV UTF-8" in Excel).') from error


def lines(text: str) -> Iterator[tuple[str, str]]:
    """Each line that is neither blank nor a comment, with its place."""
    numbered = enumerate(map(str.strip, io.StringIO(text, newline=None)), 1)
    return ((f"line {place}", line) for place, line in numbered if line and not line.startswith("#"))


def fold(name: str) -> str:
    """One spelling of a name, whatever its letter case, spacing, Unicode form or invisible characters."""
    folded = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return folded if folded.isprintable() else "".join(filter(str.isprintable, folded))


def quote(value: object) -> str:
    text = str(value)
    return f'"{text}"' if len(text) <= 60 else f'"{text[:60]}..."'


def number(value: Any, where: str) -> float:
    try:
        if math.isfinite(result := float(value)) and not isinstance(value, bool):
            return result
    except (TypeError, ValueError, OverflowError):
        pass
    shown = "a missing value" if value in (None, "") else quote(value)
    raise LabelError(f"{where}: {shown} stands where a number is needed. Correct it.")


def parse_json(text: str) -> Any:
    # Parsed, each bracket takes about 70 bytes.
    if text.count("[") + text.count("{") > 2 * MAX_ELEMENTS:
        raise LabelError(f"It has more than {2 * MAX_ELEMENTS:,} lists and objects, the limit. Split it.")
    try:
        return json.loads(text)
    except RecursionError as error:
        raise LabelError("Its JSON is nested too deeply to be labels. Export it again.") from error
    except ValueError as error:
        raise LabelError(f"It is not whole JSON ({error}). Export it again.") from error


@dataclass(slots=True)
class Element:
    """An XML element that knows its line. Names are in lower case, without a namespace."""

    tag: str
    attributes: dict[str, str]
    line: int
    text: str = ""
    children: list["Element"] = field(default_factory=list)

    @property
    def where(self) -> str:
        return f"line {self.line}"

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "Element | None":
        return next((child for child in self.children if child.tag == tag), None)

    def value(self, tag: str) -> str | None:
        child = self.first(tag)
        return child.text if child else None

    def descendants(self, *tags: str) -> Iterator["Element"]:
        for child in self.children:
            if child.tag in tags:
                yield child
            else:
                yield from child.descendants(*tags)


def parse_xml(text: str) -> Element:
    """The root element. A file that declares an entity is refused before any is expanded."""
    parser = expat.ParserCreate()
    path = [(Element("", {}, 0), list[str]())]
    if text.count("<") - text.count("</") > MAX_ELEMENTS:
        raise LabelError(f"It has more than {MAX_ELEMENTS:,} XML elements, which is the limit. Split it.")

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(path) > MAX_DEPTH:
            raise LabelError(f"Its XML is nested more than {MAX_DEPTH} deep, which no labelling tool does.")
        named = {name.lower(): value for name, value in attributes.items()}
        element = Element(tag.rpartition(":")[2].lower(), named, parser.CurrentLineNumber)
        path[-1][0].children.append(element)
        path.append((element, []))

    def end(_: str) -> None:
        element, pieces = path.pop()
        element.text = "".join(pieces).strip()

    def refuse_entity(*_: object) -> None:
        raise LabelError("It declares XML entities, which are never expanded. Remove its DOCTYPE.")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda piece: path[-1][1].append(piece)
    parser.EntityDeclHandler = refuse_entity
    parser.buffer_text = True
    # XML allows nothing before its declaration, and hand-edited files often start with a blank line.
    blank, declaration, rest = text.partition("<?xml ")
    try:
        parser.Parse(blank + "<?skip " + rest if declaration and not blank.strip() else text, True)
    except expat.ExpatError as error:
        raise LabelError(f"It is not whole XML ({error}). Save it again from the labelling tool.") from error
    return path[0][0].children[0]
