"""Runs the fault checks on chats that exist already. It needs no server."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from tiltyard.cli.options import AsJson

if TYPE_CHECKING:
    from rich.text import Text

    from tiltyard.prompt.conversation import Conversation
    from tiltyard.scoring.faults import Fault, Inspection

_AROUND, _LONGEST_SPAN = 80, 400  # characters


class _Reply(NamedTuple):
    chat_number: int
    place: int  # Its index in the chat's history.
    speaker: str
    text: str
    inspection: "Inspection"


def inspect(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A SillyTavern chat, or JSON Lines of conversations.")],
    as_json: AsJson = False,
) -> None:
    """Find the faulty replies in chats, such as loops and speaking for the user. Needs no server."""
    from rich.progress import track

    from tiltyard.cli.terminal import err, print_json, warn
    from tiltyard.files.conversations import read_chats
    from tiltyard.scoring.encoder import Encoder
    from tiltyard.scoring.faults import FaultChecker

    chats = read_chats(file)
    warn(f"{name!r} is neither the bot_name nor the user_name, so it counts as the user." for name in _strangers(chats))
    checker = FaultChecker(Encoder.load(threads=1))
    checked = (
        _Reply(number, index, chat.bot_name, chat.chat_history[index].message, inspection)
        for number, chat in enumerate(chats, 1)
        for index, inspection in checker.check_chat(chat)
    )
    total = sum(chat.is_bot(turn) for chat in chats for turn in chat.chat_history)
    replies = list(track(checked, "Checking replies", total, console=err, transient=True, disable=not err.is_terminal))
    if as_json:
        print_json(_as_json(chats, replies))
    else:
        _show_summary(replies)
        _show_faults(replies, several_chats=len(chats) > 1)


def _strangers(chats: "Sequence[Conversation]") -> list[str]:
    """A misspelt sender would otherwise leave a reply unchecked, without a word."""
    turns = ((chat, turn) for chat in chats for turn in chat.chat_history if not chat.is_bot(turn))
    return sorted({turn.sender for chat, turn in turns if turn.sender not in ("user", chat.user_name)})


def _as_json(chats: "Sequence[Conversation]", replies: Sequence[_Reply]) -> list[dict[str, object]]:
    rows: list[list[object]] = [[] for _ in chats]
    for reply in replies:
        found = reply.inspection
        rows[reply.chat_number - 1].append(
            {
                "index": reply.place,
                "faults": [fault.name for fault in found.faults],
                "spans": {fault.name: [fault.start, fault.end] for fault in found.faults},
                "unchecked": found.unchecked,
                "words": found.words,
                "stock_phrases": [reply.text[start:end] for start, end in found.stock_phrases],
            }
        )
    return [{"bot_name": chat.bot_name, "replies": row} for chat, row in zip(chats, rows, strict=True)]


def _show_summary(replies: Sequence[_Reply]) -> None:
    from tiltyard.cli.terminal import say
    from tiltyard.scoring.faults import FAULTS

    faulty = sum(bool(reply.inspection.faults) for reply in replies)
    say(f"Found faults in {faulty or 'none'} of {_replies(len(replies))}.", "bold")
    for name, count in Counter(fault.name for reply in replies for fault in reply.inspection.faults).most_common():
        say(f"  {FAULTS[name].label}: {_replies(count)}. {FAULTS[name].meaning}")
    if foreign := [reply.inspection.unchecked for reply in replies if reply.inspection.unchecked]:
        names = ", ".join(FAULTS[name].label.lower() for name in foreign[0])
        say(f"These checks need English, and were skipped for {_replies(len(foreign))}: {names}.", "yellow")
    worn = Counter(reply.text[start:end].lower() for reply in replies for start, end in reply.inspection.stock_phrases)
    if worn:
        rate = 1000 * worn.total() / sum(reply.inspection.words for reply in replies)
        examples = ", ".join(f'"{phrase}" ({count})' for phrase, count in worn.most_common(3))
        say(f"Stock phrases come {rate:.1f} times in a thousand words, led by {examples}.")


def _show_faults(replies: Sequence[_Reply], *, several_chats: bool) -> None:
    from tiltyard.cli.terminal import out, plain, say
    from tiltyard.scoring.faults import FAULTS

    for reply in replies:
        if reply.inspection.faults:
            where = f"Chat {reply.chat_number}, message" if several_chats else "Message"
            say(f"\n{where} {reply.place + 1}, from {' '.join(reply.speaker.split())}", "bold")
        for fault in reply.inspection.faults:
            out.print(plain(f"  {FAULTS[fault.name].label}: ", "red") + _excerpt(reply.text, fault), soft_wrap=True)


def _excerpt(text: str, fault: "Fault") -> "Text":
    """On one line, so that a reply can't pass for the report. Brackets mark the span where there is no colour."""
    from tiltyard.cli.terminal import plain

    before, span, after = text[: fault.start], text[fault.start : fault.end], text[fault.end :]
    if len(before) > _AROUND:
        before = "…" + before[-_AROUND:].split(" ", 1)[-1]
    if len(after) > _AROUND:
        after = after[:_AROUND].rsplit(" ", 1)[0] + "…"
    if len(span) > _LONGEST_SPAN:
        span = f"{span[: _LONGEST_SPAN // 2]} … {span[-_LONGEST_SPAN // 2 :]}"
    before, span, after = (part.replace("\r\n", "\n").replace("\n", "↵") for part in (before, span, after))
    return plain(before) + plain(f"⟦{span}⟧", "black on yellow") + plain(after)


def _replies(count: int) -> str:
    return "1 reply" if count == 1 else f"{count:,} replies"
