"""Lays a LoRA adapter over its base. Every tensor in it is merged, or the adapter is refused."""

import dataclasses
import re
from collections import defaultdict

from tiltyard.weights.adapter_config import AdapterConfig, read_adapter_config, unmergeable
from tiltyard.weights.checkpoint import Checkpoint, Update, text_name
from tiltyard.weights.families.decoder import EMBEDDING, HEAD, Shapes
from tiltyard.weights.foreign import Foreign
from tiltyard.weights.shards import Stored, absent, incomplete, read_header
from tiltyard.weights.source import Source

_FILE = "adapter_model.safetensors"
_FACTOR = re.compile(r"(.+)\.lora_(A|B|embedding_A|embedding_B|magnitude_vector)(?:\.weight)?")
_VISION = re.compile(r"(model\.)?(vision_tower|multi_modal_projector)\.")


class _Adapter:
    def __init__(self, source: Source) -> None:
        self.source, self.settings = source, read_adapter_config(source)
        if _FILE not in source.files:
            raise absent(source, _FILE)
        self.factors: dict[str, dict[str, Stored]] = defaultdict(dict)
        self.whole: dict[str, Stored] = {}
        for key, stored in read_header(source, _FILE).items():
            name = key.removeprefix("base_model.model.")
            if _VISION.match(name):
                continue
            if factor := _FACTOR.fullmatch(name):
                self.factors[factor[1]][factor[2]] = stored
            else:
                self.whole[text_name(re.sub(r"\.(base_layer|modules_to_save)\.", ".", name))] = stored
        self.touched = {*self.whole, *(text_name(f"{module}.weight") for module in self.factors)}
        if not self.touched:
            raise incomplete(source, f"any tensor of the text model in {_FILE}")

    def updates(self, tensors: dict[str, Stored], shapes: Shapes) -> dict[str, Update]:
        if unknown := self.touched - shapes.keys():
            raise unmergeable(self.source, f"changes {min(unknown)}, a tensor that its base lacks")
        for name, shape in shapes.items():
            tensors[name].check(shape)
        names = {module: text_name(f"{module}.weight") for module in self.factors}
        return {
            name: _update(self.source, self.settings, module, self.factors[module], shapes[name])
            for module, name in names.items()
        }


def with_adapter(base: Checkpoint, source: Source) -> Checkpoint:
    adapter = _Adapter(source)
    config, tensors = base.family.config, base.tensors | adapter.whole
    if config.tie_word_embeddings and adapter.touched & {EMBEDDING, HEAD}:
        if adapter.settings.ensure_weight_tying:
            raise unmergeable(source, "sets ensure_weight_tying")
        # PEFT trains each of a tied pair by itself.
        config = config.model_copy(update={"tie_word_embeddings": False})
        tensors.setdefault(HEAD, base.tensors[EMBEDDING])
    # An adapter that adds tokens brings a longer embedding.
    family = type(base.family)(config.model_copy(update={"vocab_size": next(iter(tensors[EMBEDDING].shape), 0)}))
    family.check()
    shapes = family.shapes()
    updates = adapter.updates(tensors, shapes)
    return Checkpoint(family, {name: tensors[name] for name in shapes}, updates)


def foreign_with_adapter(base: Foreign, source: Source) -> Foreign:
    adapter = _Adapter(source)
    if base.config.compressed:
        raise unmergeable(source, "has a quantized base")
    shapes = {name: stored.shape for name, stored in base.tensors.items() if name in adapter.touched}
    if base.config.tie_word_embeddings and any(base.config.vocab_size in shape for shape in shapes.values()):
        raise unmergeable(source, "changes a tied embedding")
    tensors = base.tensors | adapter.whole
    return dataclasses.replace(base, tensors=tensors, updates=adapter.updates(tensors, shapes))


def _update(
    source: Source, settings: AdapterConfig, module: str, parts: dict[str, Stored], shape: tuple[int, ...]
) -> Update:
    is_embedding = text_name(f"{module}.weight") == EMBEDDING
    if len(shape) != 2 or (is_embedding and settings.use_dora):
        raise unmergeable(source, f"adapts {module}")
    rank, (rows, columns) = settings.rank(module), shape
    expected: dict[str, tuple[int, ...]] = {"A": (rank, columns), "B": (rows, rank)}
    if is_embedding:
        expected = {"embedding_A": (rank, rows), "embedding_B": (columns, rank)}
    if settings.use_dora:
        expected["magnitude_vector"] = (rows,)
    if extra := parts.keys() - expected.keys():
        raise unmergeable(source, f"holds {parts[min(extra)].name}")
    for part, part_shape in expected.items():
        if part not in parts:
            raise incomplete(source, f"the tensor {module}.lora_{part}")
        parts[part].check(part_shape)
    a, b, *_ = (parts[part] for part in expected)
    return Update(a, b, settings.scale(module), is_embedding, parts.get("magnitude_vector"))
