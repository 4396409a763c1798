"""A PEFT adapter's `adapter_config.json`."""

import math
import re
from collections.abc import Mapping

from pydantic import BaseModel, PositiveInt, ValidationError

from tiltyard.errors import InvalidInput
from tiltyard.weights.source import Source, broken, read_json, refusal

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
