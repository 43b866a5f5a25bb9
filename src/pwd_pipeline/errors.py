"""The one error that users see, and the wording that messages share."""

import errno
from collections.abc import Sequence

from pwd_pipeline.language import _


class UserError(Exception):
    """A fault that the user can put right. The message names the file or value, and the fix.

    Commands and pipelines print it alone, with no traceback.
    """


def message(error: BaseException) -> str:
    """What to print of an error: the words of our own or the system's, however a library has wrapped it."""
    cause: BaseException | None = error
    while cause and not isinstance(cause, UserError | OSError):
        cause = cause.__cause__
    if isinstance(cause, OSError) and cause.errno == errno.ENOSPC:
        return "The disk is full. Make room and give the same command again: what was finished is kept."
    return str(cause or error)


def some(items: Sequence[str], shown: int = 5) -> str:
    listed, others = ", ".join(items[:shown]), len(items) - shown
    return _("{listed} and {others} more", listed=listed, others=f"{others:,}") if others > 0 else listed


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("x") else "s")
