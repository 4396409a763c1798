"""Lays a whole conversation out: with a formatter's templates, or as messages for a model on another server."""

import re
from collections.abc import Sequence
from typing import Protocol

from tiltyard.prompt.conversation import Conversation, SystemTurn, Turn
from tiltyard.prompt.formatter import TEMPLATE_FIELDS, Formatter, Piece
from tiltyard.prompt.tokenizer import Tokenizer


class Renderer(Protocol):
    truncate_by_message: bool
    shows_memory: bool
    shows_prompt: bool

    def render(self, conversation: Conversation) -> str: ...


class TemplateRenderer:
    def __init__(self, formatter: Formatter, tokenizer: Tokenizer) -> None:
        self._templates = {
            field: [Piece(tokenizer.seal(literal), name) for literal, name in formatter.pieces(field)]
            for field in TEMPLATE_FIELDS
        }
        used = {piece.placeholder for pieces in self._templates.values() for piece in pieces}
        self.truncate_by_message = formatter.truncate_by_message
        self.shows_memory = "memory" in used
        self.shows_prompt = "prompt" in used

    def render(self, conversation: Conversation) -> str:
        def fill(field: str, **values: str) -> str:
            values = {"bot_name": conversation.bot_name, "user_name": conversation.user_name} | values
            return "".join(literal + (values[name] if name else "") for literal, name in self._templates[field])

        turns = (
            fill("user_template", message=turn.message, user_name="System")
            if isinstance(turn, SystemTurn)
            else fill("bot_template" if conversation.is_bot(turn) else "user_template", message=turn.message)
            for turn in conversation.chat_history
        )
        opening = fill("memory_template", memory=conversation.memory) + fill(
            "prompt_template", prompt=conversation.prompt
        )
        return opening + "".join(turns) + fill("response_template")


_TOKEN = re.compile(r"[\x00-\x7f]{1,4}|.", re.DOTALL)
_USUAL_MARKERS = r"<[|\uff5c]|</?s>|<[be]os>|\[/?(?:INST|SYSTEM_PROMPT)\]|<(?:start|end)_of_turn>"


class EstimatingTokenizer:
    """Four ASCII characters, or one of any other kind, are a token. Its id spells its text."""

    def seal(self, template_text: str) -> str:
        return template_text

    def unseal(self, sealed: str) -> str:
        return sealed

    def prompt_ids(self, sealed: str) -> list[int]:
        return self.text_ids(sealed)

    def text_ids(self, text: str) -> list[int]:
        return [int.from_bytes(b"\x01" + piece.encode()) for piece in _TOKEN.findall(text)]

    def decode(self, ids: Sequence[int]) -> str:
        return b"".join(token.to_bytes(5).lstrip(b"\x00")[1:] for token in ids).decode()


class MessageRenderer:
    """Stands in for the server's own chat template, to count tokens."""

    truncate_by_message = shows_memory = shows_prompt = True

    def render(self, conversation: Conversation) -> str:
        return "".join(f"{each['role']}: {each['content']}\n\n" for each in conversation.messages())


def defused(conversation: Conversation, markers: Sequence[str] = ()) -> Conversation:
    """A server reads markers in text as control tokens, so typed ones are broken with a zero-width space."""
    pattern = re.compile("|".join([_USUAL_MARKERS, *(re.escape(each) for each in markers if len(each) > 1)]))

    def defuse(text: str) -> str:
        return pattern.sub(lambda found: f"{found[0][0]}\u200b{found[0][1:]}", text)

    turns = (
        Turn.model_construct(sender="bot" if conversation.is_bot(turn) else "user", message=defuse(turn.message))
        for turn in conversation.chat_history
    )
    names = ("memory", "prompt", "bot_name", "user_name", "user_persona", "post_history_instructions")
    fields: dict[str, object] = {name: defuse(getattr(conversation, name)) for name in names}
    fields["notes"] = tuple(each.model_copy(update={"text": defuse(each.text)}) for each in conversation.notes)
    if book := conversation.lorebook:
        entries = tuple(each.model_copy(update={"content": defuse(each.content)}) for each in book.entries)
        fields["lorebook"] = book.model_copy(update={"entries": entries})
    return conversation.model_copy(update=fields).with_history(*turns)
