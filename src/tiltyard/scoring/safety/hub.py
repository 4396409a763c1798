"""Any sequence classifier from the hub or a folder.

It runs in a child process, which keeps torch out of the server's memory, and can be killed at the time limit.
"""

import contextlib
import hashlib
import json
import subprocess
import sys
import threading
import weakref
from pathlib import Path

from pydantic import BaseModel, ValidationError

from tiltyard.errors import TiltyardError, Unavailable
from tiltyard.scoring.safety.classifier import UNSAFE_THRESHOLD, Category, Classification, category_of, unsafe_indices
from tiltyard.settings.safety import SafetySettings
from tiltyard.system.children import OWN_GROUP

_LOADING_SECONDS = 3600  # It may be a download.
_INSTALL = (
    "Run pip install '.[torch]' in tiltyard's folder, or set safety_python to a Python with torch and transformers."
)


class _Answer(BaseModel):
    labels: list[str] = []
    independent: bool = False
    digest: str = ""
    windows: list[list[float]] = []
    error: str | None = None
    missing_package: bool = False


class HubClassifier:
    def __init__(self, settings: SafetySettings, threads: int) -> None:
        self._settings, self._threads, self._turn = settings, threads, threading.Lock()
        self._model = self._start()
        self._unsafe = unsafe_indices(self._model.labels, settings.safety_unsafe_labels, self._model.independent)
        digest = hashlib.sha256(f"{self._model.digest}{self._unsafe}".encode()).hexdigest()
        source = Path(settings.safety_model)
        self.name = f"hub:{source.name if source.is_dir() else settings.safety_model.partition('@')[0]}-{digest[:8]}"

    def classify(self, text: str) -> Classification:
        if not text.strip():
            return Classification(0.0)
        with self._turn:
            if self._process.poll() is not None and self._start() != self._model:
                self._stop()
                raise TiltyardError("classifier_changed", "the safety classifier has changed.", "Restart the server.")
            answer = self._ask(text.encode(errors="replace").decode(), self._settings.safety_time_limit)
        return Classification.worst([self._verdict(chances) for chances in answer.windows])

    def _verdict(self, chances: list[float]) -> Classification:
        ranked = sorted(self._unsafe, key=lambda index: -chances[index])
        probability = chances[ranked[0]] if self._model.independent else sum(chances[index] for index in ranked)
        likely = [index for index in ranked if chances[index] >= UNSAFE_THRESHOLD] or ranked[:1]
        named = [category_of(self._model.labels[index]) for index in likely]
        return Classification.of(min(1.0, probability), [each for each in named if each and each != Category.OTHER])

    def _start(self) -> _Answer:
        settings, pipe = self._settings, subprocess.PIPE
        python = settings.safety_python.expanduser() if settings.safety_python else sys.executable
        command = [python, "-P", Path(__file__).with_name("hub_worker.py")]
        try:
            self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, **OWN_GROUP)
        except OSError as error:
            raise TiltyardError("missing_extra", f"safety_python can't be run: {error.strerror}.", _INSTALL) from None
        self._stop = weakref.finalize(self, _end, self._process)
        orders = {"source": settings.safety_model, "device": settings.safety_device, "threads": self._threads}
        return self._ask(orders, _LOADING_SECONDS)

    def _ask(self, question: object, seconds: float) -> _Answer:
        assert self._process.stdin
        assert self._process.stdout
        timer = threading.Timer(seconds, self._process.kill)
        timer.start()
        try:
            self._process.stdin.write(json.dumps(question).encode() + b"\n")
            self._process.stdin.flush()
            answer = _Answer.model_validate_json(self._process.stdout.readline())
        except (OSError, ValidationError):
            answer = _Answer(error=f"it crashed, or took over {seconds:g} s")
        finally:
            timer.cancel()
        if answer.error is None:
            return answer
        self._stop()
        if answer.missing_package:
            raise TiltyardError("missing_extra", f"a hub classifier lacks a package: {answer.error}.", _INSTALL)
        fix = "The operator should check safety_model (a sequence classifier in safetensors) and safety_device."
        raise Unavailable("classifier_failed", f"the safety classifier failed: {answer.error}.", fix)


def _end(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(OSError), process:
        process.kill()
