"""A model that is handed to llama.cpp's converter."""

import errno
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tiltyard.errors import Unavailable
from tiltyard.weights.convert.checkpoint import head_refused
from tiltyard.weights.convert.families.decoder import HEAD
from tiltyard.weights.convert.raw_model import RawModel
from tiltyard.weights.convert.ready_gguf import Header, Ready, describe
from tiltyard.weights.convert.recipes import Recipe
from tiltyard.weights.convert.upstream.environment import Environment, variables
from tiltyard.weights.convert.upstream.job import Json, config_of, stage, tensors_of
from tiltyard.weights.convert.upstream.outline import OUTPUT, Outline, dry_run, not_installed
from tiltyard.weights.sources.base import Progress, Source, read_whole

_FULL = 20_000_000  # Bytes free. NumPy doesn't say why a write fell short.


@dataclass(frozen=True)
class UpstreamModel:
    raw: RawModel
    home: Path
    config: Json
    tokenizer: bytes
    rows: int
    outline: Outline
    forecast: Ready  # As its file would be read.

    @property
    def window(self) -> int:
        """A sliding window that the engine would ignore changes nothing while a chat stays inside it."""
        config, fields = self.raw.config, self.forecast.fields
        kinds = config.layer_types
        slides = config.use_sliding_window is not False and (
            not isinstance(kinds, list) or "sliding_attention" in kinds
        )
        if (
            slides
            and not fields.sliding_window
            and isinstance(config.sliding_window, int)
            and config.sliding_window > 0
        ):
            return min(fields.context_length, config.sliding_window)
        return fields.context_length

    def write(self, recipe: Recipe, vocabulary: Json, target: Path, progress: Progress, threads: int) -> None:
        """For a mix of types it writes Q8_0, from which llama-quantize goes on."""
        written = Recipe(format=recipe.format if recipe.format in ("16bit", "q4_0") else "q8_0")
        half = "bf16" if any(each.dtype == "BF16" for each in self.raw.tensors.values()) else "f16"
        job = {
            "tensors": tensors_of(self.raw, self.rows, fetched=True),
            "vocabulary": vocabulary,
            "format": half if written.format == "16bit" else written.format,
            "head": self.outline.head,
            "target": str(target.absolute()),
        }
        folder, size = target.absolute().with_name("converter"), self.outline.size(written)
        folder.mkdir()
        stage(folder, self.config, self.tokenizer, job)
        # It stays in this process's group, and so is killed with it.
        with (folder / "log").open("wb") as log:
            command, env = Environment.of(self.home).command(folder), variables(folder, threads)
            process = subprocess.Popen(command, env=env, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        while _is_running(process):
            if target.exists():
                progress(int(self.outline.parameters * min(1, target.stat().st_size / size)))
        if process.returncode:
            if shutil.disk_usage(folder).free < _FULL:
                raise OSError(errno.ENOSPC, "the disk is full")
            last_lines = (folder / "log").read_text(encoding="utf-8", errors="replace").splitlines()[-4:]
            message = "\n".join([f"llama.cpp's converter stopped with status {process.returncode}.", *last_lines])
            raise Unavailable("conversion_crashed", message, "Check the server's memory and disk, then resubmit.")
        progress(self.outline.parameters)
        shutil.rmtree(folder)


def hand_over(raw: RawModel, weights: Source, tokenizer: Source, tokens: int, home: Path | None) -> UpstreamModel:
    if home is None or not (environment := Environment.of(home)).is_installed:
        raise not_installed(raw.config.reason)
    # Rows that only pad the embedding are left out, so they can never be sampled.
    rows = min(raw.config.vocab_size, tokens) if raw.by_token else raw.config.vocab_size
    config, description = config_of(weights, raw, rows), read_whole(tokenizer, "tokenizer.json")
    outline = dry_run(environment, weights.name, config, tensors_of(raw, rows, fetched=False), description)
    if HEAD in raw.tensors and not raw.config.tie_word_embeddings and OUTPUT not in outline.tensors:
        raise head_refused(weights)
    fields = outline.fields | {"tokenizer.ggml.tokens": [""] * rows}
    forecast = describe(weights, ["config.json"], Header(fields, outline.parameters, frozenset(outline.tensors)))
    return UpstreamModel(raw, home, config, description, rows, outline, forecast)


def _is_running(process: subprocess.Popen[bytes]) -> bool:
    try:
        process.wait(timeout=0.5)
    except subprocess.TimeoutExpired:
        return True
    return False
