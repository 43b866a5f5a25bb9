"""A file to double-click, which runs `pwd-pipeline open` in a window of its own."""

import shlex
from pathlib import Path

from pwd_pipeline.errors import UserError
from pwd_pipeline.files import atomic

NAME = "Pine wilt survey"
_ICON = Path(__file__).parent / "static" / "icon.svg"
_SIGN = "Made by pwd-pipeline launcher."


def write_launcher(folder: Path, python: str, system: str) -> Path:
    """`system` is as `platform.system` gives it. A folder that is dropped on the launcher is opened."""
    if system == "Windows":
        command = f'"{python.replace("%", "%%")}" -m pwd_pipeline open %* || pause'
        suffix, text = ".bat", "\r\n".join(["@echo off", f"rem {_SIGN}", "chcp 65001 >nul", command, ""])
    elif system == "Darwin":
        command = f'exec {shlex.quote(python)} -m pwd_pipeline open "$@"'
        suffix, text = ".command", f"#!/bin/sh\n# {_SIGN}\n{command}\n"
    else:
        entry = {"Type": "Application", "Name": NAME, "Icon": _ICON, "Terminal": "true"}
        entry["Exec"] = f"{_desktop_argument(python)} -m pwd_pipeline open %f"
        lines = [f"# {_SIGN}", "[Desktop Entry]", *(f"{key}={value}" for key, value in entry.items())]
        suffix, text = ".desktop", "\n".join([*lines, ""])
    path = folder / f"{NAME}{suffix}"
    if path.exists() and _SIGN.encode() not in path.read_bytes():
        raise UserError(f"{path} is not our launcher, so it is not replaced. Choose another folder.")
    with atomic(path) as draft:
        draft.write_bytes(text.encode())
        draft.chmod(0o755)
    return path


def _desktop_argument(text: str) -> str:
    """The Desktop Entry Specification escapes twice: as an argument, and then as a string."""
    quoted = "".join(f"\\{each}" if each in '"`$\\' else each for each in text)
    return '"{}"'.format(quoted.replace("\\", "\\\\").replace("%", "%%"))
