"""A lorebook as cards, SillyTavern's world-info files and Agnai write it, with the V3 spec's decorators."""

import re
import typing
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field, model_validator

from tiltyard.files.json_lines import parse_at
from tiltyard.files.macros import Filler, Prose, Speaker
from tiltyard.prompt.activation import compiled, is_regex
from tiltyard.prompt.lorebook import FOR_EVER, Lorebook, LoreEntry, SecondaryLogic

ROLES = ("system", "user", "assistant")  # In the order of SillyTavern's numbers.
_NOTE_DEPTH = 4  # Where SillyTavern puts the author's note, beside which positions 2 and 3 are.
_POSITIONS = dict(enumerate(["before_char", "after_char", *["at_depth"] * 3, "before_examples", "after_examples"]))
_CARD_POSITIONS = {"before_desc": "before_char"} | dict.fromkeys(
    ("after_desc", "personality", "scenario"), "after_char"
)
_COUNTS = {"activate_only_after": "only_after", "activate_only_every": "only_every", "scan_depth": "scan_depth"}
_SWITCHES: dict[str, dict[str, object]] = {
    "activate": {"constant": True},
    "dont_activate": {},
    "keep_activate_after_match": {"sticky": FOR_EVER},
    "dont_activate_after_match": {"cooldown": FOR_EVER},
    "ignore_on_max_context": {"priority": -1e18},
}
_CARD_SCANS = ("personadescription", "characterdescription", "characterpersonality", "scenario")
_UNUSED = {
    "vectorized": "matching by meaning",
    "automationid": "automation",
    "usegroupscoring": "group scoring",
    "matchcreatornotes": "matching the creator's notes",
    "matchcharacterdepthprompt": "matching the character's note",
}


def role_named(role: object) -> object:
    return ROLES[int(str(role))] if str(role) in ("0", "1", "2") else role or "system"


def _as_list(value: object) -> object:
    """Some editors keep keys as one text with commas."""
    return value.split(",") if isinstance(value, str) else value


_Keys = Annotated[list[Prose], BeforeValidator(_as_list)]


def _named(*names: str, default: object = None) -> Any:
    return Field(default, validation_alias=AliasChoices(*names))


class _Loose(BaseModel, extra="allow"):
    """A card holds SillyTavern's settings under `extensions`, with underscores where its own files have capitals."""

    @model_validator(mode="before")
    @classmethod
    def _one_spelling(cls, value: object) -> object:
        if not isinstance(value, dict):
            return value
        more = value["extensions"] if isinstance(value.get("extensions"), dict) else {}
        given = [*value.items(), *more.items()]
        return {str(name).replace("_", "").lower(): each for name, each in given if each is not None and each != ""}


class _Entry(_Loose):
    content: Prose = _named("content", "entry", "text", default="")
    name: Speaker = _named("name", "comment", "displayname", default="")
    keys: _Keys = _named("keys", "key", "keywords", default=[])
    secondary: _Keys = _named("secondarykeys", "keysecondary", default=[])
    selective: bool = False
    selectivelogic: int | None = Field(None, ge=0, le=3)
    constant: bool = _named("constant", "forceactivation", default=False)
    enabled: bool = True
    disable: bool = False
    order: float = _named("insertionorder", "order", "weight", default=100)
    priority: float | None = None
    position: int | str = "after_char"
    depth: int = 4
    role: Annotated[str, BeforeValidator(role_named)] = "system"
    useregex: bool = False
    casesensitive: bool = False
    matchwholewords: bool | None = None
    scandepth: int | None = None
    excluderecursion: bool = False
    preventrecursion: bool = False
    delayuntilrecursion: int = 0
    probability: float = 100
    useprobability: bool = True
    group: _Keys = []
    groupweight: float = 100
    groupoverride: bool = False
    sticky: int = 0
    cooldown: int = 0
    delay: int = 0
    ignorebudget: bool = False

    @property
    def others(self) -> dict[str, Any]:
        return self.model_extra or {}

    @property
    def is_taverns(self) -> bool:
        return _number(self.position) >= 0 or "displayindex" in self.others


class _Book(_Loose):
    entries: Annotated[list[_Entry], BeforeValidator(lambda x: list(x.values()) if isinstance(x, dict) else x)] = []
    scandepth: int = 2
    tokenbudget: int = 0
    recursivescanning: bool = True


def read_lorebook(place: str, document: object, fill: Filler, greetings: Sequence[str] = ()) -> Lorebook | None:
    if isinstance(document, dict) and document.get("spec") == "lorebook_v3":
        document = document.get("data")
    book, entries = parse_at(place, _Book, document), []
    for number, given in enumerate(book.entries, 1):
        label = given.name or next(iter(given.keys), "") or f"entry {number}"
        if given.content and (fields := _fields(given, book, fill, label, greetings)):
            entries.append(parse_at(f"{place}, {label[:60]}", LoreEntry, fields))
    whole = {"entries": entries, "token_budget": max(0, book.tokenbudget) or None}
    return parse_at(place, Lorebook, whole) if entries else None


def _fields(given: _Entry, book: _Book, fill: Filler, label: str, greetings: Sequence[str]) -> dict[str, Any] | None:
    def keys(texts: Sequence[str]) -> list[str]:
        found = [_as_key(key, given) for key in map(fill, texts) if key]
        unusable = [key for key in found if is_regex(key) and not compiled(key)]
        fill.leave_out("regular expressions that are invalid, look around or refer back", *unusable)
        return [key for key in found if key not in unusable]

    if not given.enabled or given.disable:
        fill.leave_out("lorebook entries that are switched off", label)
        return None
    position = given.position if given.position in _POSITIONS.values() else _POSITIONS.get(_number(given.position))
    triggers, only_for = given.others.get("triggers"), given.others.get("characterfilter")
    if position is None or (isinstance(triggers, list) and triggers and "normal" not in triggers):
        fill.leave_out("lorebook entries for outlets, or for other kinds of reply", label)
        return None
    fill.leave_out("lorebook settings", *(what for name, what in _UNUSED.items() if given.others.get(name)))
    if isinstance(only_for, dict) and (only_for.get("names") or only_for.get("tags")):
        fill.leave_out("lorebook settings", "filters by character")
    fields: dict[str, Any] = {
        "name": given.name,
        "constant": given.constant,
        "keys": keys(given.keys),
        "secondary_keys": keys(given.secondary) if given.selective else [],
        "secondary_logic": typing.get_args(SecondaryLogic)[given.selectivelogic or 0],
        "case_sensitive": given.casesensitive,
        "whole_words": given.is_taverns if given.matchwholewords is None else given.matchwholewords,
        "scan_depth": _count(book.scandepth if given.scandepth is None else given.scandepth),
        "scans_card": any(given.others.get(f"match{part}") for part in _CARD_SCANS),
        "triggers_others": book.recursivescanning and not given.preventrecursion,
        "recursion": "only" if given.delayuntilrecursion else "never" if given.excluderecursion else "allowed",
        **{name: _count(getattr(given, name)) for name in ("sticky", "cooldown", "delay")},
        "probability": min(100, max(0, given.probability)) if given.useprobability else 100,
        "groups": list(filter(None, given.group)),
        "group_weight": max(0, given.groupweight),
        "group_override": given.groupoverride,
        "insertion_order": given.order,
        "priority": given.priority,
        "ignore_budget": given.ignorebudget,
        "position": position,
        "depth": _NOTE_DEPTH if _number(given.position) in (2, 3) else _count(given.depth),
        "role": given.role,
    }
    decorators, content = _decorators(given.content, fill)
    for name, value in decorators:
        if name == "additional_keys":
            fields["additional_keys"] = [*fields.get("additional_keys", ()), keys(value.split(","))]
        elif name == "exclude_keys":
            fields["exclude_keys"] = keys(value.split(","))
        elif name == "is_greeting":
            if not 0 <= int(value) < len(greetings):
                fill.leave_out("lorebook entries for greetings that aren't used", label)
                return None
            fields["greeting"] = greetings[int(value)][:200]
        elif name != "depth" or "position" not in dict(decorators):
            fields |= _decorated(name, value) or {}
    is_off = "dont_activate" in dict(decorators) and "activate" not in dict(decorators)
    if is_off or not (fields["constant"] or fields["keys"]):
        fill.leave_out("lorebook entries that nothing can fire", label)
        return None
    return fields | {"content": fill(content)}


def _as_key(key: str, entry: _Entry) -> str:
    """SillyTavern sets `use_regex` on every entry, and means by it only the keys that are between slashes."""
    if not entry.useregex or entry.is_taverns or is_regex(key) or not re.search(r"[\\^$.|?*+()\[{]", key):
        return key
    escaped = re.sub(r"(\\.)|/", lambda found: found[1] or r"\/", key)
    return f"/{escaped}/{'' if entry.casesensitive else 'i'}"


def _decorators(content: str, fill: Filler) -> tuple[list[tuple[str, str]], str]:
    """Those that apply, and the text without any. A line with three @ stands in for an unknown one above it."""
    lines, known, needs_fallback = [], list[tuple[str, str]](), False
    for line in content.split("\n"):
        if not (found := re.fullmatch(r"@@(@?)([a-z_0-9]+)(?:\s+(.*))?", line.strip())):
            lines.append(line)
        elif needs_fallback or not found[1]:
            name, value = found[2], (found[3] or "").strip()
            if needs_fallback := _decorated(name, value) is None:
                fill.leave_out("decorators", f"@@{name}")
            elif name == "additional_keys" or name not in dict(known):
                known.append((name, value))
    return known, "\n".join(lines)


def _decorated(name: str, value: str) -> dict[str, object] | None:
    """The fields that it sets, or None if it is unknown or its value is."""
    number = _count(int(value)) if re.fullmatch(r"-?[0-9]{1,9}", value) else None
    if name in ("additional_keys", "exclude_keys"):
        return {} if value else None
    if name == "role":
        return {"role": value} if value in ROLES else None
    if name == "position":
        return {"position": _CARD_POSITIONS[value]} if value in _CARD_POSITIONS else None
    if number is None or name in _SWITCHES:
        return _SWITCHES.get(name)
    if name == "depth":
        return {"position": "at_depth", "depth": number}
    return {_COUNTS[name]: number} if name in _COUNTS else {} if name == "is_greeting" else None


def _number(position: int | str) -> int:
    return int(position) if re.fullmatch("[0-9]", str(position)) else -1


def _count(number: int) -> int:
    return min(max(0, number), FOR_EVER)
