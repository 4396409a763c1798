"""What a prompt needs from a repo: its tokenizer, end ids, chat template and window. No weights are read."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from tiltyard.errors import InvalidInput
from tiltyard.prompt.builder import PromptBuilder
from tiltyard.prompt.tokenizer import RepoTokenizer
from tiltyard.submission.fields import Submission
from tiltyard.weights.convert.families.catalogue import read_family
from tiltyard.weights.convert.raw_model import RawConfig
from tiltyard.weights.sources.base import Source, broken, read_json, read_whole

FILES = (
    "config.json",
    "generation_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "chat_template.jinja",
    "chat_template.json",
)
_TRAITS = "tiltyard_traits.json"
_SMALLEST_INPUT = 32


class Traits(BaseModel, frozen=True):
    """What the model adds to its tokenizer's files, which may come from another repo."""

    window: int
    end_ids: list[int]
    rows: int | None = None  # Of the embedding.
    chat_template: str | None = None


@dataclass(frozen=True)
class Language:
    tokenizer: RepoTokenizer
    chat_template: str | None
    window: int

    def input_window(self, submission: Submission, *, may_shrink: bool) -> int:
        params = submission.generation_params
        room = self.window - params.generated_tokens
        if params.max_input_tokens <= room or (may_shrink and room >= _SMALLEST_INPUT):
            return min(params.max_input_tokens, room)
        thought, limit = (
            (", with the thought,", "max_thinking_tokens") if params.thinking else ("", "max_output_tokens")
        )
        raise InvalidInput(
            "window_too_small",
            f"{params.max_input_tokens} tokens in and {params.generated_tokens} out{thought} "
            f"don't fit this model's window of {self.window}.",
            f"Give {room} or less." if room >= _SMALLEST_INPUT else f"Lower it and {limit}.",
            field="generation_params.max_input_tokens",
        )

    def prompt_builder(self, submission: Submission, input_window: int) -> PromptBuilder:
        thinking = submission.generation_params.thinking
        return PromptBuilder(submission.formatter, self.tokenizer, input_window, self.chat_template, thinking=thinking)


def read_language(source: Source) -> Language:
    """Of an artifact, or of a repo that holds both a model and its tokenizer."""
    if _TRAITS not in source.files:
        return build_language(source, read_traits(source))
    try:
        return build_language(source, Traits.model_validate(read_json(source, _TRAITS)))
    except ValidationError:
        raise broken(source, _TRAITS, "its fields can't be read") from None


def save_language(source: Source, traits: Traits, out: Path, files: Iterable[str] = FILES) -> None:
    for file in files:
        if file in source.files:
            (out / file).write_bytes(read_whole(source, file))
    (out / _TRAITS).write_text(traits.model_dump_json(), encoding="utf-8")


def read_traits(source: Source, raw: RawConfig | None = None) -> Traits:
    if raw:
        window, ends = raw.window, raw.eos_token_id
    else:
        family = read_family(source)
        window, ends = family.window, family.config.eos_token_id
    return Traits(window=window, end_ids=[*_ids(ends), *_generation_ends(source)])


def saved_window(artifact: Path) -> int:
    return Traits.model_validate_json((artifact / _TRAITS).read_bytes()).window


def build_language(source: Source, traits: Traits) -> Language:
    if "tokenizer.json" not in source.files:
        fix = "Set tokenizer_repo to a repo that has one, or save the fast tokenizer with save_pretrained and add it."
        raise InvalidInput("no_tokenizer", f"{source.name} has no tokenizer.json.", fix, field="tokenizer_repo")
    settings = read_json(source, "special_tokens_map.json") | read_json(source, "tokenizer_config.json")
    end_ids, stored = [*traits.end_ids, *_generation_ends(source)], read_whole(source, "tokenizer.json")
    bos, eos = _token(settings.get("bos_token")), _token(settings.get("eos_token"))
    try:
        text = stored.decode()
        tokenizer = RepoTokenizer(text, bos=bos, eos=eos, end_ids=end_ids)
        if traits.rows and tokenizer.size > traits.rows:
            # An added token that the model has no row for is spelt out as ordinary text.
            description = json.loads(text)
            kept = [token for token in description.get("added_tokens", []) if token["id"] < traits.rows]
            text = json.dumps(description | {"added_tokens": kept})
            tokenizer = RepoTokenizer(text, bos=bos, eos=eos, end_ids=end_ids)
    except Exception as error:  # The tokenizers library raises plain exceptions.
        raise broken(source, "tokenizer.json", str(error)) from None
    if traits.rows and tokenizer.size > traits.rows:
        message = f"the tokenizer in {source.name} has {tokenizer.size} tokens, and the model only {traits.rows}."
        fix = "Use the tokenizer that the model was trained with."
        raise InvalidInput("tokenizer_mismatch", message, fix, field="tokenizer_repo")
    return Language(tokenizer, traits.chat_template or chat_template(source), traits.window)


def _generation_ends(source: Source) -> list[int]:
    return _ids(read_json(source, "generation_config.json").get("eos_token_id"))


def _ids(value: object) -> list[int]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, int) and each >= 0]


def _token(value: object) -> str | None:
    text = value.get("content") if isinstance(value, dict) else value
    return text if isinstance(text, str) else None


def chat_template(source: Source) -> str | None:
    if "chat_template.jinja" in source.files:
        # Line ends are read as in a text file. The template is part of an artifact's key.
        return re.sub(r"\r\n?", "\n", read_whole(source, "chat_template.jinja").decode())
    inline = read_json(source, "tokenizer_config.json").get("chat_template")
    template = inline or read_json(source, "chat_template.json").get("chat_template")
    if isinstance(template, list):
        template = next((each.get("template") for each in template if each.get("name") == "default"), None)
    return template if isinstance(template, str) else None
