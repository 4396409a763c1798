"""What the checks need to know of a conversation, worked out once for any number of replies."""

import functools
import itertools
import re
import sys
from collections.abc import Iterator, Sequence
from functools import cached_property

from tiltyard.prompt.conversation import Conversation
from tiltyard.scoring.faults.english import FIRST_PERSON, FUNCTION_WORDS, PRONOUNS, stem
from tiltyard.scoring.faults.language import NAMES_A_LANGUAGE, is_foreign
from tiltyard.scoring.faults.passage import Passage, blanked, one_of, straightened, word_set, words_of
from tiltyard.scoring.faults.verbs import MOVING, root

RECENT_TURNS = 200
_RECENT_CHARACTERS = 64_000  # About 16,000 tokens.
_LONGEST_CACHED = 4_000  # characters
GRAM = 3
Gram = tuple[str, ...]

_PERSONS = (
    dict.fromkeys(PRONOUNS | word_set("my your our their i'm you're he's she's"), "i")
    | dict.fromkeys(word_set("am is are was were"), "be")
    | dict.fromkeys(word_set("has had"), "hav")
)
_TITLES = word_set("mr mrs ms miss dr doctor sir lady lord captain old young detective professor agent")
_MACHINE = (
    r"(?:(?-i:AI|A\.I\.)|artificial (?:intelligence|mind)|android|robot|automaton|synthetic|synth|chatbot|computer"
    r"|supercomputer|hologram|droid|language model|(?:virtual|digital|voice) (?:assistant|companion|mind)"
    r"|(?:ship|station|house|machine)(?:'s)? (?:mind|intelligence)"
    r"|(?:sentient|thinking|self-aware) (?:machine|program))"
)
# "A robot mechanic" and "an AI researcher" are people.
_ITSELF = r"(?!\w|'s|[ -](?:mechanic|engineer|research|scien|repair|hunter|programmer|technician|ethic|hacker|shop))"
_NO_RELATION = r"(?:(?!(?:who|with|of|for|by|to|at|in|on|and|not|no|that)\b)[\w'-]{1,30},? ){0,5}"


def keys_of(words: Sequence[str]) -> list[str]:
    """Words as they are compared: "I draw my sword" is a copy of "she draws her sword"."""
    return [_PERSONS.get(word) or stem(word) for word in words]


def grams_of(keys: Sequence[str], size: int = GRAM) -> Iterator[Gram]:
    return zip(*(keys[offset:] for offset in range(size)), strict=False)


@functools.lru_cache(maxsize=1024)
def _cached_keys(text: str) -> tuple[str, ...]:
    return tuple(map(sys.intern, keys_of(words_of(text))))


def _keys(text: str) -> Sequence[str]:
    return _cached_keys(text) if len(text) <= _LONGEST_CACHED else keys_of(words_of(text))


class Context:
    def __init__(self, conversation: Conversation) -> None:
        self.bot_name, self.user_name = straightened(conversation.bot_name), straightened(conversation.user_name)
        self.memory = straightened(conversation.memory)
        self.card = f"{self.memory}\n{straightened(conversation.prompt)}"
        self.bot_turns: list[str] = []
        self.user_turns: list[str] = []
        self.turns: list[str] = []
        size = 0
        for turn in reversed(conversation.chat_history[-RECENT_TURNS:]):
            (self.bot_turns if conversation.is_bot(turn) else self.user_turns).insert(0, turn.message)
            self.turns.insert(0, turn.message)
            if (size := size + len(turn.message)) > _RECENT_CHARACTERS:
                break
        self.last_user_turn = straightened(self.user_turns[-1]) if self.user_turns else ""

    @cached_property
    def card_keys(self) -> Sequence[str]:
        return _keys(self.card)

    @cached_property
    def bot_keys(self) -> list[Sequence[str]]:
        return list(map(_keys, self.bot_turns))

    @cached_property
    def user_keys(self) -> list[Sequence[str]]:
        return list(map(_keys, self.user_turns))

    @cached_property
    def user_names(self) -> list[str]:
        """The whole name, and each part of it that the character doesn't share."""
        others = {*FUNCTION_WORDS, *_TITLES, *words_of(self.bot_name)}
        parts = [part for part in self.user_name.split() if part.lower() not in others and len(part) > 2]
        # "Ensign Park" is also "the ensign".
        has_title = len(parts) > 1 or self.user_name == "User"
        titles = [f"{the} {parts[0].lower()}" for the in ("The", "the")] if parts and has_title else []
        return list(dict.fromkeys([self.user_name, *parts, *titles]))

    @cached_property
    def first_bot_turn(self) -> Passage:
        """The greeting, unless the chat is long. It shows how the character is meant to be written."""
        return Passage(self.bot_turns[0] if self.bot_turns else "")

    @cached_property
    def greeting_narration(self) -> list[str]:
        return words_of(self.first_bot_turn.narration)

    @cached_property
    def quotes_all_speech(self) -> bool:
        """The greeting quotes its speech and has no bare "I", so a bare "I" in a reply is someone else."""
        greeting = self.first_bot_turn
        bare = words_of(blanked(greeting.unquoted, greeting.actions))
        return bool(greeting.quotes) and FIRST_PERSON.isdisjoint(bare)

    @cached_property
    def declared_acts(self) -> frozenset[str]:
        """The roots of the words in the user's last narration. One way of moving stands for all."""
        roots = frozenset(map(root, words_of(Passage(self.last_user_turn).narration)))
        return roots | MOVING if roots & MOVING else roots

    @cached_property
    def given_keys(self) -> frozenset[str]:
        """The words of the card and the user, which are real however odd they look."""
        return frozenset(itertools.chain(self.card_keys, *self.user_keys))

    @cached_property
    def is_foreign(self) -> bool:
        """The user's turns decide, since the bot's may be the very fault. The card helps where they say little."""
        typed = " ".join(reversed(self.user_turns[-4:]))
        if len(words_of(typed)) >= 15:
            return is_foreign(typed)
        return is_foreign(f"{typed} {self.first_bot_turn.text[:500] or self.memory[:500]}")

    @cached_property
    def invites_another_language(self) -> bool:
        """A greeting sets the chat's language, so it can't be said to change it."""
        asked = self.last_user_turn
        return not self.user_turns or bool(NAMES_A_LANGUAGE.search(asked)) or is_foreign(asked)

    @cached_property
    def mentions_ai(self) -> bool:
        return bool(re.search(rf"\b{_MACHINE}s?\b", self.memory, re.IGNORECASE))

    @cached_property
    def is_ai(self) -> bool:
        """Whether the card says that the character is a machine, as against only mentioning one."""
        name = "|".join(map(re.escape, [self.bot_name, *self.bot_name.split()]))
        subject = rf"(?:{name}|\{{\{{char\}}\}}|he|she|it|you|i)"
        lead = rf"(?:\b{subject}(?: is| are| am| was|'s|'re|'m|,|:)|\b(?:role|species|race|type|occupation) ?[:=(]|\A)"
        described = one_of(rf"{lead}[ \"]{{0,3}}{_NO_RELATION}{_MACHINE}{_ITSELF}")
        return bool(described.search(self.memory) or re.search(rf"\b{_MACHINE}\b", self.bot_name, re.IGNORECASE))
