"""A formatter's five templates, and the presets.

A template has `str.format` syntax with bare names only, so it can reach and repeat nothing.
"""

import difflib
import re
from collections.abc import Collection
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationInfo, field_validator

from tiltyard.errors import InvalidValue

_BRACES = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")
_NAMES_ELSEWHERE = {"char": "bot_name", "bot": "bot_name", "user": "user_name"}
_EXCERPT = 28


class Piece(NamedTuple):
    """Literal text, then the placeholder that follows it, if any."""

    literal: str
    placeholder: str | None


def parse_template(template: str, allowed: Collection[str]) -> list[Piece]:
    pieces = []
    literal, position = "", 0
    for match in _BRACES.finditer(template):
        found = match.group()
        literal += template[position : match.start()]
        position = match.end()
        if found in ("{{", "}}"):
            literal += found[0]
        elif len(found) == 1:
            fix = f'Remove it, or write "{found * 2}" for a literal brace.'
            raise _fault(template, match, f'a lone "{found}"', fix)
        elif found[1:-1] in allowed:
            pieces.append(Piece(literal, found[1:-1]))
            literal = ""
        else:
            raise _fault(template, match, f"an unknown placeholder {found[:40]}", _suggestion(found[1:-1], allowed))
    return [*pieces, Piece(literal + template[position:], None)]


def _suggestion(name: str, allowed: Collection[str]) -> str:
    meant = _NAMES_ELSEWHERE.get(name.lower(), name)
    close = difflib.get_close_matches(meant, allowed, n=1)
    choices = ", ".join(f"{{{choice}}}" for choice in allowed)
    start = f"Did you mean {{{close[0]}}}? " if close else ""
    return f"{start}This template may use {choices}, with nothing else inside the braces; double a literal brace."


def _fault(template: str, match: re.Match[str], what: str, fix: str) -> InvalidValue:
    at = match.start()
    before = ("…" if at > _EXCERPT else "") + _one_line(template[max(0, at - _EXCERPT) : at])
    after = _one_line(template[at : at + _EXCERPT]) + ("…" if len(template) > at + _EXCERPT else "")
    message = f"{what} at character {at + 1}.\n  {before}{after}\n  {' ' * len(before)}^"
    return InvalidValue("invalid_template", message, fix)


def _one_line(text: str) -> str:
    return text.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t")


_OWN_PLACEHOLDER = {
    "memory_template": ("memory",),
    "prompt_template": ("prompt",),
    "bot_template": ("message",),
    "user_template": ("message",),
    "response_template": (),
}
TEMPLATE_FIELDS = tuple(_OWN_PLACEHOLDER)
_MOST_REPEATS = 4  # Each repeat multiplies the text that is tokenized to fit a prompt.

Template = Annotated[str, Field(max_length=20_000, description="Give text in quotes, of at most 20,000 characters.")]


def _pieces(field: str, template: str) -> list[Piece]:
    return parse_template(template, (*_OWN_PLACEHOLDER[field], "bot_name", "user_name"))


class Formatter(BaseModel, frozen=True, extra="forbid"):
    """The defaults are the `pygmalion` preset."""

    memory_template: Template = "{bot_name}'s Persona: {memory}\n####\n"
    prompt_template: Template = "{prompt}\n<START>\n"
    bot_template: Template = "{bot_name}: {message}\n"
    user_template: Template = "{user_name}: {message}\n"
    response_template: Template = "{bot_name}:"
    truncate_by_message: bool = Field(False, description="Give true or false.")

    @field_validator(*TEMPLATE_FIELDS)
    @classmethod
    def _check(cls, template: str, info: ValidationInfo) -> str:
        field = str(info.field_name)
        used = [piece.placeholder for piece in _pieces(field, template)]
        for name in _OWN_PLACEHOLDER[field]:
            if used.count(name) > _MOST_REPEATS:
                message = f"it has {{{name}}} {used.count(name)} times, and the limit is {_MOST_REPEATS}."
                raise InvalidValue("invalid_template", message, "Remove some.")
        if "message" in _OWN_PLACEHOLDER[field] and "message" not in used:
            raise InvalidValue("invalid_template", "it has no {message}.", "Put {message} where the text belongs.")
        return template

    def pieces(self, field: str) -> list[Piece]:
        return _pieces(field, getattr(self, field))


PRESETS = {
    "pygmalion": Formatter(),
    "vicuna": Formatter(
        memory_template="### Instruction:\n{memory}\n",
        prompt_template="### Input:\n{prompt}\n",
        response_template="### Response:\n{bot_name}:",
    ),
    "chatml": Formatter(
        memory_template="<|im_start|>system\n{memory}<|im_end|>\n",
        prompt_template="<|im_start|>user\n{prompt}<|im_end|>\n",
        bot_template="<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n",
        user_template="<|im_start|>user\n{user_name}: {message}<|im_end|>\n",
        response_template="<|im_start|>assistant\n{bot_name}:",
        truncate_by_message=True,
    ),
    "llama3": Formatter(
        memory_template="<|begin_of_text|><|start_header_id|>system<|end_header_id|>\n\n{memory}<|eot_id|>",
        prompt_template="<|start_header_id|>user<|end_header_id|>\n\n{prompt}<|eot_id|>",
        bot_template="<|start_header_id|>assistant<|end_header_id|>\n\n{bot_name}: {message}<|eot_id|>",
        user_template="<|start_header_id|>user<|end_header_id|>\n\n{user_name}: {message}<|eot_id|>",
        response_template="<|start_header_id|>assistant<|end_header_id|>\n\n{bot_name}:",
        truncate_by_message=True,
    ),
    # Mistral and Gemma have no system role, so the memory and the example open the first user turn.
    "mistral": Formatter(
        memory_template="[INST]{memory}\n\n",
        prompt_template="{prompt}[/INST]",
        bot_template="{bot_name}: {message}</s>",
        user_template="[INST]{user_name}: {message}[/INST]",
        truncate_by_message=True,
    ),
    "gemma": Formatter(
        memory_template="<start_of_turn>user\n{memory}\n\n",
        prompt_template="{prompt}<end_of_turn>\n",
        bot_template="<start_of_turn>model\n{bot_name}: {message}<end_of_turn>\n",
        user_template="<start_of_turn>user\n{user_name}: {message}<end_of_turn>\n",
        response_template="<start_of_turn>model\n{bot_name}:",
        truncate_by_message=True,
    ),
    # Fine-tunes learn these three without names on the turns, so the names are given once, at the top.
    "alpaca": Formatter(
        memory_template="Write {bot_name}'s next reply in a role-play with {user_name}.\n\n{memory}\n\n",
        prompt_template="{prompt}\n\n",
        bot_template="### Response:\n{message}\n\n",
        user_template="### Instruction:\n{message}\n\n",
        response_template="### Response:\n",
        truncate_by_message=True,
    ),
    "metharme": Formatter(
        memory_template="<|system|>Write {bot_name}'s next reply in a role-play with {user_name}.\n\n{memory}\n\n",
        prompt_template="{prompt}",
        bot_template="<|model|>{message}",
        user_template="<|user|>{message}",
        response_template="<|model|>",
        truncate_by_message=True,
    ),
    # Mistral Nemo's V3-Tekken, which has no spaces round its markers.
    "tekken": Formatter(
        memory_template="<s>[INST]Write {bot_name}'s next reply in a role-play with {user_name}.\n\n{memory}\n\n",
        prompt_template="{prompt}",
        bot_template="[/INST]{message}</s>",
        user_template="[INST]{message}",
        response_template="[/INST]",
        truncate_by_message=True,
    ),
}
# Models often run on into the next turn in these formats, without an end token.
_NEXT_TURN = {
    "alpaca": ("### Instruction:", "### Input:", "### Response:"),
    "metharme": ("<|user|>", "<|system|>", "<|model|>"),
    "tekken": ("[INST]", "[/INST]"),
}
_OTHER_NAMES = {"v3tekken": "tekken", "mistralv3tekken": "tekken", "mistraltekken": "tekken"}


def preset_name(text: str) -> str:
    """So that ChatML is chatml, and Llama-3 is llama3. Text that names no preset stays as it is."""
    name = re.sub(r"[-_\s]", "", text).lower()
    return name if name in (*PRESETS, "auto") else _OTHER_NAMES.get(name, text)


def turn_openers(formatter: Formatter | Literal["auto"]) -> tuple[str, ...]:
    """The stopping words of the preset whose turns this formatter has, if it needs any."""
    turns = (formatter.user_template, formatter.bot_template) if isinstance(formatter, Formatter) else None
    named = (name for name in _NEXT_TURN if turns == (PRESETS[name].user_template, PRESETS[name].bot_template))
    return next((_NEXT_TURN[name] for name in named), ())
