"""Text, numbers, JSON and XML from files that we did not write, within limits."""

import codecs
import io
import json
import math
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from pwd_pipeline.errors import UserError
from pwd_pipeline.labels.records import LabelError, check_count
from pwd_pipeline.language import _

MAX_TEXT_BYTES = 64_000_000
MAX_DEPTH = 64
MAX_ELEMENTS = 2_000_000
MAX_CELLS = 10_000_000
MAX_JSON_BYTES = 256_000_000
UNDECODED = "\N{REPLACEMENT CHARACTER}"
_encoding: ContextVar[str | None] = ContextVar("encoding", default=None)
_SPARE_LINES = 1000
_LINE = "{pwd-pipeline}line"
_PREFIX = re.compile(r"(</?)[\w-]+:|( )(?!xml)[\w-]+:(?=[\w-]+=[\"'])")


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


@contextmanager
def decoding_as(encoding: str | None) -> Iterator[None]:
    """The encoding of the text that is not UTF-8, for all that is read meanwhile."""
    try:
        before = _encoding.set(encoding and codecs.lookup(encoding).name)
    except LookupError as error:
        raise UserError(f"There is no encoding {encoding}. Give one such as gbk or cp949.") from error
    try:
        yield
    finally:
        _encoding.reset(before)


def decode(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        with suppress(UnicodeDecodeError):
            return content.decode(_encoding.get() or "utf-8")
        line = content.count(b"\n", 0, error.start) + 1
        raise LabelError(_("line {number}", number=line) + ": " + not_utf8()) from error


def decode_cells(cells: list[Any]) -> list[Any]:
    """Text that was read as Latin-1. What cannot be decoded holds `UNDECODED`: an error only if used."""
    texts = {cell: cell.encode("latin-1") for cell in set(cells) if isinstance(cell, str)}
    is_utf8 = UNDECODED not in b" ".join(texts.values()).decode(errors="replace")
    encoding = "utf-8" if is_utf8 else _encoding.get() or "utf-8"
    return [texts[cell].decode(encoding, "replace") if isinstance(cell, str) else cell for cell in cells]


def not_utf8() -> str:
    return _(
        'its text is not UTF-8. Save it as UTF-8 ("CSV UTF-8" in Excel), or name its encoding, such as gbk '
        "or cp949, in the parameter labels.encoding."
    )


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


class _Builder(TreeBuilder):
    parser: Any
    depth = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise LabelError(f"Its XML is nested more than {MAX_DEPTH} deep, which no labelling tool does.")
        named = {name.lower(): value for name, value in attributes.items()}
        named[_LINE] = str(self.parser.parser.CurrentLineNumber)
        return super().start(tag.rpartition("}")[2].lower(), named)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag.rpartition("}")[2].lower())


def parse_xml(text: str) -> Element:
    """The root element. Names are in lower case, without a namespace, and `where` gives an element's line."""
    if text.count("<") - text.count("</") > MAX_ELEMENTS:
        raise LabelError(f"It has more than {MAX_ELEMENTS:,} XML elements, which is the limit. Split it.")
    builder = _Builder()
    parser = builder.parser = DefusedXMLParser(target=builder)
    # XML allows nothing before its declaration, and hand-edited files often start with a blank line.
    blank, declaration, rest = text.partition("<?xml ")
    # Exported KML often uses a prefix that it has not declared.
    text = _PREFIX.sub(r"\1\2", blank + "<?skip " + rest if declaration and not blank.strip() else text)
    try:
        parser.feed(text)
        root = parser.close()
    except DefusedXmlException as error:
        raise LabelError("It declares XML entities, which are never expanded. Remove its DOCTYPE.") from error
    except ParseError as error:
        raise LabelError(f"It is not whole XML ({error}). Save it again from the labelling tool.") from error
    return root


def line_of(element: Element) -> str:
    return f"line {element.get(_LINE)}"


def text_of(element: Element, tag: str) -> str | None:
    """The text of the first such child."""
    text = element.findtext(tag)
    return text and text.strip()
