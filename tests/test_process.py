import subprocess
import sys


def test_a_process_that_loaded_the_networks_ends_without_a_message():
    code = "from pwd_pipeline import process; process.set_up(); import pwd_pipeline.detectors.network"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stderr == ""
    )
