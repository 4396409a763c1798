"""Finds a repo's family from its `config.json`, or says why it has none."""

from typing import Any

from pydantic import ValidationError

from tiltyard.weights.convert.config import Config, LeftToUpstream
from tiltyard.weights.convert.families.decoder import Decoder
from tiltyard.weights.convert.families.gemma import Gemma2, Gemma3
from tiltyard.weights.convert.families.llama import Llama, Mistral
from tiltyard.weights.convert.families.qwen import Qwen2, Qwen3
from tiltyard.weights.sources.base import Source, broken, read_json, refusal

_FAMILIES: dict[str, type[Decoder]] = {
    "llama": Llama,
    "mistral": Mistral,
    "qwen2": Qwen2,
    "qwen3": Qwen3,
    "gemma2": Gemma2,
    "gemma3_text": Gemma3,
}
_WRAPPERS = {"mistral3": "mistral", "gemma3": "gemma3_text"}
_WRITERS = ("ForCausalLM", "ForConditionalGeneration", "LMHeadModel")


def read_family(source: Source) -> Decoder:
    if "config.json" not in source.files:
        raise refusal("not_a_model", f"{source.name} has no config.json.", "Name a repo that holds a chat model.")
    document = text_part(read_json(source, "config.json"))
    refuse_other_kinds(source, document)
    if quantized := document.get("quantization_config") or document.get("quantization"):
        if _is_fp8(quantized):
            raise LeftToUpstream("already_quantized", f"{source.name} has FP8 weights.")
        message = f"{source.name} is already quantized, in a way that the engine can't load."
        raise refusal("already_quantized", message, "Use the unquantized model, or a ready GGUF file.")
    kind = _FAMILIES.get(str(document.get("model_type")))
    if kind is None:
        raise LeftToUpstream("unsupported_architecture", f"{source.name} is a {document.get('model_type')} model.")
    try:
        family = kind(Config.model_validate(kind.defaults | document))
    except ValidationError as error:
        first = error.errors()[0]
        raise broken(source, "config.json", f"{first['loc'][0]}: {first['msg']}") from None
    family.check()
    return family


def _is_fp8(quantized: object) -> bool:
    if not isinstance(quantized, dict):
        return False
    method, kind = quantized.get("quant_method"), quantized.get("format") or quantized.get("quant_algo")
    return method == "fp8" or (method, kind) in (("compressed-tensors", "float-quantized"), ("modelopt", "FP8"))


def text_part(document: dict[str, Any]) -> dict[str, Any]:
    wrapper, text = str(document.get("model_type")), document.get("text_config")
    if wrapper not in _WRAPPERS or not isinstance(text, dict):
        return document | {"wrapper": None}
    outer = ("architectures", "eos_token_id", "quantization_config", "auto_map")
    tied = document.get("tie_word_embeddings", wrapper == "mistral3" or text.get("tie_word_embeddings", True))
    return (
        {"model_type": _WRAPPERS[wrapper]}
        | text
        | {name: document[name] for name in outer if document.get(name) is not None}
        | {"wrapper": wrapper, "tie_word_embeddings": tied}
    )


def refuse_other_kinds(source: Source, document: dict[str, Any]) -> None:
    if "AutoModel" in str(document.get("auto_map")):
        message = f"{source.name} needs its own Python code, which is never run here."
        fix = "Submit a ready GGUF file of it. If it runs without that code, remove auto_map from config.json."
        raise refusal("custom_code", message, fix)
    classes = document.get("architectures")
    if classes and isinstance(classes, list) and not str(classes[0]).endswith(_WRITERS):
        message = f"{source.name} is a {classes[0]}, which encodes or classifies text and writes none."
        raise refusal("not_a_chat_model", message, "Submit a causal language model.")
