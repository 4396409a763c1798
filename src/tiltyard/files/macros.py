"""The text of cards and chats: its line breaks, names and macros."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from tiltyard.prompt.conversation import Text

_NAMES = re.compile(r"\{\{\s*+(char|user)\s*+\}\}|<(bot|char|user)>", re.IGNORECASE)
_UNSAID = re.compile(r"\{\{(?:(?://|comment:|hidden_key:)[^{}]*+|original|trim)\}\}", re.IGNORECASE)
_CHOICE = re.compile(r"\{\{(?:random|pick) ?(::?)([^{}]*+)\}\}", re.IGNORECASE)
_LONGEST_NAME = 200


def _mended(value: object) -> object:
    """JavaScript can cut an emoji in half, macOS splits accents off, and writers give null for nothing."""
    if not isinstance(value, str):
        return "" if value is None else str(value) if type(value) in (int, float) else value
    whole = re.sub("[\ud800-\udfff]", "\ufffd", re.sub(r"\r\n?", "\n", value))
    return unicodedata.normalize("NFC", whole).replace("\0", "").strip()


def tidy_name(text: str) -> str:
    return " ".join(str(_mended(text)).split())[:_LONGEST_NAME]


Prose = Annotated[Text, BeforeValidator(_mended)]
EngineModel = Annotated[Prose, AfterValidator(tidy_name)]


def filled(text: str, bot_name: str, user_name: str) -> str:
    """A random choice takes its first option, so that every model meets the same character."""
    named = _NAMES.sub(lambda found: user_name if (found[1] or found[2]).lower() == "user" else bot_name, text)
    return _UNSAID.sub("", _CHOICE.sub(_first_option, named)).strip()


def _first_option(found: re.Match[str]) -> str:
    separator = "::" if "::" in found[2] else r"(?<!\\),"
    return re.split(separator, found[2], maxsplit=1)[0].replace("\\,", ",").strip()
