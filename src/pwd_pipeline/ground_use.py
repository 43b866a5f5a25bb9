"""Which ground was trained on and which was held out. Regions, prepared sets and models each keep this table.

A row is a piece of one image: `ground` (the group that a split keeps whole), `split`, the image's `source`,
`digest`, `width` and `height`, the piece's `shape` in its pixels, and its `outline` in degrees, if it
has one.
"""

from pathlib import Path

import pandas as pd

from pwd_pipeline.errors import UserError
from pwd_pipeline.files import atomic, check_format

FORMAT_VERSION = 1
FILE = "ground.parquet"
COLUMNS = ["ground", "split", "source", "digest", "width", "height", "shape", "outline"]


def read(path: Path) -> pd.DataFrame:
    """With no such file, no ground is known."""
    if not path.is_file():
        return pd.DataFrame(columns=COLUMNS)
    try:
        table = pd.read_parquet(path)
        check_format(path, table.attrs.pop("format_version"), FORMAT_VERSION)
    except (ValueError, KeyError) as error:
        raise UserError(
            f"{path} is damaged. Put a copy of it back: it says which ground is held out."
        ) from error
    return table


def write(path: Path, *tables: pd.DataFrame) -> None:
    table = pd.concat([each[COLUMNS] for each in tables if len(each)]).drop_duplicates(ignore_index=True)
    table.attrs = {"format_version": FORMAT_VERSION}
    with atomic(path) as draft:
        table.to_parquet(draft, index=False)


def inherit(prepared: Path, parent: pd.DataFrame | None, version: Path) -> None:
    """Give a new model the table of its prepared set, and the ground that its parent trained on."""
    if (prepared / FILE).is_file():
        earlier = [] if parent is None else [parent[parent["split"] == "train"]]
        write(version / FILE, *earlier, read(prepared / FILE))
