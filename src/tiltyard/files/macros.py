"""The text of cards and chats: its line breaks, names and macros."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from tiltyard.prompt.conversation import Text

_NAMES = re.compile(r"\{\{\s*+(char|user)\s*+\}\}|<(bot|char|user)>", re.IGNORECASE)
_UNSAID = re.compile(r"\{\{(?:(?://|comment:|hidden_key:)[^{}]*+|original|trim)\}\}", re.IGNORECASE)
_CHOICE = re.compile(r"\{\{(?:random|pick) ?(::?)([^{}]*+)\}\}", re.IGNORECASE)
_ANY_MACRO = re.compile(r"\{\{\s*+([^\s{}:]{1,40})[^{}]*+\}\}")
_LONGEST_NAME, _MOST_NAMED = 200, 8


def _mended(value: object) -> object:
    """JavaScript can cut an emoji in half, macOS splits accents off, and writers give null for nothing."""
    if not isinstance(value, str):
        return "" if value is None else str(value) if type(value) in (int, float) else value
    whole = re.sub("[\ud800-\udfff]", "\ufffd", re.sub(r"\r\n?", "\n", value))
    return unicodedata.normalize("NFC", whole).replace("\0", "").strip()


def tidy_name(text: str) -> str:
    return " ".join(str(_mended(text)).split())[:_LONGEST_NAME]


Prose = Annotated[Text, BeforeValidator(_mended)]
Speaker = Annotated[Prose, AfterValidator(tidy_name)]


def filled(text: str, bot_name: str, user_name: str) -> str:
    """A random choice takes its first option, so that every model meets the same character."""
    named = _NAMES.sub(lambda found: user_name if (found[1] or found[2]).lower() == "user" else bot_name, text)
    return _UNSAID.sub("", _CHOICE.sub(_first_option, named)).strip()


def _first_option(found: re.Match[str]) -> str:
    separator = "::" if "::" in found[2] else r"(?<!\\),"
    return re.split(separator, found[2], maxsplit=1)[0].replace("\\,", ",").strip()


@dataclass
class Filler:
    """Fills one character's texts, and gathers what its file holds that isn't used."""

    bot_name: str
    user_name: str
    _left_out: dict[str, dict[str, None]] = field(default_factory=dict)

    def __call__(self, text: str) -> str:
        done = filled(text, self.bot_name, self.user_name)
        self.leave_out("macros, which stay as text", *(f"{{{{{name}}}}}" for name in _ANY_MACRO.findall(done)))
        return done

    def leave_out(self, what: str, *names: str) -> None:
        if names:
            self._left_out.setdefault(what, {}).update(dict.fromkeys(names))

    def remarks(self, file: str) -> list[str]:
        return [f"{file}: left out {what}: {listed(names)}." for what, names in self._left_out.items()]


def listed(names: Iterable[str]) -> str:
    every = [" ".join(name.split())[:60] for name in names]
    more = f" and {len(every) - _MOST_NAMED:,} more" if len(every) > _MOST_NAMED else ""
    return ", ".join(every[:_MOST_NAMED]) + more
