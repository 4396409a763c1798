"""Builds the exact prompt that a submission's model reads."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from tiltyard.errors import InvalidInput
from tiltyard.prompt.chat_template import ChatTemplateRenderer
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.formatter import Formatter
from tiltyard.prompt.lorebook import FiredEntry
from tiltyard.prompt.rendering import Renderer, TemplateRenderer
from tiltyard.prompt.tokenizer import RepoTokenizer, Tokenizer
from tiltyard.prompt.truncation import Truncation, Window


class Prompt(BaseModel, frozen=True):
    model_input: str
    token_ids: list[int]
    truncation: Truncation
    lore: list[FiredEntry] = []


class PromptBuilder:
    def __init__(
        self,
        formatter: Formatter | Literal["auto"],
        tokenizer: RepoTokenizer,
        max_input_tokens: int,
        chat_template: str | None = None,
        *,
        thinking: bool = False,
    ) -> None:
        self._tokenizer = tokenizer
        self._renderer = renderer_for(formatter, tokenizer, chat_template, thinking=thinking)
        self._window = Window(self._renderer, tokenizer, max_input_tokens)

    def build(self, conversation: Conversation, *, stepped: bool = True) -> Prompt:
        fitted, truncation, lore = self._window.fit_with_lore(conversation, stepped=stepped)
        sealed = self._renderer.render(fitted)
        token_ids = self._tokenizer.prompt_ids(sealed)
        if not token_ids:
            raise InvalidInput(
                "empty_prompt",
                "with these templates the conversation gives the model nothing to read.",
                "Add a message.",
                field="chat_history",
            )
        text = self._tokenizer.unseal(sealed)
        return Prompt(model_input=text, token_ids=token_ids, truncation=truncation, lore=lore)


def renderer_for(
    formatter: Formatter | Literal["auto"],
    tokenizer: RepoTokenizer,
    chat_template: str | None,
    *,
    thinking: bool = False,
) -> Renderer:
    if isinstance(formatter, Formatter):
        return TemplateRenderer(formatter, tokenizer)
    if chat_template:
        return ChatTemplateRenderer(chat_template, tokenizer, thinking=thinking)
    raise InvalidInput(
        "no_chat_template",
        "auto needs a chat template, and the repo has none.",
        "Choose a preset such as chatml or pygmalion, or write the five templates.",
        field="formatter",
    )


@dataclass(frozen=True)
class VerbatimBuilder:
    """For a prompt that its sender has formatted, markers and all. It travels as a conversation's only message."""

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
