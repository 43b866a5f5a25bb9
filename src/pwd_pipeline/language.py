"""The language of the page, the crew pack and the summary. `locale/` holds a gettext catalogue for each."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ["en", "zh", "ko"]
LOCALE = Path(__file__).parent / "locale"

current: ContextVar[str] = ContextVar("language", default="en")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = current.set(language)
    try:
        yield
    finally:
        current.reset(before)


def _(text: str, /, **values: object) -> str:
    """`text` in the current language, with `values` in the places that it names in braces."""
    return catalogue(current.get()).get(text, text).format(**values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Both texts can name `count`. Chinese and Korean have one form for any number."""
    text = catalogue(current.get()).get(one) or (one if count == 1 else many)
    return text.format(count=f"{count:,}", **values)


def N_(text: str) -> str:
    """Marks a text for the catalogue, where it is translated only later."""
    return text


def translations(text: str) -> list[str]:
    """`text` in every language, to read back what we wrote."""
    return [catalogue(language).get(text, text) for language in LANGUAGES]


@cache
def catalogue(language: str) -> dict[str, str]:
    if language == "en":
        return {}
    from babel.messages.pofile import read_po

    with (LOCALE / f"{language}.po").open("rb") as file:
        pairs = [(each.id, each.string) for each in read_po(file) if each.id]
    return {_first(text): _first(translated) for text, translated in pairs}


def _first(forms: object) -> str:
    return forms[0] if isinstance(forms, tuple | list) else str(forms)
