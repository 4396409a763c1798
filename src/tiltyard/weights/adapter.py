"""Lays a LoRA adapter over its base. Every tensor in it is merged, or the adapter is refused."""

import re
from collections import defaultdict

from tiltyard.weights.adapter_config import AdapterConfig, read_adapter_config, unmergeable
from tiltyard.weights.checkpoint import Checkpoint, Update, text_name
from tiltyard.weights.families.decoder import EMBEDDING, HEAD
from tiltyard.weights.shards import Stored, absent, incomplete, read_header
from tiltyard.weights.source import Source

_FILE = "adapter_model.safetensors"
_FACTOR = re.compile(r"(.+)\.lora_(A|B|embedding_A|embedding_B|magnitude_vector)(?:\.weight)?")
_VISION = re.compile(r"(model\.)?(vision_tower|multi_modal_projector)\.")


def with_adapter(base: Checkpoint, source: Source) -> Checkpoint:
    settings = read_adapter_config(source)
    if _FILE not in source.files:
        raise absent(source, _FILE)
    factors: dict[str, dict[str, Stored]] = defaultdict(dict)
    whole: dict[str, Stored] = {}
    for key, stored in read_header(source, _FILE).items():
        name = key.removeprefix("base_model.model.")
        if _VISION.match(name):
            continue
        if factor := _FACTOR.fullmatch(name):
            factors[factor[1]][factor[2]] = stored
        else:
            whole[text_name(re.sub(r"\.(base_layer|modules_to_save)\.", ".", name))] = stored
    touched = {*whole, *(text_name(f"{module}.weight") for module in factors)}
    if not touched:
        raise incomplete(source, f"any tensor of the text model in {_FILE}")

    config, tensors = base.family.config, base.tensors | whole
    if config.tie_word_embeddings and touched & {EMBEDDING, HEAD}:
        if settings.ensure_weight_tying:
            raise unmergeable(source, "sets ensure_weight_tying")
        # PEFT trains each of a tied pair by itself.
        config = config.model_copy(update={"tie_word_embeddings": False})
        tensors.setdefault(HEAD, base.tensors[EMBEDDING])
    # An adapter that adds tokens brings a longer embedding.
    family = type(base.family)(config.model_copy(update={"vocab_size": next(iter(tensors[EMBEDDING].shape), 0)}))
    family.check()
    shapes = family.shapes()
    if unknown := touched - shapes.keys():
        raise unmergeable(source, f"changes {min(unknown)}, a tensor that its base lacks")
    for name, shape in shapes.items():
        tensors[name].check(shape)
    updates = {}
    for module, parts in factors.items():
        name = text_name(f"{module}.weight")
        updates[name] = _update(source, settings, module, parts, shapes[name])
    return Checkpoint(family, {name: tensors[name] for name in shapes}, updates)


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
