"""What the converter is given: a folder with a harmless config, and the places of the model's tensors."""

import json
import math
from pathlib import Path
from typing import Any

from tiltyard.weights.convert.checkpoint import Stored, Update
from tiltyard.weights.convert.families.decoder import EMBEDDING, HEAD
from tiltyard.weights.convert.raw_model import RawModel, harmless, with_vocabulary_size
from tiltyard.weights.sources.base import Source, read_json

Json = dict[str, Any]


def config_of(weights: Source, model: RawModel, rows: int) -> Json:
    document = with_vocabulary_size(read_json(weights, "config.json"), rows)
    return dict(harmless(model.with_its_tying(document)))


def tensors_of(model: RawModel, rows: int, *, fetched: bool) -> Json:
    """Unless they are `fetched`, only their shapes. Models of one shape then share a dry run."""

    def place(stored: Stored, update: Update | None = None, *, by_token: bool = False) -> Json:
        shape = (rows, *stored.shape[1:]) if by_token else stored.shape
        return {
            "file": str(stored.source.fetch(stored.file).absolute()) if fetched else None,
            "offset": stored.offset if fetched else 0,
            "size": stored.size * math.prod(shape) // max(1, math.prod(stored.shape)),
            "dtype": stored.dtype,
            "shape": shape,
            "update": change(update) if update and fetched else None,
        }

    def change(update: Update) -> Json:
        factors = {"a": update.a, "b": update.b, "magnitude": update.magnitude}
        places = {name: stored and place(stored) for name, stored in factors.items()}
        return places | {"scale": update.scale, "is_embedding": update.is_embedding}

    by_token = model.by_token
    return {
        model.saved_as[name]: place(stored, model.updates.get(name), by_token=name in by_token)
        for name, stored in model.tensors.items()
        if not (name == HEAD and model.config.tie_word_embeddings and EMBEDDING in model.tensors)
    }


def stage(folder: Path, config: Json, tokenizer: bytes, job: Json) -> None:
    """No other file of the repo is there for the converter to find."""
    staged = folder / "model"
    staged.mkdir()
    (staged / "config.json").write_text(json.dumps(config), encoding="utf-8")
    (staged / "tokenizer.json").write_bytes(tokenizer)  # Some families count its tokens.
    (staged / "model.safetensors").touch()  # Opening it gives the job's tensors.
    (folder / "job.json").write_text(json.dumps(job), encoding="utf-8")
