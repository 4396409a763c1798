"""One formatter template: `str.format` syntax with bare names only, so it can reach and repeat nothing."""

import difflib
import re
from collections.abc import Collection
from typing import NamedTuple

from tiltyard.validation import InvalidValue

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
