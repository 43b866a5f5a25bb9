import pandas as pd
import pytest
from click.testing import CliRunner

from pwd_pipeline.commands import main


@pytest.fixture
def run(model, tmp_path):
    """Run the command. The result has `.trees`, in reading order, if a list was written."""

    def run(*arguments, model=model, out=tmp_path / "out"):
        words = ["survey", *arguments, "--model", model, "--out", out, "--device", "cpu"]
        result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
        if (out / "trees.csv").exists():
            trees = pd.read_csv(out / "trees.csv")
            trees["x"], trees["y"] = ((trees[f"{a}min_px"] + trees[f"{a}max_px"]) / 2 for a in "xy")
            result.trees = trees.sort_values(["source", "y", "x"], ignore_index=True)
        return result

    return run
