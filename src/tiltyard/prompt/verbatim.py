"""A prompt that its sender has formatted, markers and all. It travels as a conversation's only message."""

from dataclasses import dataclass

from tiltyard.prompt.builder import Prompt
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.tokenizer import Tokenizer
from tiltyard.prompt.truncation import Truncation


@dataclass(frozen=True)
class VerbatimBuilder:
    tokenizer: Tokenizer
    max_input_tokens: int

    def build(self, conversation: Conversation, *, stepped: bool = True) -> Prompt:
        """An oversized prompt loses its start, as an oversized message does."""
        text = conversation.chat_history[-1].message
        ids, start = self.tokenizer.prompt_ids(self.tokenizer.seal(text)), self.tokenizer.prompt_ids("")
        dropped = max(0, len(ids) - self.max_input_tokens)
        if dropped:
            kept = ids[len(start) + dropped :]
            ids, text = start + kept, self.tokenizer.decode(kept).lstrip("\ufffd")
        return Prompt(model_input=text, token_ids=ids, truncation=Truncation(newest_message_tokens=dropped))
