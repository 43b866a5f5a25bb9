"""Where a region's files are."""

from pathlib import Path

from pwd_pipeline import demo
from pwd_pipeline.errors import UserError
from pwd_pipeline.preparation.settings import PreparationSettings


def find_source(raw_folder: Path, source: str | None, region: str, settings: PreparationSettings) -> Path:
    """`source` where it is given, and else the region's raw folder. The demo is generated on first use."""
    if not source and region == demo.REGION:
        demo.ensure(raw_folder, settings.demo_px)
    folder = source_folder(raw_folder, source)
    if not folder.is_dir():
        raise UserError(
            f"There is no folder {folder}. Put the mosaics and labels of {region} there, or give the folder "
            "that has them as its source."
        )
    return folder


def source_folder(raw_folder: Path, source: str | None) -> Path:
    return Path(source).expanduser() if source else raw_folder
