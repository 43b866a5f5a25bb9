"""The Improve button. `pwd-pipeline teach` runs as a process of its own, so that the page stays quick."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil

from pwd_pipeline import language
from pwd_pipeline.app.scene import Json
from pwd_pipeline.parameters import Parameters
from pwd_pipeline.teaching.outcome import read_outcome

_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)


class Teacher:
    def __init__(self, folder: Path) -> None:
        self.folder, self._lock = folder, threading.Lock()
        self._process: subprocess.Popen[str] | None = None
        self._state: Json = {}

    @property
    def state(self) -> Json:
        """The `step` and its `share` while it runs, or else its `error`; and the last `outcome`."""
        return self._state | {"outcome": read_outcome(self.folder)}

    def start(self, parameters: Parameters) -> None:
        """A second click, or a second tab, joins the teaching that is running."""
        with self._lock:
            if "step" in self._state:
                return
            page = {"language": language.current.get(), "parameters": parameters.model_dump(mode="json")}
            command = [sys.executable, "-m", "pwd_pipeline", "teach", str(self.folder.absolute())]
            errors = tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace")  # noqa: SIM115
            self._process = subprocess.Popen(
                [*command, "--for-page", json.dumps(page)],
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
                env=os.environ | {"PYTHONUTF8": "1"},
            )
            self._state = {"step": "reading", "share": 0}
        with suppress(psutil.Error):
            psutil.Process(self._process.pid).nice(_LOW_PRIORITY)
        threading.Thread(target=self._follow, args=[self._process, errors], daemon=True).start()

    def stop(self) -> None:
        if self._process:
            self._process.terminate()

    def _follow(self, process: subprocess.Popen[str], errors: IO[str]) -> None:
        with process, errors:
            for line in process.stdout or []:
                with suppress(ValueError):  # a library may print too
                    self._state = json.loads(line)
            failed = process.wait()
            errors.seek(0)
            reason = errors.read().rpartition("Error: ")[2].strip()[-2000:]
            self._state = {"error": reason or f"exit status {failed}"} if failed else {}
