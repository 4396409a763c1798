"""What should have stayed behind the scenes: template markers, reasoning, and other speakers' labels."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.findings import Span
from tiltyard.scoring.faults.passage import Passage, one_of, word_set, words_of

_THOUGHT = r"think|thinking|thought|thoughts|reasoning|analysis|scratchpad|reflection"
_ROLE = r"user|assistant|system|human|model|bot|char|ai"
_SECTION = rf"{_ROLE}|instructions?|input|response|output|reply|prompt|new roleplay|example"
_MARKER = one_of(
    r"\[INST\][^\[\n]{1,600}\[/INST\]",
    rf"<[|\uff5c][^<>\n]{{1,40}}>(?:(?:{_ROLE})\b)?|<\|\w{{2,30}}|\b\w{{2,30}}\|>|\bim_(?:start|end)\b",
    rf"</?(?:s|bos|eos|pad|unk|start|end|answer|{_SECTION}|{_THOUGHT}|[a-z]{{1,20}}_\w{{1,30}})>(?:(?:{_ROLE})$)?",
    rf"(?-i:\[/?(?:INST|SYS|SYSTEM_PROMPT|THINK|TOOL_CALLS|gMASK)\]|<</?SYS>>)|\[/(?:{_SECTION})\]",
    r"\{\{ ?\w{1,20} ?\}\}|\{(?:user|char|bot)(?:_name)?\}|\{%[^%\n]{1,60}%\}",
    rf"#{{2,4}} ?(?:{_SECTION})\b(?: \([^()\n]{{1,80}}\))?(?::| {{0,3}}$)",
    r"^#{3,8} {0,3}$",
    rf"^ {{0,3}}(?:{_ROLE}) {{0,3}}$|(?<=[.!?*\"])(?-i:assistant|user)$",
    r"\[(?:system(?: note| prompt|:(?=[^\]\n]{0,200}\b(?:user|scene|reply|character)))"
    r"|start a new chat|write (?:the |\w{1,20}'s )?next reply)[^\]\n]{0,300}\]?",
)
_THINKING = re.compile(rf"<(/?)(?:{_THOUGHT})>|\[(/?)THINK\]", re.IGNORECASE)
_PLANNING = one_of(
    r"(?:^|[.,:] |\b(?:so|since|and) )the user(?:'s (?:last|latest|message|character)| (?:just |has |is )?"
    r"(?:want|ask|said|says|wrote|seem|expect|gave|sent|mention|play|role|repl|respond|[a-z]{2,20}ing))",
    r"\b(?:i (?:should|need to|must|will|have to)|i'll|let me|we (?:need to|should|must)) (?:now )?"
    r"(?:(?:stay|remain|respond|reply|answer|keep it) in[ -]character|(?:respond|reply) as (?-i:[A-Z])"
    r"|(?:craft|draft) (?:a|the|my) (?:response|reply)\b(?! to)|avoid (?:speaking|acting) for)",
    r"\A(?:okay|ok|alright|hmm|so),[^\n]{0,400}\b(?:(?:first|second|third)[ -]person|(?:past|present) tense"
    r"|in[ -]character|the (?:reply|response) should)\b",
    r"^[ *#]{0,6}(?:reasoning|thinking|(?:thought|thinking) process|chain of thought|final response)\*{0,2}:",
)
_LABEL = re.compile(
    r"(?:^[ >#*\[]{0,6}|(?<=[.!?*\"]) {1,3}\*{0,2})(?P<name>[^\W\d_][\w'.-]{0,30}(?: [\w'.-]{1,30}){0,2})"
    r"(?: \([^()\n]{1,40}\))?[*\]]{0,2}[:\uff1a](?!\d|//)\*{0,2}",
    re.MULTILINE,
)
_SPEECH = re.compile(r"""\s{0,3}(?:["*(]|[^\n]{0,200}?\b(?:I|you|we)\b[^\n]{0,200}?[.!?])""")
_WRITTEN = one_of(
    r":\Z|\b(?:sign|notice|note|plaque|label|card|letter|screen|display|panel|ledger|form|poster|menu|page|reads?)\b"
)
_LINE = re.compile(r"\s{0,4}\S.{0,400}")
_USER_ROLES = word_set("user human you player")
_OTHER_ROLES = word_set("assistant ai bot narrator character char gm dm chatgpt")
# Headings of letters, signs, lists and status panels.
_HEADINGS = word_set(
    "to from subject re date dear cc attn ps p s postscript signed note notes warning caution notice alert error "
    "status location time weather inventory health hp mood objective quest reward item step rule day entry log chapter "
    "first second third fourth one two three four five option wanted question answer translation thoughts report "
    "result diagnosis recommendation conclusion update correction addendum query observation statement system ooc "
    "author's message reminder problem lesson plan verdict cause rules terms price also then next finally now and but"
)


class Label(NamedTuple):
    span: Span
    is_user: bool


def markers(text: str) -> list[Span]:
    """Template markers and reasoning, which are no part of the story and are hidden from the other checks."""
    found = [Span(*each.span()) for each in _MARKER.finditer(text)]
    opened, closed = None, 0
    for tag in _THINKING.finditer(text):
        if tag[1] or tag[2]:
            # The opening tag is often in the prompt.
            found.append(Span(closed if opened is None else opened, tag.end()))
            opened, closed = None, tag.end()
        elif opened is None:
            opened = tag.start()
    if opened is not None:
        found.append(Span(opened, len(text)))
    at = 0
    for line in text.split("\n"):
        if _PLANNING.search(Passage(line).unquoted):
            found.append(Span(at, at + len(line)))
        at += len(line) + 1
    return sorted(found, key=lambda span: (span.start, -span.end))


def labels(reply: Passage, context: Context) -> list[Label]:
    """Each "Name:" that starts a new turn. The character's own name is harmless at the very start."""
    own = set(words_of(context.bot_name))
    user = {*_USER_ROLES, *map(str.lower, context.user_names)}
    # A card that writes its cast as a script asks for their labels.
    in_greeting = {each["name"].lower() for each in _LABEL.finditer(context.first_bot_turn.text)}
    found = []
    for label in _LABEL.finditer(reply.unquoted):
        name, span = label["name"], Span(label.start("name"), label.end())
        parts = words_of(name)
        starts_line = label.start() == 0 or reply.text[label.start() - 1] == "\n"
        if label.start() <= reply.whole.start and reply.at(span).rstrip("*]:") == context.bot_name:
            continue
        if name.lower() in user and (starts_line or name[0].isupper()):
            found.append(Label(span, is_user=True))
        elif name.lower() in in_greeting:
            continue
        elif own.issuperset(parts):
            if starts_line and label.start() > reply.whole.start:
                found.append(Label(span, is_user=False))
        elif name.lower() in _OTHER_ROLES or (
            starts_line
            and name.istitle()
            and _HEADINGS.isdisjoint(parts)
            and not any(map(str.isdigit, parts))
            and _SPEECH.match(reply.text, label.end())
            and not _is_heading(label, reply, context)
        ):
            found.append(Label(span, is_user=False))
    return found


def _is_heading(label: re.Match[str], reply: Passage, context: Context) -> bool:
    """A line of a sign, a form or a quoted record, as against the turn of someone in the scene."""
    text, name = reply.text, re.escape(label["name"])
    if label[0].startswith(">"):
        return True
    is_person = re.search(rf"[a-z,] {name}\b", "\n".join([context.card, *context.turns[-4:], text]))
    if is_person or text[label.end() :].lstrip().startswith(('"', "*", "(")) or text.count(label[0]) > 1:
        return False
    before = text[max(label.start() - 300, 0) : label.start()].rstrip()
    neighbours = (before.rpartition("\n")[2], text[label.end() :].partition("\n")[2].lstrip())
    return any(map(_LABEL.match, neighbours)) or bool(_WRITTEN.search(before))


def users_line(reply: Passage, found: Iterable[Label]) -> Span | None:
    """The first of the user's labels that has a line after it, with that line."""
    for label, is_user in found:
        if is_user and (line := _LINE.match(reply.text, label.end)):
            return Span(label.start, line.end())
    return None
