"""The user's sites: a folder for each, with the register of all its flights."""

import logging
import threading
import uuid
from contextlib import suppress
from contextvars import copy_context
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from pathlib import Path

import shapely

from pwd_pipeline import starter
from pwd_pipeline.app.scene import Json
from pwd_pipeline.app.session import Session
from pwd_pipeline.errors import UserError, message
from pwd_pipeline.files import fingerprint
from pwd_pipeline.imagery.description import digest_of
from pwd_pipeline.imagery.find import list_files
from pwd_pipeline.imagery.inventory import find_rasters
from pwd_pipeline.imagery.raster import open_raster
from pwd_pipeline.language import _
from pwd_pipeline.parameters import Parameters
from pwd_pipeline.progress import telling
from pwd_pipeline.register.folder import has_register, reading
from pwd_pipeline.register.record import SurveyRecord
from pwd_pipeline.register.status import current_trees
from pwd_pipeline.register.store import SURVEY, record_of
from pwd_pipeline.site_survey import survey_into, survey_next_flight
from pwd_pipeline.statuses import STANDING
from pwd_pipeline.survey.settings import SurveySettings
from pwd_pipeline.teaching.site_model import site_model
from pwd_pipeline.trees import among

log = logging.getLogger(__name__)

_NEAR_CAMERA_DEGREES = 0.0002


@dataclass
class Opening:
    """A folder on its way to the map. It ends with a `site`, an `error` or a `question`.

    The question names a site, and asks whether this is its next flight.
    """

    folder: str
    step: str = ""
    progress: float = 0
    site: str = ""
    error: str = ""
    question: str = ""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)

    def advance(self, step: str, share: float) -> None:
        self.step, self.progress = step, share


class Sites:
    """Surveys are kept in `home`, and not beside the imagery, which may be on a memory card."""

    def __init__(self, home: Path, parameters: Parameters) -> None:
        self.home, self.parameters = home, parameters
        self.opening: Opening | None = None
        self._elsewhere: set[Path] = set()
        self._sessions: dict[str, Session] = {}
        self._lock = threading.Lock()

    def close(self) -> None:
        for session in self._sessions.values():
            session.close()

    def session(self, key: str) -> Session:
        with self._lock:
            if key not in self._sessions:
                folder = next((each for each in self._folders() if key_of(each) == key), None)
                if folder is None:
                    raise UserError(_("This site is no longer there."))
                self._sessions[key] = Session(folder)
            return self._sessions[key]

    def listed(self) -> list[Json]:
        """The newest survey first."""
        return sorted(map(_described, self._folders()), key=lambda site: site.get("finished", ""))[::-1]

    def open(self, folder: Path, settings: SurveySettings, next_flight: bool | None = None) -> None:
        """Start to open a survey's folder, or a folder of imagery, which is surveyed if need be."""
        with self._lock:
            if (last := self.opening) and not (last.site or last.error or last.question):
                raise UserError(
                    _("{folder} is still being surveyed. Wait until that has ended.", folder=last.folder)
                )
            self.opening = Opening(str(folder))
        threading.Thread(
            target=copy_context().run,
            args=[self._open, folder, settings, next_flight, self.opening],
            daemon=True,
        ).start()

    def _open(
        self, folder: Path, settings: SurveySettings, next_flight: bool | None, opening: Opening
    ) -> None:
        try:
            if has_register(folder):
                self._elsewhere.add(folder)
                opening.site = key_of(folder)
            else:
                self._survey(
                    folder, self.parameters.model_copy(update={"survey": settings}), next_flight, opening
                )
        except (UserError, OSError) as error:
            opening.error = message(error)
        except Exception as error:
            log.exception("The survey of %s failed.", folder)
            opening.error = f"The survey failed: {error!r}"

    def _survey(
        self, imagery: Path, parameters: Parameters, next_flight: bool | None, opening: Opening
    ) -> None:
        """A site is known by the content of its images, so they may be moved, and more may be added."""
        settings, progress = parameters.survey, telling(opening.advance)
        paths = {path.absolute(): digest_of(path) for path in find_rasters([imagery], parameters.imagery)}
        flights = {
            folder: [
                record for record in records if {each.digest for each in record.inputs} <= {*paths.values()}
            ]
            for folder, records in self._records().items()
        }
        if folder := next((folder for folder, same in flights.items() if same), None):
            record = self._records()[folder][-1]
            as_it_was = {Path(each.path) for each in record.inputs} == set(paths)
            as_usual = settings == self.parameters.survey and not settings.model
            if record in flights[folder] and not (
                as_it_was and as_usual and not _changed_since(imagery, record)
            ):
                sized = settings.model_copy(
                    update={"pixel_size_m": settings.pixel_size_m or record.pixel_size_m}
                )
                parameters = parameters.model_copy(update={"survey": sized})
                survey_into([imagery], settings.model or site_model(folder), folder, parameters, progress)
        elif next_flight is not False and (folder := self._site_under(list(paths))):
            if next_flight is None:
                opening.question = folder.name
                return
            survey_next_flight([imagery], settings.model or site_model(folder), folder, parameters, progress)
        else:
            folder = self._free_folder(imagery)
            survey_into([imagery], settings.model or starter.in_use(), folder, parameters, progress)
        opening.site = key_of(folder)

    def _site_under(self, paths: list[Path]) -> Path | None:
        """The site that shares most ground with these images."""
        outlines = []
        for path in paths:
            with (
                suppress(UserError),
                open_raster(path, self.parameters.imagery) as raster,
            ):  # the survey names it
                if raster.georeference:
                    outlines.append(
                        shapely.Polygon(raster.georeference.outline_lonlat(raster.width, raster.height))
                    )
                elif raster.camera_lonlat:
                    outlines.append(shapely.Point(raster.camera_lonlat).buffer(_NEAR_CAMERA_DEGREES, 1))
        shared, flown = {}, shapely.union_all(shapely.make_valid(outlines))
        for folder in self._records():
            with reading(folder) as store:
                shared[folder] = shapely.area(
                    shapely.intersection(store.areas(store.last_survey())["geometry"], flown)
                ).sum()
        return max((folder for folder in shared if shared[folder] > 0), key=shared.__getitem__, default=None)

    def _free_folder(self, imagery: Path) -> Path:
        name = imagery.stem if imagery.is_file() else imagery.name or "site"
        folders = (self.home / (name if number == 1 else f"{name} {number}") for number in count(1))
        return next(folder for folder in folders if not _holds_register(folder))

    def _folders(self) -> list[Path]:
        own = [folder for folder in self.home.glob("[!.]*") if _holds_register(folder)]
        return sorted({folder.resolve() for folder in [*own, *self._elsewhere]})

    def _records(self) -> dict[Path, list[SurveyRecord]]:
        """Each site's last survey of each of its flights."""
        records = {}
        for folder in self._folders():
            with suppress(UserError), reading(folder) as store:  # the list of sites names a damaged one
                records[folder] = list(
                    map(record_of, {each.flight: each for each in store.actions(SURVEY)}.values())
                )
        return records


def key_of(folder: Path) -> str:
    return fingerprint(str(folder.resolve()))


def _changed_since(imagery: Path, record: SurveyRecord) -> bool:
    """A label file or a world file changes a survey too. `finished` is rounded down to a second."""
    files = list_files(imagery) if imagery.is_dir() else list(imagery.parent.iterdir())
    ended = datetime.fromisoformat(record.finished).timestamp() + 1
    return any(max(stat.st_mtime, stat.st_ctime) > ended for stat in map(Path.lstat, files))


def _holds_register(folder: Path) -> bool:
    try:
        return has_register(folder)
    except UserError:  # a damaged one
        return True


def _described(folder: Path) -> Json:
    site = {"key": key_of(folder), "name": folder.name, "folder": str(folder)}
    try:
        with reading(folder) as store:
            record, trees = record_of(store.last_survey()), current_trees(store)
    except UserError as error:
        return site | {"error": str(error)}
    standing = int(among(trees["status"], STANDING).sum())
    return site | {"flown": record.flown, "finished": record.finished, "trees": standing}
