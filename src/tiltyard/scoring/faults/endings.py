"""Replies that stop too soon: in mid-sentence, or after next to nothing."""

import re
import unicodedata

from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.english import DETERMINERS
from tiltyard.scoring.faults.findings import Span
from tiltyard.scoring.faults.passage import Passage, word_set

MOST_CURT_WORDS = 5
_SHOWN_WORDS = 8
_NEEDS_MORE = DETERMINERS | word_set(
    "and or but nor because of into onto than whose toward towards i i'm they're if as"
)
_FULL_STOP = re.compile(r"[.!?\u3002\u0964\uff01\uff1f]")
_EMOTICON = re.compile(r"(?:\s(?:[:;=]-?[DPpOo3]|<3|[xX]D|[oO0T]_[oO0T]|lol|lmao|haha|x{1,3})|\d%)\Z")
_FIELD = re.compile(r"[^:\n.]{1,30}: [^\n]{1,80}|(?:[-\u2022]|\d{1,2}[.)]) [^\n]{1,60}(?<!ly)")
_BARE_LABEL = re.compile(r"\n[\w ]{1,30}:\Z")
_OPENERS = word_set("he she it we they you his her then with when but in the a i")
_SIGNATURE = re.compile(r"[-\u2013\u2014~] ?[A-Z][\w.' ]{0,30}\Z")


def is_curt(reply: Passage) -> bool:
    return len(reply.words) <= MOST_CURT_WORDS


def cut_off(reply: Passage, context: Context) -> Span | None:
    """A dash or an ellipsis is deliberate, and so is a bare ending where the character doesn't punctuate."""
    text = reply.text.rstrip()
    if not reply.words or not _ends_open(text) or _BARE_LABEL.search(text[-40:]):
        return None
    shown = Span(reply.places[max(len(reply.words) - _SHOWN_WORDS, 0)].start, len(text))
    if not text[-1].isalnum() or (reply.words[-1] in _NEEDS_MORE and text[-1] != "A"):
        return shown
    before, _, line = text.rpartition("\n")
    line = line.strip()
    if line.count('"') % 2 or line.replace("**", "").count("*") % 2:
        return shown
    if len(reply.words) <= 3 or _EMOTICON.search(text[-8:]) or _SIGNATURE.search(text[-40:]):
        return None
    if before and (_is_field(line, context) or _is_sign_off(line, before, context)):
        return None
    return None if _is_unpunctuated(text, context) else shown


def _ends_open(text: str) -> bool:
    if text[-1] in '"*':
        # A mark that opens, or one that closes a sentence which was to go on.
        is_unpaired = text.rpartition("\n")[2].replace("**", "").count(text[-1]) % 2 and not text.endswith("* * *")
        return text.endswith(',"') or bool(is_unpaired and text[-2:-1].isspace())
    if text[-1] == "-" and text[-2:-1].isalpha():
        line = text.rpartition("\n")[2].replace("**", "")
        return bool(line.count('"') % 2 or line.count("*") % 2)
    return text[-1] in ",;:([\u3001\uff0c" or unicodedata.category(text[-1])[0] in "LN"


def _is_field(line: str, context: Context) -> bool:
    """A line of a list or a status panel, as against a speaker's turn."""
    return bool(_FIELD.fullmatch(line)) and line.partition(":")[0] not in (
        context.user_name,
        *context.bot_name.split(),
        context.bot_name,
    )


def _is_sign_off(line: str, before: str, context: Context) -> bool:
    words = line.split()
    names = [word for word in words if word[0].isupper()]
    if len(words) > 6 or not words[-1][0].isupper() or 2 * len(names) < len(words) or words[0].lower() in _OPENERS:
        return False
    # Among speakers' turns, a name is the start of the next label.
    return before.rstrip().endswith(",") or (before.endswith("\n") and f"{context.user_name}:" not in before)


def _is_unpunctuated(text: str, context: Context) -> bool:
    """Texting and verse: the other lines, or the character's earlier turns, end bare too."""
    lines = [line.rstrip() for line in text.split("\n") if line.strip()][:-1]
    if len(lines) >= 2 and 2 * sum(line[-1].isalnum() for line in lines) >= len(lines):
        return True
    greeting = context.first_bot_turn.text.rstrip()
    if greeting[-1:].isalnum() and len(text) < 4 * len(greeting) + 200:
        return True
    is_lower_case = text.lstrip()[0].islower() and not re.search(r"[.!?] [A-Z][a-z]", text)
    return is_lower_case or (len(text) < 40 and not _FULL_STOP.search(text))
