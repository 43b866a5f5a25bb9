"""The files of a region that may hold labels. A survey asks this before it loads any reader."""

from pathlib import Path

from pwd_pipeline.imagery.find import SUFFIXES, list_files

_SURVEY = "survey.json"


def region_files(folder: Path) -> list[Path]:
    """Less any survey's folder that has no imagery in it: its finds are a model's guesses, not labels."""
    paths = [path for path in list_files(folder) if path.is_file()]
    surveys = {path.parent for path in paths if path.name == _SURVEY}
    if surveys:
        imagery = [
            path for path in paths if path.suffix.lower() in SUFFIXES and path.parent.parent not in surveys
        ]
        surveys -= {parent for path in imagery for parent in path.parents}
    return [path for path in paths if path.name != _SURVEY and not (surveys and surveys & set(path.parents))]
