"""Characters from users' cards and chats, and the scenes that models are given from them."""

import hashlib
import itertools
import json
from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import BaseModel, Field

from tiltyard.prompt.conversation import Conversation, Turn
from tiltyard.prompt.lorebook import merged

MOST_GREETINGS = 8
# A card ends with its greeting, and a model needs something to answer. These fit any character.
_OPENERS = (
    "Hello. Tell me what is going on.",
    "*takes a look around* What should we do now?",
    "Before we go on, tell me something about yourself.",
    "I'm not sure that I trust you. Why should I?",
)
# The user's turns after which a chat is stopped. They are fixed, so a chat that grows keeps its scenes.
_STOPS = (1, 2, 4, 8, 16, 32, 64, 128)
_RECENT_MESSAGES = 200


class Swipes(BaseModel, frozen=True):
    """The replies that were swiped away before the chat's message of that index was kept."""

    message: int
    rejected: tuple[str, ...]


class Character(BaseModel, frozen=True):
    """A card's conversation holds its first greeting, and a chat's all of its messages."""

    character_id: str
    name: str
    kind: Literal["card", "chat"]
    conversation: Conversation
    other_greetings: tuple[str, ...] = ()
    swipes: tuple[Swipes, ...] = Field((), exclude_if=lambda swipes: not swipes)

    def greeting(self) -> Conversation:
        """Where a person takes it up: after the character's last message."""
        chat = self.conversation
        end = max((end for end, turn in enumerate(chat.chat_history, 1) if chat.is_bot(turn)), default=0)
        return chat.with_history(*chat.chat_history[:end][-_RECENT_MESSAGES:])

    def scenes(self) -> list[Conversation]:
        """Each ends with the user's turn."""
        chat = self.conversation
        ends = [end for end, turn in enumerate(chat.chat_history, 1) if not chat.is_bot(turn)]
        if ends:
            return [chat.with_history(*chat.chat_history[: ends[stop - 1]]) for stop in _STOPS if stop <= len(ends)]
        starts = [chat, *(chat.with_history(Turn(sender="bot", message=each)) for each in self.other_greetings)]
        count = max(len(starts), len(_OPENERS))
        return [starts[each % len(starts)].then("user", _OPENERS[each % len(_OPENERS)]) for each in range(count)]


def character_id(*content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:12]


def scenes_of(characters: Iterable[Character]) -> list[Conversation]:
    return interleaved(each.scenes() for each in characters)


def interleaved(by_character: Iterable[Sequence[Conversation]]) -> list[Conversation]:
    """Goes round the characters, so that the first few scenes are as varied as all of them."""
    return list(dict.fromkeys(scene for lap in itertools.zip_longest(*by_character) for scene in lap if scene))


def with_personas(characters: Iterable[Character], known: Sequence[Character]) -> list[Character]:
    """A chat's file doesn't describe its character, so it borrows from the last card of that name."""
    cards = {each.name: each.conversation for each in known if each.kind == "card"}

    def described(chat: Character, card: Conversation) -> Character:
        own = chat.conversation
        persona = {"memory": card.memory, "prompt": card.prompt} | card.additions() | own.additions()
        persona |= {"lorebook": merged(card.lorebook, own.lorebook), "notes": (*card.notes, *own.notes)}
        return chat.model_copy(update={"conversation": own.model_copy(update=persona)})

    return [
        described(each, cards[each.name]) if each.kind == "chat" and each.name in cards else each for each in characters
    ]
