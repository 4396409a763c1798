"""One reply that a caller asks for."""

import secrets
from dataclasses import dataclass, field

from tiltyard.arena.feedback import ChatOptions
from tiltyard.prompt.conversation import Conversation
from tiltyard.serving.overrides import NO_OVERRIDES, Overrides
from tiltyard.serving.voice import stream_seed


@dataclass(frozen=True)
class Ask:
    conversation: Conversation
    options: ChatOptions = field(default_factory=ChatOptions)
    overrides: Overrides = NO_OVERRIDES
    # A further choice for the same turn. It may never be read, and doesn't make the conversation longer.
    spare: bool = False
    # Chosen ahead, since a stream names it before the reply exists.
    reply_id: str = field(default_factory=lambda: secrets.token_hex(16))

    @property
    def afresh(self) -> bool:
        """With no id to say otherwise, a first message starts a new conversation."""
        unnamed = not (self.options.conversation_id or self.options.retry_of)
        return unnamed and self.conversation.opening() == self.conversation

    def choices(self, count: int) -> list["Ask"]:
        """Itself, then spares with random streams of their own."""

        def spare(number: int) -> Ask:
            seed = None if self.options.seed is None else stream_seed(self.options.seed, number)
            options = ChatOptions(seed=seed, conversation_id=self.options.conversation_id)
            return Ask(self.conversation, options, self.overrides, spare=True)

        return [self, *map(spare, range(1, count))]
