"""Set up `.venv` if needed, then run the main job or the tests. Needs only Python 3.14.

python start.py         train and score SLMW-Net on the synthetic region "demo"
python start.py open    open the page, and put a launcher for it on the desktop
python start.py test    run the tests; further arguments go to pytest
"""

from __future__ import annotations  # so that an older Python gets as far as the message

import ast
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WANTED = (ROOT / ".python-version").read_text(encoding="utf-8").strip()
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
PIP_INSTALL = "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
# With any of these, the user has said where packages come from.
PIP_SOURCES = "index-url", "extra-index-url", "find-links", "no-index"
UV_SOURCES = "UV_DEFAULT_INDEX", "UV_INDEX", "UV_INDEX_URL", "UV_EXTRA_INDEX_URL"


def obstacle(version: str, build: str, machine: str) -> str:
    """Why our dependencies have no build for this Python, or nothing. `build` is as sysconfig names it."""
    if version != WANTED:
        return f"This is Python {version}, and this program needs {WANTED}. Install it, and start again."
    if build.startswith("macosx") and machine != "arm64":
        return (
            "PyTorch has no build for Macs with an Intel processor. "
            "If this Mac has an Apple processor, install the Python that is made for it."
        )
    if build == "win-arm64":
        return "OpenVINO has no build for Windows on ARM. Use a computer with an Intel or AMD processor."
    if build == "win32" or machine in ("i386", "i686", "armv6l", "armv7l"):
        return "This Python has 32 bits, and PyTorch needs 64. Install a 64-bit Python."
    return ""


def wanted_python() -> list[str]:
    """The command that starts the wanted Python where it is installed beside this one, or nothing."""
    for command in ([f"python{WANTED}"], ["py", f"-{WANTED}"]):
        if shutil.which(command[0]) and not subprocess.run([*command, "-V"], capture_output=True).returncode:
            return command
    return []


def python(*arguments: str) -> None:
    """Run the environment's Python, and stop if it fails."""
    status = subprocess.call([PYTHON, *arguments], cwd=ROOT)
    if status:
        sys.exit(status)


def install(target: str) -> None:
    """Install `target` unless that was done here for the same pyproject.toml."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT) + target.encode())
    stamp = VENV / f"installed-{digest.hexdigest()[:16]}"
    if stamp.exists():
        return
    print("Installing into .venv. The first time takes some minutes.", flush=True)
    if not any(PROGRAMS.glob(f"pip{WANTED}*")):  # it is missing, unfinished, or of another Python
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    sources = pip_sources()
    if sources and "UV_TORCH_BACKEND" not in os.environ:
        print("Your pip settings name a package index, so PyTorch comes from there. See docs/install.md.")
        python(*PIP_INSTALL, "--editable", target)
    elif not install_with_uv(target, sources):
        print("uv could not install. Trying pip, whose build of PyTorch may be larger.", flush=True)
        python(*PIP_INSTALL, "--editable", target)
    python("-m", "compileall", "-q", "src")
    for old in VENV.glob("installed-*"):
        old.unlink()
    stamp.touch()


def pip_sources() -> dict[str, str]:
    """Those of `PIP_SOURCES` that are set, in pip's files or in the environment, which is the stronger."""
    listing = subprocess.check_output([PYTHON, "-m", "pip", "config", "list"], text=True)
    lines = sorted(listing.splitlines(), key=lambda line: line.startswith(":env:"))
    settings = (line.split(".", 1)[1].split("=", 1) for line in lines)
    return {name: ast.literal_eval(value) for name, value in settings if name in PIP_SOURCES}


def install_with_uv(target: str, sources: dict[str, str]) -> bool:
    """uv picks the build of PyTorch that suits the NVIDIA driver. It does not read pip's settings."""
    settings = {"UV_" + name.upper().replace("-", "_"): value for name, value in sources.items()}
    own_index = next(filter(None, map(os.environ.get, UV_SOURCES)), None)
    if own_index:
        os.environ.setdefault("PIP_INDEX_URL", own_index.split()[0])
    else:
        # For other makers' cards, `auto` would fetch large builds that we cannot use.
        settings["UV_TORCH_BACKEND"] = "auto" if shutil.which("nvidia-smi") else "cpu"
    python(*PIP_INSTALL, "uv")
    command = [PYTHON, "-m", "uv", "pip", "install", "--python", PYTHON, "--compile-bytecode"]
    return not subprocess.call([*command, "--editable", target], cwd=ROOT, env={**settings, **os.environ})


def main(arguments: list[str]) -> None:
    version = sysconfig.get_python_version()
    other = wanted_python() if version != WANTED else []
    if other:
        sys.exit(subprocess.call([*other, __file__, *arguments]))
    reason = obstacle(version, sysconfig.get_platform(), platform.machine())
    if reason:
        sys.exit(f"{reason} Nothing was downloaded.")
    if not arguments:
        install(".")
        python("-m", "kedro", "run", "--pipeline=train_slmw")
    elif arguments[0] == "open":
        install(".")
        python("-m", "pwd_pipeline", "launcher")
        python("-m", "pwd_pipeline", "open", *(str(Path(each).absolute()) for each in arguments[1:]))
    elif arguments[0] == "test":
        install(".[dev]")
        python("-m", "pytest", "-n", "2", "--dist", "loadfile", "--no-loadscope-reorder", *arguments[1:])
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
