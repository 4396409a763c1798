"""Who said what in a request, and whether it asks for a turn. Front ends send no id, and no word of why they ask."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tiltyard.chat.requests import ChatRequest
from tiltyard.prompt.conversation import Conversation, Turn
from tiltyard.prompt.formatter import Formatter
from tiltyard.prompt.reasoning import TAGS

Role = Literal["system", "user", "bot"]

# What opens each role's turn in the usual formats. A player's template need not be the members' own, to the letter.
_HEADER = r"(?:<\|im_start\|>|<start_of_turn>|<\|turn>|<\|start\|>|<\|(?:start_header_id|header_start)\|>)"
_HEADER_END = r"(?:<\|(?:end_header_id|header_end|message)\|>)?"
_OPENERS: dict[Role, str] = {
    "system": rf"{_HEADER}system{_HEADER_END}|<\|(?:system|SYSTEM_TOKEN)\|>|\[SYSTEM_PROMPT\]|^SYSTEM:",
    "user": rf"{_HEADER}user{_HEADER_END}|<[|\uff5c](?:[Uu]ser|USER_TOKEN)[|\uff5c]>|\[INST\]"
    r"|^### (?:Instruction|Input):|^USER:",
    "bot": rf"{_HEADER}(?:assistant|model){_HEADER_END}|<[|\uff5c](?:[Aa]ssistant|model|CHATBOT_TOKEN)[|\uff5c]>"
    r"|\[/INST\]|^### Response[^\n:]{0,80}:|^ASSISTANT:",
}
_MARKER = re.compile(r"<[|\uff5c][^<>\n]{1,40}[|\uff5c]>|</?s>|<bos>|<end_of_turn>|<turn\|>|\[/SYSTEM_PROMPT\]")
_REASONING = re.compile("|".join(map(re.escape, ["<|channel>thought", *TAGS])))
_NAME = r"([^\W\d][^\n:*\"]{0,60}):"
_GROUP_NUDGE = re.compile(r"\[Write the next reply only as ([^\n]{1,200})\]")
# SillyTavern's and Open WebUI's own wordings, for when they arrive as the user's message.
_ASIDE = re.compile(
    r"\[Continue (?:your last|the following) message|\[Write your next reply from the point of view of"
    r"|Ignore previous instructions\. |Summarize the most important facts|\[?Pause (?:your|the) roleplay"
    r"|^### Task:\s+(?:Generate|Suggest|Analyze|You are an auto)"
    r"|(?:Generate|Create|Write) an? [\w ,-]{0,40}title\b[^\n]{0,80}\b(?:chat|conversation)",
    re.MULTILINE,
)


class Said(NamedTuple):
    role: Role
    text: str


@dataclass(frozen=True)
class Dialogue:
    """`said` leaves out system messages. `speaker` is the member of a group who is to reply.

    If its turns were told `by_names` alone, the one that is asked for may be the user's.
    """

    setting: str
    said: tuple[Said, ...]
    is_turn: bool
    speaker: str = ""
    by_names: bool = False

    def conversation(self) -> Conversation:
        turns = (Turn(sender=role, message=text) for role, text in self.said)
        return Conversation(memory=self.setting, chat_history=tuple(turns))


def dialogue_of(request: ChatRequest, formatter: Formatter | None) -> Dialogue:
    chat = request.conversation
    if request.overrides.verbatim:
        return _of_prompt(chat.chat_history[-1].message, formatter)
    turns = [
        Said("system" if at in request.notes else "bot" if chat.is_bot(turn) else "user", turn.message.strip())
        for at, turn in enumerate(chat.chat_history)
    ]
    return _dialogue(f"{chat.memory}\n{chat.bot_name}", turns, None)


def _dialogue(setting: str, every: list[Said], cue: str | None, *, by_names: bool = False) -> Dialogue:
    """A text prompt's `cue` is the name that it ends with, which may be empty."""
    every = [each for each in every if each.text]
    last_reply = max((at for at, each in enumerate(every) if each.role == "bot"), default=-1)
    since = every[last_reply + 1 :]
    nudged = next((found[1] for each in since if (found := _GROUP_NUDGE.search(each.text))), "")
    # After the bot's own message, a system message may ask for anything, and a cue alone asks for another turn.
    is_asked = any(each.role == "user" for each in since) or bool(nudged or cue) or (cue is not None and not since)
    is_turn = is_asked and not any(_ASIDE.search(each.text) for each in since)
    said = (Said(role, _GROUP_NUDGE.sub("", text).strip()) for role, text in every if role != "system")
    return Dialogue(setting, tuple(each for each in said if each.text), is_turn, nudged or cue or "", by_names)


def _of_prompt(prompt: str, formatter: Formatter | None) -> Dialogue:
    setting, turns = _split(prompt, _OPENERS)
    if not turns and formatter:
        setting, turns = _split(prompt, _own_openers(formatter))
    if by_names := not turns:
        setting, turns = _split(prompt, _name_openers(prompt))
    while len(turns) > 1 and turns[0].role == "system":
        setting = f"{setting}\n{turns.pop(0).text}".strip()
    # It ends in the user's turn to impersonate them, and within the bot's to continue it.
    ending = _REASONING.sub("", turns[-1].text).strip() if turns and turns[-1].role == "bot" else None
    if ending is None or not (cue := re.fullmatch(f"(?:{_NAME})?", ending)):
        return Dialogue(setting, tuple(each for each in turns if each.text and each.role != "system"), is_turn=False)
    return _dialogue(setting, turns[:-1], cue[1] or "", by_names=by_names)


def _split(prompt: str, openers: dict[Role, str]) -> tuple[str, list[Said]]:
    """The text before the first turn, and the turns."""
    if not openers:
        return prompt, []
    either = "|".join(f"(?P<{role}>{pattern})" for role, pattern in openers.items())
    found = list(re.finditer(either, prompt, re.MULTILINE))
    ends = [*(each.start() for each in found), len(prompt)]
    roles = [next(role for role in openers if each[role]) for each in found]
    texts = [_MARKER.sub("", prompt[each.end() : end]).strip() for each, end in zip(found, ends[1:], strict=True)]
    return _MARKER.sub("", prompt[: ends[0]]).strip(), list(map(Said, roles, texts))


def _own_openers(formatter: Formatter) -> dict[Role, str]:
    user, bot = (formatter.pieces(field)[0].literal.strip() for field in ("user_template", "bot_template"))
    return {"user": re.escape(user), "bot": re.escape(bot)} if user and bot and user != bot else {}


def _name_openers(prompt: str) -> dict[Role, str]:
    """With no template, each turn opens with a name, and the prompt ends with the bot's."""
    names = re.findall(f"^{_NAME}", prompt, re.MULTILINE)
    user = next((name for name in reversed(names) if name != names[-1]), None)
    return {"user": f"^{re.escape(user)}:", "bot": f"^{re.escape(names[-1])}:"} if user else {}
