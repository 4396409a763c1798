"""Lore, notes and the user's persona, each within its share of the window and in its place in the prompt."""

import itertools
from collections.abc import Iterable
from typing import NamedTuple

from tiltyard.prompt.activation import activate
from tiltyard.prompt.conversation import Conversation, SystemTurn, Turn
from tiltyard.prompt.lorebook import FiredEntry, LoreEntry, Note, Position
from tiltyard.prompt.tokenizer import Tokenizer, start_of

_NAME_CHARACTERS = 40


class _Insert(NamedTuple):
    depth: int
    role: str
    text: str


class Additions:
    """`turn_tokens` is what a message takes beside its text."""

    def __init__(self, chat: Conversation, tokenizer: Tokenizer, window: int, turn_tokens: int) -> None:
        self._tokenizer, self._turn_tokens = tokenizer, turn_tokens
        self.fired: list[FiredEntry] = []
        self.note_tokens_dropped = 0
        self._lore: list[LoreEntry] = []
        # Room for all that may be put among the messages, so that the history's cut doesn't move with what fires.
        self.reserved = self._choose_lore(chat, window)
        self._inserts = [_Insert(x.depth, x.role, x.content) for x in self._lore if x.position == "at_depth"]
        self._room_for_notes = window // 4
        self._persona = self._shortened(chat.user_persona)
        asked = sum(not chat.is_bot(turn) for turn in chat.chat_history)
        for note in (*chat.notes, Note(text=chat.post_history_instructions, depth=0)):
            if text := self._shortened(note.text):
                self.reserved += self._count(text) + turn_tokens
                self._inserts += [] if asked % note.every else [_Insert(note.depth, note.role, text)]

    @property
    def lore_tokens_dropped(self) -> int:
        return sum(each.tokens for each in self.fired if not each.used)

    def around_card(self, chat: Conversation, *, shows_prompt: bool = True) -> Conversation:
        memory = [*self._at("before_char"), chat.memory, *self._at("after_char"), self._persona]
        prompt = [*self._at("before_examples"), chat.prompt, *self._at("after_examples")]
        fields = {"memory": _lines(memory), "prompt": _lines(prompt)}
        return chat.model_copy(update=fields if shows_prompt else {"memory": _lines([*memory, *prompt])})

    def among_messages(self, chat: Conversation) -> Conversation:
        turns = list(chat.chat_history)
        deepest_first = sorted(self._inserts, key=lambda each: -each.depth)
        for added, ((depth, role), alike) in enumerate(itertools.groupby(deepest_first, lambda each: each[:2])):
            kind = SystemTurn if role == "system" else Turn
            text, sender = _lines(each.text for each in alike), "bot" if role == "assistant" else "user"
            turns.insert(
                max(0, len(chat.chat_history) - depth) + added, kind.model_construct(sender=sender, message=text)
            )
        return chat.with_history(*turns)

    def _choose_lore(self, chat: Conversation, window: int) -> int:
        """Gives the tokens to keep free for the entries that go among the messages."""
        if not chat.lorebook:
            return 0
        budget, spent, spent_on_card = min(chat.lorebook.token_budget or window // 4, window // 2), 0, 0
        found, used = activate(chat), set[int]()
        tokens = [self._count(entry.content) for entry, _ in found]
        for number in sorted(range(len(found)), key=lambda number: _importance(found[number][0]), reverse=True):
            entry = found[number][0]
            if spent + tokens[number] <= (window // 2 if entry.ignore_budget else budget):
                used.add(number)
                spent += tokens[number]
                spent_on_card += 0 if entry.position == "at_depth" else tokens[number]
        for number, (entry, key) in sorted(enumerate(found), key=lambda each: each[1][0].insertion_order):
            name = entry.name or next(iter(entry.keys), "") or " ".join(entry.content[:_NAME_CHARACTERS].split())
            place = {"position": entry.position, "depth": entry.depth if entry.position == "at_depth" else None}
            self.fired.append(FiredEntry(name=name, key=key, tokens=tokens[number], used=number in used, **place))
            self._lore += [entry] if number in used else []
        deep = [each for each in chat.lorebook.entries if each.position == "at_depth"]
        left, possible = max(0, budget - spent_on_card), 0
        for entry in deep:
            if (possible := possible + self._count(entry.content)) >= left:
                break
        places = min(len({(each.depth, each.role) for each in deep}), 4)
        return min(left, possible) + places * self._turn_tokens

    def _shortened(self, text: str) -> str:
        ids, room = self._tokenizer.text_ids(text), self._room_for_notes
        self._room_for_notes = max(0, room - len(ids))
        self.note_tokens_dropped += max(0, len(ids) - room)
        return text if len(ids) <= room else start_of(text, ids[:room], self._tokenizer)

    def _count(self, text: str) -> int:
        """With the line break after it."""
        return len(self._tokenizer.text_ids(text)) + 1

    def _at(self, position: Position) -> list[str]:
        return [each.content for each in self._lore if each.position == position]


def _importance(entry: LoreEntry) -> tuple[bool, float, bool]:
    return entry.ignore_budget, entry.insertion_order if entry.priority is None else entry.priority, entry.constant


def _lines(texts: Iterable[str]) -> str:
    return "\n".join(filter(None, texts))
