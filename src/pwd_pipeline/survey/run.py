"""A survey, from inputs and a model to a folder of results."""

import logging
import os
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path

from pwd_pipeline import __version__
from pwd_pipeline.card import Card, find_version, weights_fingerprint
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import fingerprint
from pwd_pipeline.imagery.inventory import IMAGERY, UNREAD, Inventory, take_inventory
from pwd_pipeline.imagery.quality import QualityLimits
from pwd_pipeline.imagery.raster import ImagerySettings
from pwd_pipeline.inference.loading import GPU, choose_backend, load_predictor
from pwd_pipeline.machine import usual_threads
from pwd_pipeline.progress import Progress, Workers, with_progress
from pwd_pipeline.register.flight import take_samples
from pwd_pipeline.register.folder import has_register, reading
from pwd_pipeline.register.record import Failure, SurveyRecord
from pwd_pipeline.survey import checks
from pwd_pipeline.survey.gathering import gather
from pwd_pipeline.survey.journal import Journal, open_journal
from pwd_pipeline.survey.labelled import LabelSources, add_labels
from pwd_pipeline.survey.plan import Grid, Part, Source, describe, source_names
from pwd_pipeline.survey.results import add_survey, check_folder, writing_results
from pwd_pipeline.survey.settings import SurveySettings
from pwd_pipeline.survey.sheets import UnreadableSheet, join_sheets
from pwd_pipeline.survey.summary import failure_list
from pwd_pipeline.survey.sweep import Outcome, Search, sweep

log = logging.getLogger(__name__)

Swept = tuple[Part, Outcome | UserError]
_ADVICE = "Export it as a GeoTIFF or a JPEG, for example with QGIS, or move it out of the folder."


def survey(
    inputs: Sequence[Path],
    model: Path,
    out: Path,
    settings: SurveySettings,
    imagery: ImagerySettings,
    quality: QualityLimits,
    labels: LabelSources | None = None,
    progress: Progress = with_progress,
) -> SurveyRecord:
    """Search mosaics, images and folders of them, and add the results to the register in `out`.

    A file that cannot be read is listed in the record's `failures`. If none can be, that is an error.
    """
    version = find_version(model).absolute()
    card = checks.with_resolution(Card.load(version), settings)
    imagery = checks.as_trained(imagery, card, inputs)
    threshold = settings.min_score or card.threshold
    lowest, limits = settings.lowest_score(threshold, card), checks.limits_for(card, quality)
    search = Search(imagery, limits, lowest, card.gsd_m, settings.stage_weights(card))
    inventory = take_inventory(inputs, imagery)
    if not inventory.is_plain:
        log.info("%s", "\n".join(["What the files are:", *inventory.table()]))
    files, failures = _describe_all(inventory, card, imagery, settings.pixel_size_m)
    checks.require_resolution(card, files, settings.pixel_size_m)
    if has_register(out):
        with reading(out) as store:
            checks.is_new_flight(store, out, files, imagery, settings)
    check_folder(out)
    weights, threads = weights_fingerprint(version), settings.threads or usual_threads()
    workers = Workers(threads, progress)

    with open_journal(out, fingerprint(__version__, weights, asdict(card), search)) as journal:
        unplaced: dict[str, str] = {}
        if any(each.camera_lonlat for each in files):
            from pwd_pipeline.survey.photo_flight import place_photos  # with SciPy, which is slow to load

            files, unplaced = place_photos(files, card, imagery, out, workers)
        checks.mention_scale(card, files)
        grid, unreadable = Grid.of(card, settings.overlap_crowns), [Failure("", "", "")]
        # The sheets around a damaged one are joined again without it. Other files are not searched twice.
        while unreadable:
            sources = join_sheets(files, card, imagery)
            parts = [part for source in sources for part in grid.parts(source)]
            outcomes, unreadable = _outcomes(parts, journal, version, search, settings, workers)
            failures += unreadable
            files = [each for each in files if each.source not in {failure.source for failure in unreadable}]
            _require_any(files, failures)
        record = SurveyRecord(
            model=str(version),
            threshold=threshold,
            stages=card.stages,
            inputs=[],
            failures=failures,
            not_sick=[stage for stage in card.stages if not settings.is_sick(stage)],
            detector=card.detector,
            backend="cluster" if settings.scheduler else choose_backend(version, settings.device),
            gsd_m=card.gsd_m,
            pixel_size_m=settings.pixel_size_m,
            imagery=imagery.model_dump(),
            flown=min(filter(None, (each.flown for each in files)), default=""),
            unplaced=unplaced,
            passed_over={str(each.path): each.reason or each.kind for each in inventory.passed_over},
        )
        found = gather(sources, outcomes, record, card, grid, search, out, workers)
        with writing_results(out) as store:
            # Asked again, since a person may have marked a tree while the survey ran.
            new_flight = checks.is_new_flight(store, out, files, imagery, settings)
            record = replace(
                found.record,
                finished=datetime.now(UTC).isoformat(timespec="seconds"),
                flown=str(settings.flown or "") or checks.known_date(store, new_flight) or record.flown,
            )
            samples, author = take_samples(files, found.finds, imagery), f"{card.detector} {weights}"
            record = add_survey(store, record, found.finds, found.ground, samples, author, new_flight)
            if labels:
                add_labels(
                    store, inputs, inventory, found.images, card.stages, imagery, labels, settings.is_sick
                )
        # After a failure it stays, so that the next run searches only the files that were put right.
        journal.spent = record.complete
    return record


def _describe_all(
    inventory: Inventory, card: Card, imagery: ImagerySettings, pixel_size_m: float | None
) -> tuple[list[Source], list[Failure]]:
    entries = [each for each in inventory.entries if each.kind in (IMAGERY, UNREAD)]
    paths = [Path(os.path.abspath(each.path)) for each in entries]  # noqa: PTH100 - links keep their names
    sources, failures = [], []
    for name, path, entry in zip(source_names(paths), paths, entries, strict=True):
        try:
            if entry.kind == UNREAD:
                raise UserError(f"{path} was not searched: {entry.reason}. {_ADVICE}")
            sources.append(describe(name, path, card, imagery, pixel_size_m))
        except (UserError, OSError) as error:
            failures.append(Failure(name, str(path), str(error)))
    _require_any(sources, failures)
    return sources, failures


def _require_any(readable: Sequence[object], failures: list[Failure]) -> None:
    if not readable:
        raise UserError(failure_list(failures))


def _outcomes(
    parts: list[Part],
    journal: Journal,
    version: Path,
    search: Search,
    settings: SurveySettings,
    workers: Workers,
) -> tuple[dict[Path, list[Outcome]], list[Failure]]:
    """Each source's outcomes, in the order of `parts`, and the damaged files."""
    known = {id(part): journal.get(part) for part in parts}
    todo = [part for part in parts if known[id(part)] is None]
    total_px = sum(part.pixels for part in parts)
    done_px = total_px - sum(part.pixels for part in todo)
    if done_px and todo:
        log.info("Resuming: %.0f%% was searched before.", 100 * done_px / total_px)
    failures: dict[Path, Failure] = {}
    if todo:
        with closing(_sweep(todo, version, search, settings, workers.threads)) as swept:
            for part, outcome in workers.progress("surveying", _with_shares(swept, done_px, total_px)):
                if isinstance(outcome, UserError):
                    name = outcome.args[1] if isinstance(outcome, UnreadableSheet) else part.source.source
                    file = next(each for each in part.source.files_searched if each.source == name)
                    failures.setdefault(file.path, Failure(name, str(file.path), str(outcome)))
                else:
                    journal.add(part, outcome)
                    known[id(part)] = outcome
    outcomes: dict[Path, list[Outcome]] = {}
    for part in parts:
        if stored := known[id(part)]:
            outcomes.setdefault(part.source.path, []).append(stored)
    return outcomes, list(failures.values())


def _with_shares(swept: Iterable[Swept], done_px: int, total_px: int) -> Iterator[tuple[float, Swept]]:
    for part, outcome in swept:
        done_px += part.pixels
        yield done_px / total_px, (part, outcome)


def _sweep(
    parts: list[Part], version: Path, search: Search, settings: SurveySettings, threads: int
) -> Generator[Swept, None, None]:
    if settings.scheduler:
        from pwd_pipeline.survey.cluster import sweep_on_cluster

        yield from sweep_on_cluster(parts, version, settings.device, search, settings.scheduler)
    else:
        predictor = load_predictor(version, settings.device, settings.threads)
        yield from sweep(parts, predictor, search, threads, choose_backend(version, settings.device) == GPU)
