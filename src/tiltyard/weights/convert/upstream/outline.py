"""The file that the converter would make of a model, from a dry run that needs none of its weights."""

import hashlib
import json
import math
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import filelock
from pydantic import BaseModel

from tiltyard.errors import InvalidInput, Unavailable
from tiltyard.weights.convert.recipes import Recipe
from tiltyard.weights.convert.upstream.environment import VERSION, Environment, variables
from tiltyard.weights.convert.upstream.job import Json, stage
from tiltyard.weights.sources.base import refusal

OUTPUT, TOKEN_EMBEDDING = "output.weight", "token_embd.weight"
_TIME_LIMIT = 600
_INSTALL = "Run `tiltyard engine install` on the server"


class _Written(BaseModel, frozen=True):
    shape: tuple[int, ...]
    kind: str
    size: int


class Outline(BaseModel, frozen=True):
    """At Q8_0, and without the vocabulary."""

    fields: dict[str, Any]
    tensors: dict[str, _Written]

    @property
    def head(self) -> str:
        return OUTPUT if OUTPUT in self.tensors else TOKEN_EMBEDDING

    @property
    def parameters(self) -> int:
        return sum(math.prod(tensor.shape) for tensor in self.tensors.values())

    def size(self, recipe: Recipe) -> int:
        return sum(
            recipe.tensor_bytes(tensor.shape, is_head=name == self.head) if tensor.kind == "Q8_0" else tensor.size
            for name, tensor in self.tensors.items()
        )


def not_installed(why: str) -> InvalidInput:
    message = f"{why} It needs llama.cpp's converter, which isn't installed."
    return refusal("needs_the_converter", message, f"{_INSTALL}, or submit a ready GGUF file of this model.")


def dry_run(environment: Environment, name: str, config: Json, tensors: Json, tokenizer: bytes) -> Outline:
    """It takes seconds to load torch, and every stage asks, so the answer is kept."""
    job = {"tensors": tensors, "vocabulary": {}, "format": "q8_0", "target": None}
    key = hashlib.sha256(json.dumps([VERSION, config, job], sort_keys=True).encode() + tokenizer).hexdigest()
    kept = environment.folder / "outlines" / f"{key[:24]}.json"
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        # One at a time, or ten candidates would load ten copies of torch.
        with filelock.FileLock(kept.with_name("lock")):
            for left in kept.parent.glob("tmp*"):
                shutil.rmtree(left, ignore_errors=True)
            if not kept.exists():
                with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
                    stage(Path(scratch), config, tokenizer, job)
                    _run(environment, name, Path(scratch))
                    Path(scratch, "outline.json").replace(kept)
    return Outline.model_validate_json(kept.read_bytes())


def _run(environment: Environment, name: str, folder: Path) -> None:
    try:
        done = subprocess.run(
            environment.command(folder),
            env=variables(folder, threads=1),
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_TIME_LIMIT,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _crashed(str(error)) from None
    if not done.returncode:
        return
    # The driver gives its reason only where the model is at fault.
    if not (reason := folder / "reason.txt").exists():
        raise _crashed(
            "\n".join([f"status {done.returncode}", *done.stderr.decode(errors="replace").splitlines()[-4:]])
        )
    message = f"llama.cpp's converter can't convert {name}: {reason.read_text(encoding='utf-8')[:500]}"
    fix = "Check that its config and weights belong together, or submit a ready GGUF file of it."
    raise refusal("unsupported_architecture", message, fix)


def _crashed(reason: str) -> Unavailable:
    message = f"llama.cpp's converter doesn't run: {reason}"
    return Unavailable("conversion_crashed", message, f"{_INSTALL} to repair it, then resubmit.")
