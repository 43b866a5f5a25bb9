"""Settings for a process that is ours alone: `pwd-pipeline` or `kedro run`, and never a notebook's."""

import atexit
import gc
import io
import sys


def set_up() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a redirected Windows console is not UTF-8
    # The libraries leave a million lasting objects, which each full collection would search again,
    # while they load and at exit. Young garbage is collected as often as ever.
    gc.set_threshold(*gc.get_threshold()[:2], 1000)
    atexit.register(_skip_last_collection)


def _skip_last_collection() -> None:
    # Triton, which comes with torch for NVIDIA cards, would print a long list of the objects that were left.
    if "triton" not in sys.modules:
        gc.freeze()
