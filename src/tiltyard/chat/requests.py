"""One reply that a caller asks for, and the keys that are equal for every turn of its conversation."""

import hashlib
import json
import secrets
from dataclasses import dataclass, field

from tiltyard.chat.schemas import ChatOptions
from tiltyard.prompt.conversation import Conversation
from tiltyard.serving.best_of import stream_seed
from tiltyard.serving.overrides import NO_OVERRIDES, Overrides

_REPLY_WORDS = 24  # From its start, since front ends trim an unfinished last sentence.


@dataclass(frozen=True)
class ChatRequest:
    conversation: Conversation
    options: ChatOptions = field(default_factory=ChatOptions)
    overrides: Overrides = NO_OVERRIDES
    # Which of the history's turns were system messages, which front ends move about as a chat goes on.
    notes: frozenset[int] = frozenset()
    # A further choice for the same turn. It may never be read, and doesn't make the conversation longer.
    spare: bool = False
    # Chosen ahead, since a stream names it before the reply exists.
    reply_id: str = field(default_factory=lambda: secrets.token_hex(16))

    @property
    def dialogue(self) -> Conversation:
        """Without the notes."""
        turns = enumerate(self.conversation.chat_history)
        return self.conversation.with_history(*(turn for at, turn in turns if at not in self.notes))

    @property
    def afresh(self) -> bool:
        """With no id to say otherwise, a first message starts a new conversation."""
        unnamed = not (self.options.conversation_id or self.options.retry_of)
        return unnamed and self.dialogue.opening() == self.dialogue

    def choices(self, count: int) -> list["ChatRequest"]:
        """Itself, then spares with random streams of their own."""

        def spare(number: int) -> ChatRequest:
            seed = None if self.options.seed is None else stream_seed(self.options.seed, number)
            options = ChatOptions(seed=seed, conversation_id=self.options.conversation_id)
            return ChatRequest(self.conversation, options, self.overrides, self.notes, spare=True)

        return [self, *map(spare, range(1, count))]


def battle_key(conversation: Conversation, developer_uid: str = "", conversation_id: str | None = None) -> int:
    """Without an id, battles that open alike count as one conversation, whoever holds them."""
    return named_key(developer_uid, conversation_id) if conversation_id else key_of(conversation.opening().identity())


def chat_key(conversation: Conversation, developer_uid: str, conversation_id: str | None) -> int:
    if conversation_id:
        return named_key(developer_uid, conversation_id)
    # The memory and the example prompt are left out, since apps rewrite them as a chat goes on.
    opening = conversation.opening().identity()
    return key_of(developer_uid, {name: opening[name] for name in ("chat_history", "bot_name", "user_name")})


def reply_key(developer_uid: str, text: str) -> int:
    """Finds a chat whose opening has changed, as when its front end drops old messages."""
    return key_of(developer_uid, "reply", text.split()[:_REPLY_WORDS])


def named_key(developer_uid: str, conversation_id: str) -> int:
    """The same for an id's chats and its battles."""
    return key_of(developer_uid, conversation_id)


def key_of(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(json.dumps(parts).encode()).digest()[:8], signed=True)
