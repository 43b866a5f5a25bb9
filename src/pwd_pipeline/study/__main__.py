"""Run a study on a prepared folder, on a machine with no Kedro, MLflow, rasterio or pydantic."""

import argparse
import logging
import sys
from pathlib import Path
from typing import Any

from matplotlib.image import imsave

from pwd_pipeline.defaults import CONF, parse_params, read_layers
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import atomic
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.report.figures.tables import as_text, write_table
from pwd_pipeline.study.design import Options, changed, find_study, variants
from pwd_pipeline.study.findings import compare
from pwd_pipeline.study.trials import plan_trials, run_trials


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m pwd_pipeline.study", description=__doc__)
    add = parser.add_argument
    add("prepared", type=Path, help="a folder that holds prepared.json")
    add("study", help="a name from parameters_study.yml")
    add("out", type=Path, help="gets STUDY/table.csv, trials/ and models/; a rerun resumes from trials/")
    add("--steps", type=int, help="of each trial")
    add("--seeds", type=seeds, help="such as 0,1,2")
    add("--jobs", type=int, help="trials at once")
    add(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="any other parameter; may be repeated"
    )
    return parser


def seeds(text: str) -> list[int]:
    return [int(seed) for seed in text.split(",")]


def read_parameters(arguments: argparse.Namespace, region: str) -> dict[str, Any]:
    parameters, typed = read_layers([CONF]), parse_params(",".join(arguments.set))
    given = {"training.steps": arguments.steps, "study_options.seeds": arguments.seeds}
    given |= {"study_options.jobs": arguments.jobs, "study": arguments.study, "region": region}
    return changed(
        changed(parameters, typed), {key: value for key, value in given.items() if value is not None}
    )


def run(arguments: argparse.Namespace) -> None:
    prepared = Prepared.load(arguments.prepared)
    parameters = read_parameters(arguments, prepared.info.region)
    study, options = find_study(parameters), Options(**parameters["study_options"])

    def same_tiles(wanted: dict[str, Any], _home: Prepared | None) -> Prepared:
        if study.index or any(wanted[key] != parameters[key] for key in ("preparation", "labels", "imagery")):
            raise UserError(
                f"{arguments.study} needs the raw imagery. Run it with kedro run --pipeline=study."
            )
        return prepared

    expanded = variants(study, parameters)
    trials = plan_trials(study, expanded, options.seeds, same_tiles)
    list(run_trials(trials, arguments.out, options.jobs))
    findings = compare(study, expanded, trials, arguments.out, options.resamples)
    folder = arguments.out / arguments.study
    findings.save_details(folder)
    write_table(findings.table, folder / "table.csv")
    with atomic(folder / "figure.png") as draft:
        imsave(draft, findings.figure)
    print(as_text(findings.table), *findings.notes, f"The table and figure are in {folder}", sep="\n")


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("pwd_pipeline").setLevel(logging.INFO)
    try:
        run(parser().parse_args())
    except (UserError, OSError) as error:
        sys.exit(f"Error: {error}")
