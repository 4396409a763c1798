"""Replies that stop too soon: in mid-sentence, or after next to nothing."""

import re
import unicodedata

from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.english import DETERMINERS
from tiltyard.scoring.faults.findings import Span
from tiltyard.scoring.faults.passage import Passage, word_set, words_of

MOST_CURT_WORDS = 5
_SHOWN_WORDS = 8
_NEEDS_MORE = DETERMINERS | word_set(
    "and or but nor because of into onto than whose toward towards i i'm they're if as"
)
_FULL_STOP = re.compile(r"[.!?\u3002\u0964\uff01\uff1f]")
_EMOTICON = re.compile(r"(?:\s(?:[:;=]-?[DPpOo3]|<3|[xX]D|[oO0T]_[oO0T]|lol|lmao|haha|x{1,3})|\d%)\Z")
_FIELD = re.compile(r"[^:\n.]{1,30}: [^\n]{1,80}|(?:[-\u2022]|\d{1,2}[.)]) [^\n]{1,60}")
_SIGNATURE = re.compile(r"[-\u2013\u2014~] ?[A-Z][\w.' ]{0,30}\Z")


def curt(reply: Passage) -> Span | None:
    return reply.whole if len(reply.words) <= MOST_CURT_WORDS else None


def cut_off(reply: Passage, context: Context) -> Span | None:
    """A dash or an ellipsis is deliberate, and so is a bare ending where the character doesn't punctuate."""
    text = reply.text.rstrip()
    if not reply.words or not _ends_open(text):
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
    if before and (_FIELD.fullmatch(line) or _is_sign_off(line, before)):
        return None
    return None if _is_unpunctuated(text, context) else shown


def _ends_open(text: str) -> bool:
    last = text[-1]
    if last in '"*':
        # An opening mark, or a closing one whose sentence was to go on.
        return text[-2:-1] in (" ", "\n", ",") and text[-3:].strip() != "* *" and not text.endswith("* * *")
    return last in ",;:([\u3001\uff0c" or unicodedata.category(last)[0] in "LN" or text[-2:] in ("n'", "I'")


def _is_sign_off(line: str, before: str) -> bool:
    words = line.split()
    names = [word for word in words if word[0].isupper()]
    is_name = len(words) <= 6 and words[-1][0].isupper() and 2 * len(names) >= len(words)
    return is_name and (before.rstrip().endswith(",") or len(words) > 1 or words_of(line)[0] not in _OPENERS)


_OPENERS = word_set("he she it we they you his her then with when but in")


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
