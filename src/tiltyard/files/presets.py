"""SillyTavern's instruct, context, system-prompt and sampler presets, as a submission's formatter and samplers."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, model_validator

from tiltyard.errors import InvalidInput
from tiltyard.files.json_lines import parse_at
from tiltyard.files.kinds import Kind, kind_of, mistaken, preset_parts
from tiltyard.files.macros import listed
from tiltyard.submission.fields import GenerationParams
from tiltyard.submission.samplers import Samplers
from tiltyard.submission.spellings import in_our_spelling

_BLOCK = re.compile(r"\{\{#(if|unless) (\w+)\}\}((?:(?!\{\{#).)*?)\{\{/\1\}\}", re.DOTALL)
_MACRO = re.compile(r"\{\{([^{}]*)\}\}|[{}]")
_CARD_PARTS = ("personality", "scenario", "persona", "wiBefore", "wiAfter", "loreBefore", "loreAfter")
_EMPTY = {*_CARD_PARTS, "anchorBefore", "anchorAfter", "mesExamples", "mesExamplesRaw", "noop", "original"}
_SAMPLER_NAMES = {"temp": "temperature", "freq_pen": "frequency_penalty", "presence_pen": "presence_penalty"}
# Those that no submission has, with the values that turn them off.
_LACKING = dict.fromkeys(("tfs", "encoder_rep_pen", "guidance_scale", "num_beams"), 1) | dict.fromkeys(
    (
        *("top_a", "epsilon_cutoff", "eta_cutoff", "dynatemp", "smoothing_factor", "mirostat", "mirostat_mode", "skew"),
        *("no_repeat_ngram_size", "penalty_alpha", "rep_pen_decay", "min_length", "ban_eos_token", "ignore_eos_token"),
        *("logit_bias", "grammar", "grammar_string", "json_schema", "prompts"),
    ),
    0,
)


class _Part(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: dict[str, object]) -> object:
        return {name: value for name, value in fields.items() if value is not None}


class _Instruct(_Part):
    """The second names are those of older versions."""

    input_sequence: str = ""
    input_suffix: str = ""
    output_sequence: str = ""
    output_suffix: str = Field("", validation_alias=AliasChoices("output_suffix", "separator_sequence"))
    system_sequence: str = ""
    system_suffix: str = ""
    story_prefix: str = Field("", validation_alias=AliasChoices("story_string_prefix", "system_sequence_prefix"))
    story_suffix: str = Field("", validation_alias=AliasChoices("story_string_suffix", "system_sequence_suffix"))
    last_output_sequence: str = ""
    stop_sequence: str = ""
    sequences_as_stop_strings: bool = True
    wrap: bool = False
    names: bool | str = Field(False, validation_alias=AliasChoices("names_behavior", "names"))
    system_prompt: str = ""
    first_output_sequence: str = ""
    first_input_sequence: str = ""
    last_input_sequence: str = ""
    user_alignment_message: str = ""


class _Context(_Part):
    story_string: str = Field("{{#if system}}{{system}}\n{{/if}}{{description}}\n", max_length=20_000)
    chat_start: str = ""
    example_separator: str = ""
    story_string_position: int = 0
    single_line: bool = False
    trim_sentences: bool = False


class _SystemPrompt(_Part):
    content: str = ""
    post_history: str = ""


def read_presets(documents: Iterable[tuple[str, dict[str, Any]]]) -> tuple[dict[str, Any], list[str]]:
    """Takes each file's name and fields. Gives changes to a submission, and remarks on what is left out."""
    parts: dict[str, tuple[str, Any]] = {}
    for name, document in documents:
        if (kind := kind_of(document)) != Kind.PRESET:
            fix = "Export an instruct, context or sampler preset from SillyTavern, or use its Master Export."
            unknown = InvalidInput("malformed_file", f"{name} is not a SillyTavern preset.", fix)
            raise mistaken(name, kind, "a SillyTavern preset") if kind else unknown
        for part, fields in preset_parts(document).items():
            if part in parts:
                message = f"{parts[part][0]} and {name} are presets of the same kind."
                raise InvalidInput("duplicate_field", message, "Keep the one that you mean.", field="--preset")
            parts[part] = name, fields
    left_out = ["the reasoning template, since tiltyard knows each family's tags"] if "reasoning" in parts else []
    changes: dict[str, Any] = {"generation_params": _samplers(*parts["preset"], left_out) if "preset" in parts else {}}
    if parts.keys() & {"instruct", "context"}:
        changes["formatter"], changes["generation_params"]["stopping_words"] = _Layout(parts, left_out).formatter()
    elif "sysprompt" in parts:
        left_out.append("the system prompt, which needs an instruct or a context preset beside it")
    return changes, [f"Left out of the presets: {'; '.join(dict.fromkeys(left_out))}."] if left_out else []


class _Layout:
    """Follows SillyTavern's rules for laying out a chat between two."""

    def __init__(self, parts: Mapping[str, tuple[str, Any]], left_out: list[str]) -> None:
        (name, instruct), (other, context), (third, system) = (
            parts.get(part, ("", {})) for part in ("instruct", "context", "sysprompt")
        )
        plain = {"names": True, "input_suffix": "\n", "output_suffix": "\n"}
        self._instruct, self._context = parse_at(name, _Instruct, instruct or plain), parse_at(other, _Context, context)
        self._system, self._left_out = parse_at(third, _SystemPrompt, system), left_out
        if not (context or self._instruct.story_prefix):
            self._instruct.story_prefix = self._instruct.system_sequence
            self._instruct.story_suffix = self._instruct.system_suffix if self._instruct.system_sequence else ""
        self._break, self._has_names = "\n" * self._instruct.wrap, self._instruct.names in (True, "always")

    def formatter(self) -> tuple[dict[str, object], list[str]]:
        """With its stopping words."""
        instruct, context = self._instruct, self._context
        user = self._turn(instruct.input_sequence, instruct.input_suffix, "{user_name}")
        cue = self._text(instruct.last_output_sequence or instruct.output_sequence, "{bot_name}")
        if instruct.wrap and cue:
            cue = "\n" * (not user.endswith("\n")) + (cue if self._has_names else cue.rstrip()) + "\n"
        opening, ending = self._story()
        templates = {
            "memory_template": f"{opening}{{memory}}\n",
            "prompt_template": f"{{prompt}}{ending}{self._text(context.chat_start)}" + "\n" * bool(context.chat_start),
            "bot_template": self._turn(instruct.output_sequence, instruct.output_suffix, "{bot_name}"),
            "user_template": user,
            "response_template": cue + "{bot_name}:" * self._has_names,
        }
        usual = {"first_output_sequence": instruct.output_sequence, "user_alignment_message": ""}
        usual |= dict.fromkeys(("first_input_sequence", "last_input_sequence"), instruct.input_sequence)
        self._left_out += [name for name, same in usual.items() if getattr(instruct, name) not in ("", same)]
        self._left_out += [
            x for x in ("example_separator", "story_string_position", "trim_sentences") if getattr(context, x)
        ]
        self._left_out += ["the system prompt's post_history"] * bool(self._system.post_history)
        return templates | {"truncate_by_message": True}, self._stopping_words()

    def _turn(self, prefix: str, suffix: str, name: str) -> str:
        said = f"{name}: " * self._has_names + "{message}" + (self._text(suffix, name) or self._break)
        return self._break.join(filter(None, (self._text(prefix, name), said)))

    def _story(self) -> tuple[str, str]:
        """The text before the card, and after it. A card's parts are one text here, in the description's place."""
        system, story = self._system.content or self._instruct.system_prompt, self._context.story_string
        present = {"description", "char", "user", *["system"] * bool(system)}

        def chosen(block: re.Match[str]) -> str:
            then, _, otherwise = block[3].partition("{{else}}")
            if block[2] in _CARD_PARTS and re.search(r"\w", re.sub(r"\{\{[^{}]*\}\}", "", then)):
                self._left_out.append(f"the story string's wording around {{{{{block[2]}}}}}")
            return then if (block[2] in present) == (block[1] == "if") else otherwise

        for _ in range(10):
            story = _BLOCK.sub(chosen, story)
        story = re.sub(r"\n*\{\{trim\}\}\n*", "", story.replace("{{system}}", system)).lstrip("\n")
        if "{{description}}" not in story:
            story += "{{description}}\n"
        if not story.endswith("\n") and not self._instruct.story_suffix:
            story += self._break
        before, _, after = story.partition("{{description}}")
        prefix = self._instruct.story_prefix and self._text(self._instruct.story_prefix) + self._break
        return prefix + self._text(before), self._text(after) + self._text(self._instruct.story_suffix)

    def _stopping_words(self) -> list[str]:
        each = self._instruct
        sequences = each.input_sequence, each.output_sequence, each.last_output_sequence, each.system_sequence
        lines = "\n".join((each.stop_sequence, *sequences * each.sequences_as_stop_strings)).split("\n")
        # A stopping word can't hold a name. Only the start of a line is a turn, unless it is a marker.
        words = [line if line.strip()[0] in "<[" else self._break + line for line in lines if line.strip()]
        self._left_out += [f"the stopping string {word.strip()}" for word in words if "{{" in word]
        usable = [word[:200] for word in words if "{{" not in word]
        return list(dict.fromkeys(["\n"] * self._context.single_line + usable))

    def _text(self, text: str, name: str = "System") -> str:
        known = {"char": "{bot_name}", "user": "{user_name}", "name": name, "newline": "\n"} | dict.fromkeys(
            map(str.lower, _EMPTY), ""
        )

        def as_template(found: re.Match[str]) -> str:
            if found[1] is None:
                return found[0] * 2
            if (macro := found[1].strip().lower()) not in known and not macro.startswith(("//", "trim")):
                self._left_out.append(f"the macro {found[0][:60]}")
            return known.get(macro, "")

        return _MACRO.sub(as_template, text)


def _samplers(name: str, preset: dict[str, Any], left_out: list[str]) -> dict[str, Any]:
    given = {_SAMPLER_NAMES.get(field, field): _unquoted(value) for field, value in preset.items() if value is not None}
    left_out += [field for field, off in _LACKING.items() if given.get(field) and given[field] != off]
    if isinstance(target := given.get("adaptive_target"), int | float) and target > 0:
        left_out.append("adaptive_target")
    # Each line is a phrase in quotes, or else tokens.
    lines = [line.strip() for line in str(given.get("banned_tokens", "")).split("\n") if line.strip()]
    phrases = [line[1:-1] for line in lines if re.fullmatch(r'".+"', line)]
    if tokens := [line for line in lines if line[1:-1] not in phrases]:
        left_out.append(f"the banned tokens {listed(tokens)}")
    ours = in_our_spelling({"banned_strings": phrases} | given)
    params = {field: value for field, value in ours.items() if field in Samplers.model_fields}
    written = given.get("genamt", given.get("openai_max_tokens"))
    window = given.get("max_length", given.get("openai_max_context"))
    if isinstance(written, int):
        params["max_output_tokens"] = written
        params |= {"max_input_tokens": window - written} if isinstance(window, int) else {}
    return parse_at(name, GenerationParams, params).model_dump(mode="json", exclude_unset=True) | _reset(params)


def _unquoted(value: object) -> Any:
    """Older versions of SillyTavern saved a slider's number as text, and scripts write 4096 as 4096.0."""
    is_number = isinstance(value, str) and re.fullmatch(r"-?(0|[1-9][0-9]{0,9})(\.[0-9]+)?", value)
    value = json.loads(str(value)) if is_number else value
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _reset(params: Mapping[str, object]) -> dict[str, None]:
    """A dump leaves out a newer sampler that is off, and a resubmission must still turn it off."""
    usual = GenerationParams.model_validate(params).model_dump()
    return {field: None for field in params if field not in usual}
