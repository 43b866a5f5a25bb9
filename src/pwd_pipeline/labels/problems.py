"""What is wrong or doubtful in a region. An error stops training; a warning does not."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.colour import NoColour
from pwd_pipeline.labels.records import NotLabels

ERROR, WARNING = "error", "warning"


class Problem(NamedTuple):
    file: str
    severity: str
    message: str


class Problems(list[Problem]):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder

    def error(self, file: str, message: str) -> None:
        self.append(Problem(file, ERROR, message))

    def warn(self, file: str, message: str) -> None:
        self.append(Problem(file, WARNING, message))

    @contextmanager
    def caught(self, file: str) -> Iterator[None]:
        """Record a file's fault and go on, so that one run shows the faults of all files."""
        try:
            yield
        except (UserError, OSError) as error:
            message = str(error)
            for path in (self._folder.absolute() / file, self._folder / file):
                message = message.replace(f"{path} ", "It ", message.startswith(f"{path} "))
            if isinstance(error, NotLabels | NoColour):
                self.warn(file, f"Left out. {message}")
            else:
                self.error(file, message)
