"""Whether a request repeats an earlier turn, and which of that turn's replies a later request has kept.

A front end moves notes, adds lore and drops old messages, so only the last few messages are compared, line by line.
"""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tiltyard.chat.play.dialogue import Dialogue, Said
from tiltyard.chat.requests import key_of

_RECENT_MESSAGES, _LINES = 12, 12
_REPLIES_TO_SETTLE = 6  # A group's members answer one after another.
_ALIKE, _NEARLY_THE_SAME = 0.3, 0.9
_WORD = re.compile(r"[\u2e80-\u9fff\uac00-\ud7af]|\w+")


class Position(NamedTuple):
    """Where a turn stands in its chat, as hashes of the bot's last messages and of the user's lines since."""

    replies: Sequence[int]
    reply_count: int
    asked: Sequence[int]
    speaker: int
    setting: Sequence[int]


class Earlier(NamedTuple):
    position: Position
    replies: Sequence[str]


class Kept(NamedTuple):
    """Indexes of an earlier turn and of its reply. There is no reply if the player wrote another in its place."""

    turn: int
    reply: int | None


def position_of(dialogue: Dialogue, end: int | None = None) -> Position:
    said = dialogue.said[:end]
    replies = [text for role, text in said if role == "bot"]
    asked = list(itertools.takewhile(lambda each: each.role == "user", reversed(said)))[::-1]
    setting = _lines([dialogue.setting])[:_LINES]
    return Position(
        list(map(_hash, replies[-3:])),
        len(replies),
        _lines(x.text for x in asked)[-4 * _LINES :],
        _hash(dialogue.speaker),
        setting,
    )


def marks_left(dialogue: Dialogue, reply: str) -> set[int]:
    """By which a later request finds this turn. Any one will do, and another chat may take some of them over."""
    return _marks([*dialogue.said[-4:], Said("bot", reply)]) | {_hash(dialogue.setting)}


def marks_sought(dialogue: Dialogue) -> set[int]:
    return _marks(dialogue.said[-_RECENT_MESSAGES:]) | {_hash(dialogue.setting)}


def repeats(now: Position, then: Position) -> bool:
    """Lore that arrives as the user's message may add lines or take them away."""
    shared = min(len(now.replies), len(then.replies), 2)
    if now.speaker != then.speaker or now.reply_count > then.reply_count or bool(now.asked) != bool(then.asked):
        return False
    if not (set(now.asked) <= set(then.asked) or set(then.asked) <= set(now.asked)):
        return False
    return now.replies[-shared:] == then.replies[-shared:] if shared else _same_setting(now, then)


def kept_in(dialogue: Dialogue, turns: Sequence[Earlier]) -> Iterator[Kept]:
    """For each of the bot's last messages that answers one of the `turns`. Both run from the newest."""
    now, first = position_of(dialogue), 0
    places = [at for at, each in enumerate(dialogue.said) if each.role == "bot"][::-1]
    for at in places[:_REPLIES_TO_SETTLE]:
        before, text = position_of(dialogue, at), dialogue.said[at].text
        lines_before = set(_lines(each.text for each in dialogue.said[max(0, at - 4) : at] if each.role == "user"))
        best: tuple[tuple[float, ...], Kept] | None = None
        for number, (then, replies) in itertools.islice(enumerate(turns), first, None):
            if _hash(text) in then.replies and now.reply_count <= then.reply_count:
                continue  # It was already there.
            same_reply = bool(then.replies) and then.replies[-1] in before.replies[-2:]
            # Lines that follow every message, such as post-history instructions, say nothing of where this is.
            own_lines = set(then.asked) - set(now.asked) or set(then.asked)
            same_message = not own_lines.isdisjoint(lines_before)
            is_certain = (same_reply or (not then.replies and not before.replies and _same_setting(now, then))) and (
                own_lines <= lines_before
            )
            (overlap, likeness), reply = max(
                ((_likeness(text, each), at) for at, each in enumerate(replies)), key=_rank, default=((0, 0), 0)
            )
            is_near = same_reply or same_message or (overlap >= _NEARLY_THE_SAME and len(text) > 100)
            found = None
            if overlap >= _ALIKE and is_near:
                found = (1, likeness, same_reply + same_message), Kept(number, reply)
            elif is_certain:
                found = (0, 0, 0), Kept(number, None)
            if found and (best is None or found[0] > best[0]):
                best = found
        if best:
            first = best[1].turn + 1
            yield best[1]


def is_impersonation(dialogue: Dialogue, turns: Sequence[Earlier]) -> bool:
    """With names alone the two sides look alike, but only the bot's messages were written here."""
    if not (dialogue.by_names and dialogue.said):
        return False
    return any(_likeness(dialogue.said[-1].text, reply)[1] >= 0.5 for turn in turns for reply in turn.replies)


def _rank(found: tuple[tuple[float, float], int]) -> tuple[bool, float, int]:
    """Of two that are the same, the later one was on the screen."""
    (overlap, likeness), at = found
    return overlap >= _ALIKE, likeness, at


def _likeness(text: str, reply: str) -> tuple[float, float]:
    """The share of the shorter one that both have, which a trim or a continuation leaves high, and of both together."""
    if text.split() == reply.split():
        return 1, 2
    one, other = (_WORD.findall(each.casefold()) for each in (text, reply))
    # Any two long replies share many words, but few pairs of them.
    is_long = min(len(one), len(other)) >= 8
    ours, theirs = (
        set(itertools.pairwise(each)) if is_long else set(zip(each, each, strict=True)) for each in (one, other)
    )
    shared = len(ours & theirs)
    return (shared / min(len(ours), len(theirs)), shared / len(ours | theirs)) if shared else (0, 0)


def _same_setting(now: Position, then: Position) -> bool:
    return (
        2 * len(set(now.setting) & set(then.setting)) > min(len(now.setting), len(then.setting))
        or now.setting == then.setting
    )


def _marks(said: Sequence[Said]) -> set[int]:
    """Without roles, which an impersonation may turn round."""
    return {mark for each in said for lines in [_lines([each.text])] for mark in (*lines[:3], *lines[-2:])}


def _lines(texts: Iterable[str]) -> list[int]:
    return [_hash(line) for text in texts for line in text.split("\n")[:200] if line.strip()]


def _hash(text: str) -> int:
    return key_of(text.split())
