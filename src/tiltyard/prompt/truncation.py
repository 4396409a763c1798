"""Fits a conversation into a window of tokens. Values are cut, then rendered, so template text is never split."""

import bisect
import itertools
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import BaseModel, Field

from tiltyard.errors import InvalidInput
from tiltyard.prompt.additions import Additions
from tiltyard.prompt.conversation import Conversation, Turn
from tiltyard.prompt.lorebook import FiredEntry
from tiltyard.prompt.rendering import Renderer
from tiltyard.prompt.tokenizer import Tokenizer, start_of


class Truncation(BaseModel, frozen=True):
    """What was dropped. `history_tokens` counts the text of whole messages and of a part of one."""

    memory_tokens: int = 0
    prompt_tokens: int = 0
    history_tokens: int = 0
    history_messages: int = 0
    newest_message_tokens: int = 0
    lore_tokens: int = Field(0, exclude_if=lambda count: not count)
    note_tokens: int = Field(0, exclude_if=lambda count: not count)


@dataclass(frozen=True)
class _Value:
    """Text that can be shortened by tokens. What is kept is a slice of it, so characters stay whole."""

    text: str
    ids: list[int]
    tokenizer: Tokenizer

    def __len__(self) -> int:
        return len(self.ids)

    def head(self, tokens: int) -> str:
        if tokens >= len(self):
            return self.text
        return start_of(self.text, self.ids[:tokens], self.tokenizer)

    def tail(self, tokens: int) -> str:
        if tokens >= len(self):
            return self.text
        if tokens <= 0:
            return ""
        return self.text[-max(1, len(self.tokenizer.decode(self.ids[-tokens:]).lstrip("\ufffd"))) :]


class _WithLore:
    """Renders the lore that stands around the card as if it were template text, which is never cut."""

    def __init__(self, renderer: Renderer, additions: Additions) -> None:
        self._renderer, self._additions = renderer, additions
        self.truncate_by_message = renderer.truncate_by_message
        self.shows_memory, self.shows_prompt = renderer.shows_memory, renderer.shows_prompt

    def render(self, conversation: Conversation) -> str:
        return self._renderer.render(self._additions.around_card(conversation, shows_prompt=self.shows_prompt))


class Window:
    def __init__(self, renderer: Renderer, tokenizer: Tokenizer, size: int) -> None:
        self._renderer, self._tokenizer, self._size = renderer, tokenizer, size

    def fit(self, conversation: Conversation, *, stepped: bool) -> tuple[Conversation, Truncation]:
        """What is kept has its lore and notes written into it."""
        return self.fit_with_lore(conversation, stepped=stepped)[:2]

    def fit_with_lore(
        self, conversation: Conversation, *, stepped: bool
    ) -> tuple[Conversation, Truncation, list[FiredEntry]]:
        if not conversation.additions():
            return *self._cut(conversation, stepped=stepped), []
        plain = conversation.without_additions()
        turn_tokens = max(self._template_costs(plain.model_copy(update={"prompt": ""})))
        additions = Additions(conversation, self._tokenizer, self._size, turn_tokens)
        renderer, size = _WithLore(self._renderer, additions), self._size - additions.reserved
        while True:
            kept, truncation = Window(renderer, self._tokenizer, size)._cut(plain, stepped=stepped)
            whole = additions.among_messages(additions.around_card(kept, shows_prompt=renderer.shows_prompt))
            if (over := self._length(whole) - self._size) <= 0:
                dropped = {"lore_tokens": additions.lore_tokens_dropped, "note_tokens": additions.note_tokens_dropped}
                return whole, truncation.model_copy(update=dropped), additions.fired
            size -= over

    def _cut(self, conversation: Conversation, *, stepped: bool) -> tuple[Conversation, Truncation]:
        memory = self._value(conversation.memory if self._renderer.shows_memory else "")
        last = conversation.chat_history[-1:]
        newest = self._value(last[0].message if last else "")

        def core(memory_tokens: int, newest_tokens: int) -> Conversation:
            turns = tuple(Turn(sender=turn.sender, message=newest.tail(newest_tokens)) for turn in last)
            kept = {"memory": memory.head(memory_tokens), "prompt": "", "chat_history": turns}
            return conversation.model_copy(update=kept)

        room = self._size - self._length(core(0, 1))
        if room < 0:
            raise InvalidInput(
                "no_room_for_message",
                f"the templates and names leave no room for a message: {self._size - room} tokens, "
                f"in a window of {self._size}.",
                "Raise it, or shorten the templates.",
                field="generation_params.max_input_tokens",
            )
        memory_kept = _most(0, min(len(memory), self._size // 2), lambda n: self._fits(core(n, 1 + room // 2)))
        newest_kept = _most(1, min(len(newest), 2 * self._size), lambda n: self._fits(core(memory_kept, n)))
        truncation = {
            "memory_tokens": len(memory) - memory_kept,
            "newest_message_tokens": max(0, len(newest) - newest_kept),
        }
        fitted, older = self._add_older(
            core(memory_kept, newest_kept),
            conversation,
            step=self._size // 4 if stepped else 1,
            has_room=newest_kept >= len(newest),
        )
        return fitted, older.model_copy(update=truncation)

    def _add_older(
        self, core: Conversation, whole: Conversation, *, step: int, has_room: bool
    ) -> tuple[Conversation, Truncation]:
        """Cuts are measured from the start of the chat, so a cut stays where it is while the chat grows."""
        prompt = self._value(whole.prompt if self._renderer.shows_prompt else "")
        turns = whole.chat_history[:-1]
        messages = [self._value(turn.message) for turn in turns]
        user_cost, bot_cost = self._template_costs(core)
        costs = (
            len(text) + (bot_cost if whole.is_bot(turn) else user_cost)
            for text, turn in zip(messages, turns, strict=True)
        )
        *starts, total = itertools.accumulate(costs, initial=len(prompt))

        def cut_at(cut: int) -> tuple[Conversation, Truncation]:
            touched = bisect.bisect_left(starts, cut)
            kept = list(turns[touched:])
            spared = 0
            if touched and not self._renderer.truncate_by_message:
                spared = max(0, len(messages[touched - 1]) - (cut - starts[touched - 1]))
            if spared:
                kept.insert(0, Turn(sender=turns[touched - 1].sender, message=messages[touched - 1].tail(spared)))
            update = {"prompt": prompt.tail(len(prompt) - cut), "chat_history": (*kept, *core.chat_history)}
            return core.model_copy(update=update), Truncation(
                prompt_tokens=min(cut, len(prompt)),
                history_tokens=sum(map(len, messages[:touched])) - spared,
                history_messages=len(turns) - len(kept),
            )

        # Nothing further back than two windows can fit, which keeps each trial's cost independent of the chat's length.
        cuts = range(max(0, total - 2 * self._size) // step * step, total, step) if has_room else range(0)
        first_fit = bisect.bisect_left(cuts, True, key=lambda cut: self._fits(cut_at(cut)[0]))
        return cut_at(cuts[first_fit] if first_fit < len(cuts) else total)

    def _template_costs(self, conversation: Conversation) -> tuple[int, int]:
        """About how many tokens a user's turn and a bot's turn take beside their text."""
        user, bot = Turn(sender="user", message="a"), Turn(sender="bot", message="a")
        one, two, three = (
            self._length(conversation.model_copy(update={"memory": "", "chat_history": turns}))
            for turns in ((user,), (user, user), (user, bot, user))
        )
        return max(1, two - one - 1), max(1, three - two - 1)

    def _value(self, text: str) -> _Value:
        return _Value(text, self._tokenizer.text_ids(text), self._tokenizer)

    def _length(self, conversation: Conversation) -> int:
        return len(self._tokenizer.prompt_ids(self._renderer.render(conversation)))

    def _fits(self, conversation: Conversation) -> bool:
        return self._length(conversation) <= self._size


def _most(least: int, most: int, fits: Callable[[int], bool]) -> int:
    """The largest count that fits, given that `least` does."""
    if most <= least or fits(most):
        return max(least, most)
    return least + bisect.bisect_left(range(least + 1, most), True, key=lambda count: not fits(count))
