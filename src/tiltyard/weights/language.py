"""What a prompt needs from a repo: its tokenizer, end ids, chat template and window. No weights are read."""

from dataclasses import dataclass

from tiltyard.errors import InvalidInput
from tiltyard.prompt.builder import PromptBuilder
from tiltyard.prompt.tokenizer import RepoTokenizer
from tiltyard.submission.fields import Submission
from tiltyard.weights.config import read_config
from tiltyard.weights.source import Source, broken, read_json, refusal

FILES = (
    "config.json",
    "generation_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "chat_template.jinja",
    "chat_template.json",
)
_SMALLEST_INPUT = 32


@dataclass(frozen=True)
class Language:
    tokenizer: RepoTokenizer
    chat_template: str | None
    window: int

    def input_window(self, submission: Submission, *, may_shrink: bool) -> int:
        params = submission.generation_params
        room = self.window - params.max_output_tokens
        if params.max_input_tokens <= room or (may_shrink and room >= _SMALLEST_INPUT):
            return min(params.max_input_tokens, room)
        raise InvalidInput(
            "window_too_small",
            f"{params.max_input_tokens} tokens in and {params.max_output_tokens} out "
            f"don't fit this model's window of {self.window}.",
            f"Give {room} or less." if room >= _SMALLEST_INPUT else "Lower it and max_output_tokens.",
            field="generation_params.max_input_tokens",
        )

    def prompt_builder(self, submission: Submission, input_window: int) -> PromptBuilder:
        return PromptBuilder(submission.formatter, self.tokenizer, input_window, self.chat_template)


def read_language(source: Source) -> Language:
    config = read_config(source)
    if "tokenizer.json" not in source.files:
        fix = "Save the fast tokenizer with tokenizer.save_pretrained, and add it."
        raise refusal("no_tokenizer", f"{source.name} has no tokenizer.json.", fix)
    settings = read_json(source, "special_tokens_map.json") | read_json(source, "tokenizer_config.json")
    end_ids = [*_ids(config.eos_token_id), *_ids(read_json(source, "generation_config.json").get("eos_token_id"))]
    path = source.fetch("tokenizer.json")
    try:
        tokenizer = RepoTokenizer(
            path.read_text(encoding="utf-8"),
            bos=_token(settings.get("bos_token")),
            eos=_token(settings.get("eos_token")),
            end_ids=end_ids,
        )
    except Exception as error:  # The tokenizers library raises plain exceptions.
        raise broken(source, "tokenizer.json", str(error)) from None
    return Language(tokenizer, _chat_template(source, settings.get("chat_template")), config.window)


def _ids(value: object) -> list[int]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, int) and each >= 0]


def _token(value: object) -> str | None:
    text = value.get("content") if isinstance(value, dict) else value
    return text if isinstance(text, str) else None


def _chat_template(source: Source, inline: object) -> str | None:
    if "chat_template.jinja" in source.files:
        return source.fetch("chat_template.jinja").read_text(encoding="utf-8")
    template = inline or read_json(source, "chat_template.json").get("chat_template")
    if isinstance(template, list):
        template = next((each.get("template") for each in template if each.get("name") == "default"), None)
    return template if isinstance(template, str) else None
