"""Set up `.venv` if needed, then run the main job or the tests. Needs only Python 3.11 or newer.

python start.py         train and score SLMW-Net on the synthetic region "demo"
python start.py open    open the page, and put a launcher for it on the desktop
python start.py test    run the tests; further arguments go to pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")


def python(*arguments: str) -> None:
    """Run the environment's Python, and stop if it fails."""
    status = subprocess.call([str(PROGRAMS / "python"), *arguments], cwd=ROOT)
    if status:
        sys.exit(status)


def install(target: str) -> None:
    """Install `target` unless that was done here for the same pyproject.toml."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT) + target.encode())
    stamp = VENV / f"installed-{digest.hexdigest()[:16]}"
    if stamp.exists():
        return
    print("Installing into .venv. The first time takes some minutes.", flush=True)
    if not any(PROGRAMS.glob("pip*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    python("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target)
    for old in VENV.glob("installed-*"):
        old.unlink()
    stamp.touch()


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This needs Python 3.11 or newer.")
    if not arguments:
        install(".")
        python("-m", "kedro", "run", "--pipeline=train_slmw")
    elif arguments[0] == "open":
        install(".")
        python("-m", "pwd_pipeline", "launcher")
        python("-m", "pwd_pipeline", "open", *(str(Path(each).absolute()) for each in arguments[1:]))
    elif arguments[0] == "test":
        install(".[dev]")
        python("-m", "pytest", "-n", "2", "--dist", "loadfile", *arguments[1:])
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
