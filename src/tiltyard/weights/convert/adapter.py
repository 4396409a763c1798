"""Lays a PEFT LoRA adapter over its base. Every tensor in it is merged, or the adapter is refused."""

import dataclasses
import math
import re
from collections import defaultdict
from collections.abc import Mapping

from pydantic import BaseModel, PositiveInt, ValidationError

from tiltyard.errors import InvalidInput
from tiltyard.weights.convert.checkpoint import Checkpoint, Stored, Update, absent, incomplete, read_header, text_name
from tiltyard.weights.convert.families.decoder import EMBEDDING, HEAD, Shapes
from tiltyard.weights.convert.raw_model import RawModel
from tiltyard.weights.sources.base import Source, broken, read_json, refusal

CONFIG_FILE = "adapter_config.json"
# Each of these changes the forward pass in a way that adding B times A to the base doesn't.
_UNMERGED = (
    "fan_in_fan_out",
    "lora_bias",
    "layer_replication",
    "alora_invocation_tokens",
    "use_qalora",
    "use_bdlora",
    "arrow_config",
    "target_parameters",
    "trainable_token_indices",
)
# The other ways to start, such as PiSSA and LoftQ, alter the base that the adapter is trained on.
_PLAIN_STARTS = (True, False, "gaussian", "eva", "orthogonal")


class AdapterConfig(BaseModel, frozen=True):
    base_model_name_or_path: str | None = None
    revision: str | None = None
    r: PositiveInt = 8
    lora_alpha: float = 8
    use_rslora: bool = False
    use_dora: bool = False
    ensure_weight_tying: bool = False
    rank_pattern: dict[str, PositiveInt] | None = None
    alpha_pattern: dict[str, float] | None = None

    def rank(self, module: str) -> int:
        return int(_matched(self.rank_pattern or {}, module, self.r))

    def scale(self, module: str) -> float:
        rank = self.rank(module)
        alpha = _matched(self.alpha_pattern or {}, module, self.lora_alpha)
        return alpha / (math.sqrt(rank) if self.use_rslora else rank)


def read_adapter_config(source: Source) -> AdapterConfig:
    document = read_json(source, CONFIG_FILE)
    odd = [name for name in _UNMERGED if document.get(name)]
    for name, allowed in (
        ("peft_type", ("LORA",)),
        ("task_type", ("CAUSAL_LM", None)),
        ("init_lora_weights", (*_PLAIN_STARTS, None)),
    ):
        if document.get(name) not in allowed:
            odd.append(name)
    if odd:
        raise unmergeable(source, f"sets {odd[0]} to {document.get(odd[0])}")
    try:
        config = AdapterConfig.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        raise broken(source, CONFIG_FILE, f"{first['loc'][0]}: {first['msg']}") from None
    for pattern in (*(config.rank_pattern or ()), *(config.alpha_pattern or ())):
        if not _is_tame(pattern):
            raise unmergeable(source, f"has the pattern {pattern[:100]!r}")
    return config


def unmergeable(source: Source, what: str) -> InvalidInput:
    message = f"the adapter {source.name} {what}, which can't be merged."
    return refusal("unsupported_adapter", message, "Merge it with PEFT's merge_and_unload, and submit the result.")


def _matched(patterns: Mapping[str, float], module: str, default: float) -> float:
    return next((value for key, value in patterns.items() if re.fullmatch(rf"(.*\.)?({key})", module)), default)


def _is_tame(pattern: str) -> bool:
    """A stranger's expression is matched in the server, so it must not be able to backtrack for long."""
    try:
        re.compile(rf"(.*\.)?({pattern})")
    except re.error:
        return False
    return len(re.findall(r"[*+?{]", pattern)) <= 3 and pattern.count("(") <= 3 and not re.search(r"\)[*+{]", pattern)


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
    return Checkpoint(
        family, {name: tensors[name] for name in shapes}, updates, base.untied and HEAD not in adapter.whole
    )


def raw_with_adapter(base: RawModel, source: Source) -> RawModel:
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
