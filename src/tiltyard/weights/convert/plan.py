"""Decides whether a submission's model can be served, and what it will take, before any weights move."""

import dataclasses
import hashlib
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tiltyard.errors import InvalidInput
from tiltyard.weights.convert.adapter import CONFIG_FILE, raw_with_adapter, with_adapter
from tiltyard.weights.convert.checkpoint import Checkpoint, read_checkpoint
from tiltyard.weights.convert.families.decoder import EMBEDDING, HEAD
from tiltyard.weights.convert.raw_model import PROCESSOR_FILES, RawModel, read_raw
from tiltyard.weights.convert.ready_gguf import Ready, format_named, read_ready, stored_format
from tiltyard.weights.convert.recipes import COMPRESSED, INT8, READY, Recipe, VllmRecipe, recipe_for
from tiltyard.weights.convert.upstream.environment import VERSION
from tiltyard.weights.convert.upstream.model import UpstreamModel, hand_over
from tiltyard.weights.convert.vllm_layout import Layout
from tiltyard.weights.language import FILES, Language, Traits, build_language
from tiltyard.weights.shape import Shape
from tiltyard.weights.sources.base import FileFacts, Source
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.sources.origin import Origin
from tiltyard.weights.sources.parts import Parts, find_parts
from tiltyard.weights.store.artifacts import Manifest, model_file, weight_bytes


class Needed(NamedTuple):
    source: Source
    file: str
    facts: FileFacts


@dataclasses.dataclass(frozen=True)
class Plan:
    parts: Parts
    model: Checkpoint | Ready | RawModel
    traits: Traits
    language: Language
    files: dict[str, Needed]  # Those of a base or a tokenizer are named with a prefix.
    recipe: Recipe | VllmRecipe
    upstream: UpstreamModel | None = None  # Where llama.cpp's converter makes it.

    def at(self, recipe: Recipe | VllmRecipe) -> "Plan":
        if self.upstream:
            recipe = recipe.model_copy(update={"converter": VERSION})
        return dataclasses.replace(self, recipe=recipe)

    def downloaded(self) -> "Plan":
        """With what only the whole files show: a head that differs from the embedding in rows that weren't sampled."""
        if isinstance(self.model, Ready) or self.model.untied or not self.parts.weights.commit:
            return self
        model, upstream = _read_model(self.parts, thorough=True), self.upstream
        if not model.untied:
            return self
        if upstream and isinstance(model, RawModel):
            upstream = hand_over(model, self.parts.weights, self.parts.tokenizer, upstream.rows, upstream.home)
        return dataclasses.replace(self, model=model, upstream=upstream)

    @property
    def is_ready(self) -> bool:
        """Whether its author has quantized it."""
        return self.recipe in (READY, COMPRESSED)

    def quantized(self, quantization: str, quantizer: Path | None) -> "Plan":
        if not self.is_ready:
            for_vllm = isinstance(self.recipe, VllmRecipe)
            return self.at(VllmRecipe.of(quantization) if for_vllm else recipe_for(quantization, quantizer))
        if quantization == "ready":
            return self
        if isinstance(self.model, Ready):
            if (stored := stored_format(self.model.fields.file_type)) and stored == format_named(quantization):
                return self
            message = f"{self.model.file} is a ready GGUF file, so it can't be made {quantization}."
            fix = "Leave quantization out, and pick another file with model_file if you want another size."
        else:
            message = f"{self.parts.repo.name} holds compressed tensors, so it can't be made {quantization}."
            fix = "Leave quantization out, or submit the unquantized model."
        raise InvalidInput("already_quantized", message, fix, field="quantization")

    @property
    def architecture(self) -> str:
        if isinstance(self.model, Ready):
            return self.model.fields.architecture
        if isinstance(self.model, RawModel):
            return self.model.config.architectures[0]
        config = self.model.family.config
        return next(iter(config.architectures or ()), config.model_type)

    @property
    def parameters(self) -> int:
        if self.upstream:
            return self.upstream.outline.parameters
        if isinstance(self.model, Checkpoint):
            return sum(math.prod(tensor.shape) for tensor in self.model.tensors.values())
        return self.model.parameters

    @property
    def cache_bytes_per_token(self) -> int:
        if self.upstream:
            return self.upstream.forecast.cache_bytes_per_token
        if isinstance(self.model, Checkpoint):
            return self.model.family.config.cache_bytes_per_token
        return (self.model.config if isinstance(self.model, RawModel) else self.model).cache_bytes_per_token

    @property
    def shape(self) -> Shape:
        if self.upstream:
            return self.upstream.forecast.shape
        if isinstance(self.model, Checkpoint):
            return self.model.family.shape
        return (self.model.config if isinstance(self.model, RawModel) else self.model).shape

    @property
    def eight_bit_keys(self) -> bool:
        """Whether the cache's keys may be quantized too: only for a quantized model whose heads fill whole blocks."""
        if not isinstance(self.model, Checkpoint) or self.recipe.format == "16bit":
            return False
        return self.model.family.config.head_size % 32 == 0

    @property
    def head(self) -> str:
        """The tensor that gives the logits."""
        return HEAD if isinstance(self.model, Checkpoint) and HEAD in self.model.tensors else EMBEDDING

    @property
    def layout(self) -> Layout:
        """Of an artifact for vLLM."""
        assert not isinstance(self.model, Ready)
        return Layout(self.model, self.language.tokenizer.size)

    @property
    def artifact_bytes(self) -> int:
        if isinstance(self.recipe, VllmRecipe):
            return self.layout.size
        if isinstance(self.model, Ready):
            return sum(self.files[file].facts.size for file in self.model.files)
        if self.upstream:
            return self.upstream.outline.size(self.recipe)
        tensors = self.model.tensors.items()
        return sum(self.recipe.tensor_bytes(tensor.shape, is_head=name == self.head) for name, tensor in tensors)

    @property
    def scratch_bytes(self) -> int:
        return self.at(INT8).artifact_bytes if isinstance(self.recipe, Recipe) and self.recipe.quantizer else 0

    def manifest(self, size_bytes: int | None = None) -> Manifest:
        """Without the made artifact's size, it is a forecast."""
        return Manifest(
            recipe=self.recipe.name,
            size_bytes=self.artifact_bytes if size_bytes is None else size_bytes,
            cache_bytes_per_token=self.cache_bytes_per_token,
            eight_bit_keys=self.eight_bit_keys,
            loaded_bytes=self.layout.loaded_size(self.recipe.mode) if isinstance(self.recipe, VllmRecipe) else None,
            shape=self.shape,
        )

    def manifest_of(self, artifact: Path) -> Manifest:
        manifest = self.manifest(weight_bytes(artifact))
        if isinstance(self.recipe, VllmRecipe) or isinstance(self.model, Ready):
            return manifest
        made = read_ready(Folder(artifact), model_file(artifact).name)
        return manifest.model_copy(update={"cache_bytes_per_token": made.cache_bytes_per_token, "shape": made.shape})

    @property
    def missing_files(self) -> list[Needed]:
        return [needed for needed in self.files.values() if not needed.source.is_local(needed.file)]

    @property
    def download_bytes(self) -> int:
        return sum(needed.facts.size for needed in self.missing_files)

    @property
    def content_hash(self) -> str:
        listing = "\n".join(f"{name} {needed.facts.digest}" for name, needed in sorted(self.files.items()))
        return hashlib.sha256(listing.encode()).hexdigest()

    @property
    def commit(self) -> str:
        return self.parts.repo.commit or self.content_hash

    @property
    def artifact_key(self) -> str:
        identity = f"{self.content_hash} {self.recipe.name} {self.traits.model_dump_json()}"
        if not isinstance(self.model, Ready) and self.model.untied:
            identity += " untied"  # Earlier versions dropped its head.
        return hashlib.sha256(identity.encode()).hexdigest()[:24]


def inspect(origin: Origin) -> Plan:
    return origin.read(_inspect)


def _inspect(origin: Origin) -> Plan:
    parts = find_parts(origin)
    traits = parts.traits
    if parts.ready:
        traits = traits.model_copy(update={"rows": len(parts.ready.fields.tokens)})
        language = build_language(parts.tokenizer, traits)
        if parts.tokenizer_was_named:
            parts.ready.check_tokenizer(parts.tokenizer)
        files = _needed(parts, [(parts.repo, file) for file in parts.ready.files])
        return Plan(parts, parts.ready, traits, language, files, READY)
    model, upstream = _read_model(parts), None
    rows = model.config.vocab_size if isinstance(model, RawModel) else model.family.config.vocab_size
    traits = traits.model_copy(update={"rows": rows})
    language = build_language(parts.tokenizer, traits)
    if isinstance(model, RawModel) and origin.engine != "vllm":
        upstream = hand_over(model, parts.weights, parts.tokenizer, language.tokenizer.size, origin.home)
        traits = traits.model_copy(update={"window": upstream.window})
        language = dataclasses.replace(language, window=upstream.window)
    stored = [*model.tensors.values(), *(update.a for update in model.updates.values())]
    files = _needed(parts, [(each.source, each.file) for each in stored])
    plan = Plan(parts, model, traits, language, files, INT8, upstream)
    if origin.engine == "vllm":
        return plan.at(COMPRESSED if parts.raw and parts.raw.compressed else VllmRecipe.of("int8"))
    return plan.at(INT8)


def _read_model(parts: Parts, *, thorough: bool = False) -> Checkpoint | RawModel:
    if parts.raw:
        raw = read_raw(parts.weights, parts.raw, thorough=thorough)
        return raw_with_adapter(raw, parts.adapter) if parts.adapter else raw
    checkpoint = read_checkpoint(parts.weights, thorough=thorough)
    return with_adapter(checkpoint, parts.adapter) if parts.adapter else checkpoint


def _needed(parts: Parts, weights: list[tuple[Source, str]]) -> dict[str, Needed]:
    prefixes = {parts.tokenizer: "tokenizer:", parts.weights: "base:", parts.repo: ""}
    small = [(source, file) for source in prefixes for file in FILES if file in source.files]
    if parts.raw:
        small += [(parts.weights, file) for file in PROCESSOR_FILES if file in parts.weights.files]
    if parts.adapter:
        small.append((parts.adapter, CONFIG_FILE))
    # Each is a round trip to the hub, or a whole file to hash.
    with ThreadPoolExecutor(8) as pool:
        needed = pool.map(
            lambda each: Needed(each[0], each[1], each[0].facts(each[1])), dict.fromkeys([*weights, *small])
        )
        return {prefixes[each.source] + each.file: each for each in needed}
