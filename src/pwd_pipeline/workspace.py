"""A workspace: a folder in which `kedro run` works, outside the checkout."""

from pathlib import Path

from pwd_pipeline.defaults import CONF
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import atomic

PYPROJECT = """\
# Marks this folder as a workspace for `kedro run` and `kedro viz`. The code is in the installed package.
[tool.kedro]
package_name = "pwd_pipeline"
project_name = "pwd_pipeline"
kedro_init_version = "1.7.0"
source_dir = "."
"""
CATALOG = "# The package defines every dataset. An entry here replaces the one of the same name.\n"


def make_workspace(folder: Path) -> None:
    """Files that are already there are kept."""
    project = folder / "pyproject.toml"
    if project.exists() and b'package_name = "pwd_pipeline"' not in project.read_bytes():
        raise UserError(f"{project} belongs to another project. Choose another folder.")
    for name in ("conf/local", "data/01_raw"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for name, content in workspace_files().items():
        if not (folder / name).exists():
            with atomic(folder / name) as draft:
                draft.write_bytes(content)


def workspace_files() -> dict[str, bytes]:
    return {
        **{f"conf/base/{path.name}": path.read_bytes() for path in CONF.glob("parameters*.yml")},
        "conf/base/catalog.yml": CATALOG.encode(),
        "conf/logging.yml": (CONF.parent / "logging.yml").read_bytes(),
        ".telemetry": b"consent: false\n",
        "pyproject.toml": PYPROJECT.encode(),
    }
