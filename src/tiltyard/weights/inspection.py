"""Decides whether a repo can be served, and what it will take, before any weights move."""

import hashlib
import math
from dataclasses import dataclass

from tiltyard.weights import language
from tiltyard.weights.config import Config, read_config
from tiltyard.weights.families import llama
from tiltyard.weights.source import FileFacts, Source, read_json, refusal

# Part of every artifact's key. Raise the number whenever the converter's output changes.
RECIPE = "llama.cpp/gguf-q8_0/1"
_BYTES_PER_PARAMETER = 34 / 32
_INDEX, _SINGLE = "model.safetensors.index.json", "model.safetensors"


@dataclass(frozen=True)
class Plan:
    config: Config
    shards: dict[str, str]  # The file that holds each tensor.
    files: dict[str, FileFacts]

    @property
    def architecture(self) -> str:
        return next(iter(self.config.architectures), self.config.model_type)

    @property
    def parameters(self) -> int:
        return sum(map(math.prod, llama.shapes(self.config).values()))

    @property
    def artifact_bytes(self) -> int:
        return int(self.parameters * _BYTES_PER_PARAMETER)

    @property
    def content_hash(self) -> str:
        listing = "\n".join(f"{name} {facts.digest}" for name, facts in sorted(self.files.items()))
        return hashlib.sha256(listing.encode()).hexdigest()

    @property
    def artifact_key(self) -> str:
        return hashlib.sha256(f"{self.content_hash} {RECIPE}".encode()).hexdigest()[:24]


def inspect(source: Source) -> Plan:
    config = read_config(source)
    llama.check(config)
    shapes = llama.shapes(config)
    shards = _shards(source, list(shapes))
    headers = {file: source.tensors(file) for file in sorted(set(shards.values()))}
    for name, shape in shapes.items():
        found = headers[shards[name]].get(name)
        if found is None:
            raise _incomplete(source, f"the tensor {name} in {shards[name]}")
        if found.dtype not in ("BF16", "F16", "F32"):
            message = f"{name} is stored as {found.dtype}, which can't be converted."
            raise refusal("already_quantized", message, "Submit the model in bfloat16, float16 or float32.")
        if found.shape != shape:
            message = f"{name} has the shape {found.shape}, but config.json implies {shape}."
            raise refusal("shape_mismatch", message, "Upload the config.json that was saved with these weights.")
    files = {file: source.facts(file) for file in headers}
    files |= {file: source.facts(file) for file in language.FILES if file in source.files}
    return Plan(config, shards, files)


def _shards(source: Source, tensors: list[str]) -> dict[str, str]:
    if _INDEX not in source.files:
        if _SINGLE in source.files:
            return dict.fromkeys(tensors, _SINGLE)
        if any(file.endswith((".bin", ".pt", ".pth")) for file in source.files):
            message = f"{source.name} holds only pickled weights, which can run code when loaded."
            raise refusal("pickle_only", message, "Save the model as safetensors.")
        raise _incomplete(source, f"{_SINGLE}, or {_INDEX} and its shards")
    index = read_json(source, _INDEX).get("weight_map", {})
    for name in tensors:
        if name not in index:
            raise _incomplete(source, f"the tensor {name} in {_INDEX}")
        if index[name] not in source.files:
            raise _incomplete(source, f"the shard {index[name]}")
    return {name: index[name] for name in tensors}


def _incomplete(source: Source, what: str) -> Exception:
    return refusal("missing_weights", f"{source.name} lacks {what}.", "Upload the whole model again.")
