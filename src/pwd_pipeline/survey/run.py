"""The survey that the command and the pipeline both run."""

import logging
import os
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path

from pwd_pipeline import __version__
from pwd_pipeline.card import Card, find_version, weights_fingerprint
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import fingerprint
from pwd_pipeline.imagery.find import find_rasters
from pwd_pipeline.imagery.quality import QualityLimits
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.inference.loading import GPU, choose_backend, cores, load_predictor
from pwd_pipeline.register.flight import take_samples
from pwd_pipeline.register.folder import has_register, reading
from pwd_pipeline.register.record import Failure, SurveyRecord
from pwd_pipeline.survey import checks
from pwd_pipeline.survey.journal import Journal, open_journal
from pwd_pipeline.survey.labelled import LabelSources, add_labels
from pwd_pipeline.survey.plan import Grid, Part, Source, describe, source_names
from pwd_pipeline.survey.progress import Progress, with_progress
from pwd_pipeline.survey.results import add_survey, check_folder, writing_results
from pwd_pipeline.survey.settings import SurveySettings
from pwd_pipeline.survey.summary import failure_list
from pwd_pipeline.survey.sweep import Outcome, Search, sweep
from pwd_pipeline.survey.trees import Searched, finds_table, ground_table

log = logging.getLogger(__name__)

# More would gain little, and each holds blocks in memory.
MAX_THREADS = 8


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
    lowest = min(threshold, card.threshold * settings.weak_share, settings.weak_score)
    search = Search(imagery, checks.limits_for(card, quality), lowest, card.gsd_m, settings.pixel_size_m)
    grid = Grid.of(card, settings.overlap_crowns)
    sources, failures = _describe_all(inputs, card, imagery, settings.pixel_size_m)
    checks.require_resolution(card, sources, settings.pixel_size_m)
    checks.mention_scale(card, sources, settings.pixel_size_m)
    if has_register(out):
        with reading(out) as store:
            checks.is_new_flight(store, out, sources, imagery, settings)
    check_folder(out)
    parts = [part for source in sources for part in grid.parts(source)]
    weights = weights_fingerprint(version)

    with open_journal(out, fingerprint(__version__, weights, asdict(card), search)) as journal:
        outcomes, unreadable = _outcomes(parts, journal, version, search, settings, progress)
        failures += unreadable
        sources = [each for each in sources if each.path in outcomes]
        _require_any(sources, failures)
        searched = [Searched.of(each, outcomes[each.path], card, grid) for each in sources]
        record = SurveyRecord(
            model=str(version),
            threshold=threshold,
            stages=card.stages,
            inputs=[each.summary() for each in searched],
            failures=failures,
            not_sick=[stage for stage in card.stages if not settings.is_sick(stage)],
            detector=card.detector,
            backend="cluster" if settings.scheduler else choose_backend(version, settings.device),
            gsd_m=card.gsd_m,
            pixel_size_m=settings.pixel_size_m,
            imagery=imagery.model_dump(),
            finished=datetime.now(UTC).isoformat(timespec="seconds"),
            flown=min(filter(None, (each.flown for each in sources)), default=""),
        )
        finds = finds_table(searched, record)
        with writing_results(out) as store:
            # Asked again, since a person may have marked a tree while the survey ran.
            new_flight = checks.is_new_flight(store, out, sources, imagery, settings)
            record = replace(
                record,
                flown=str(settings.flown or "") or checks.known_date(store, new_flight) or record.flown,
            )
            samples = take_samples(sources, finds, imagery)
            record = add_survey(
                store,
                record,
                finds,
                ground_table(searched),
                samples,
                f"{card.detector} {weights}",
                new_flight,
            )
            if labels:
                add_labels(store, inputs, sources, card.stages, imagery, labels, settings.is_sick)
        # After a failure it stays, so that the next run searches only the files that were put right.
        journal.spent = record.complete
    return record


def _describe_all(
    inputs: Sequence[Path], card: Card, imagery: ImagerySettings, pixel_size_m: float | None
) -> tuple[list[Source], list[Failure]]:
    paths = [Path(os.path.abspath(path)) for path in find_rasters(inputs)]  # noqa: PTH100 - links keep their names
    sources, failures = [], []
    for name, path in zip(source_names(paths), paths, strict=True):
        try:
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
    progress: Progress,
) -> tuple[dict[Path, list[Outcome]], list[Failure]]:
    """The outcomes of each file that was read to its end, in the order of `parts`, and the other files."""
    known = {id(part): journal.get(part) for part in parts}
    todo = [part for part in parts if known[id(part)] is None]
    total_px = sum(part.pixels for part in parts)
    done_px = total_px - sum(part.pixels for part in todo)
    if done_px:
        log.info("Resuming: %.0f%% was searched before.", 100 * done_px / total_px)
    failures: dict[Path, Failure] = {}
    if todo:
        with closing(_sweep(todo, version, search, settings)) as swept:
            for part, outcome in progress(swept, done_px, total_px):
                source = part.source
                if isinstance(outcome, UserError):
                    failures.setdefault(source.path, Failure(source.source, str(source.path), str(outcome)))
                else:
                    journal.add(part, outcome)
                    known[id(part)] = outcome
    outcomes: dict[Path, list[Outcome]] = {}
    for part in parts:
        if part.source.path not in failures and (stored := known[id(part)]):
            outcomes.setdefault(part.source.path, []).append(stored)
    return outcomes, list(failures.values())


def _sweep(
    parts: list[Part], version: Path, search: Search, settings: SurveySettings
) -> Generator[tuple[Part, Outcome | UserError], None, None]:
    if settings.scheduler:
        from pwd_pipeline.survey.cluster import sweep_on_cluster

        yield from sweep_on_cluster(parts, version, settings.device, search, settings.scheduler)
    else:
        predictor = load_predictor(version, settings.device, settings.threads)
        threads = settings.threads or min(cores(), MAX_THREADS)
        yield from sweep(parts, predictor, search, threads, choose_backend(version, settings.device) == GPU)
