"""Preference pairs: users' rows, in plain text or TRL's messages, and those of the public data."""

import csv
import json
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, ValidatorFunctionWrapHandler, WrapValidator, model_validator

from tiltyard.errors import InvalidValue
from tiltyard.prompt.conversation import Conversation, Turn
from tiltyard.scoring.conversations import PersonaChat

VOTES = "people's votes"
_TURNS_PER_CONVERSATION = 3
_BLAND = ("Okay.", "I see.", "Yes.", "Hmm.", "That's nice.", "I don't know.", "Sure!", "Oh, really?", "Me too.", "...")


@dataclass(frozen=True)
class Pair:
    """Pairs of one `group` share texts, so they stay on the same side of every split."""

    context: tuple[str, ...]
    chosen: str
    rejected: str
    group: str
    kind: str = VOTES
    roles: tuple[str, ...] = ()  # Of the context's first texts. The others take turns, ending with the user.

    @cached_property
    def conversation(self) -> Conversation:
        """Its `texts` are the context. It isn't validated, since a data set's texts may be longer than a chat's."""
        turns = [("user", "assistant")[back % 2] for back in reversed(range(len(self.context)))]
        messages = list(zip([*self.roles, *turns[len(self.roles) :]], self.context, strict=True))
        memory = messages.pop(0)[1] if self.roles[:1] == ("system",) else ""
        history = tuple(
            Turn.model_construct(sender="bot" if role == "assistant" else "user", message=text)
            for role, text in messages
        )
        return Conversation.model_construct(memory=memory, chat_history=history)


def voted_pairs(data: Path) -> Iterator[Pair]:
    """One pair for each llmfao vote that is not a tie, grouped by prompt."""
    with (data / "votes/llmfao_pairs.jsonl").open(encoding="utf-8") as file:
        texts = {str(row["id"]): row for row in map(json.loads, file)}
    with (data / "votes/llmfao_votes.csv").open(encoding="utf-8", newline="") as file:
        for vote in csv.DictReader(file):
            if vote["winner"] != "tie":
                row = texts[vote["id"]]
                left, right = row["result_x"], row["result_y"]
                chosen, rejected = (left, right) if vote["winner"] == "left" else (right, left)
                yield Pair((row["text"],), chosen, rejected, f"prompt {vote['prompt']}")


def constructed_pairs(conversations: Sequence[PersonaChat], seed: int) -> Iterator[Pair]:
    """The true next turn against five faulty ones. Off-topic turns come only from `conversations`."""
    rng = random.Random(seed)
    for number, conversation in enumerate(conversations):
        turns = conversation.turns
        others = [other for other in conversations if other is not conversation]
        # Greetings and goodbyes fit any conversation, and a very short turn is no better than a bland one.
        usable = [index for index in range(2, len(turns) - 3) if len(turns[index].split()) >= 6]
        for index in rng.sample(usable, min(len(usable), _TURNS_PER_CONVERSATION)):
            memory = [conversation.personas[index % 2]] if rng.random() < 0.7 else []
            true, roles = turns[index], ("system",) * len(memory)
            faulty = {
                "off-topic": rng.choice(rng.choice(others).turns[2:-3]),
                "looping": _loop(true, rng),
                # Mostly the turn runs on and then breaks off, as a reply does at the token limit.
                "cut-off": _cut(true, rng) if rng.random() < 0.3 else f"{true} {_cut(turns[index + 2], rng)}",
                "parroted": turns[index - 1] if rng.random() < 0.4 else rng.choice(turns[:index]),
                "bland": rng.choice(_BLAND),
            }
            for kind, rejected in faulty.items():
                yield Pair((*memory, *turns[:index]), true, rejected, f"conversation {number}", kind, roles)


def _loop(text: str, rng: random.Random) -> str:
    words = text.split()
    tail = words[-rng.randint(1, len(words)) :]
    return " ".join(words + tail * rng.randint(2, 4))


def _cut(text: str, rng: random.Random) -> str:
    words = text.split()
    return " ".join(words[: max(rng.randrange(len(words) // 2, len(words)), 1)]).rstrip(".!?")


_FORMS = "Give text, or a list of {role, content}."


class Message(BaseModel, frozen=True):
    role: str = Field(description="Give system, user or assistant.")
    content: str = Field(description="Give the message's text.")


def _text_is_one_message(value: object, handler: ValidatorFunctionWrapHandler) -> object:
    if not isinstance(value, str | list | tuple):
        raise ValueError("expected text or a list of messages")
    return handler([{"role": "", "content": value}] if isinstance(value, str) else value)


Messages = Annotated[tuple[Message, ...], WrapValidator(_text_is_one_message)]


class Row(BaseModel, frozen=True, coerce_numbers_to_str=True):
    """Other fields are ignored, since data sets carry their own. Each side may repeat the chat before its reply."""

    prompt: Messages | None = Field(None, description=_FORMS)
    chosen: Messages = Field(description=f'{_FORMS} An empty reply is "".')
    rejected: Messages = Field(description=f'{_FORMS} An empty reply is "".')
    conversation_id: str | None = Field(None, description="Give text or a number, or leave it out.")

    @model_validator(mode="after")
    def _two_replies_to_one_chat(self) -> Self:
        for name, side in (("chosen", self.chosen), ("rejected", self.rejected)):
            if side and side[-1].role.lower() in ("user", "system"):
                fix = "End it with the assistant's reply."
                raise InvalidValue("invalid_field", f"{name} ends with a {side[-1].role} message.", fix)
        if _texts(self.chosen[:-1]) != _texts(self.rejected[:-1]):
            fix = "Give the shared chat as prompt, and one reply on each side."
            raise InvalidValue("invalid_field", "chosen and rejected differ before their last message.", fix)
        if self.prompt is None and len(self.chosen) < 2:
            raise InvalidValue("missing_field", "prompt is required.", f'{_FORMS} For none, give "".')
        return self

    def pair(self) -> Pair:
        prompt, repeated = self.prompt or (), self.chosen[:-1]
        messages = repeated if set(_texts(prompt)) <= set(_texts(repeated)) else prompt + repeated
        context, roles = _texts(messages), tuple(each.role.lower() for each in messages if each.content)
        chosen, rejected = (side[-1].content if side else "" for side in (self.chosen, self.rejected))
        # Spacing doesn't make another prompt.
        group = f"id {self.conversation_id}" if self.conversation_id else " ".join(["text", *" ".join(context).split()])
        return Pair(context, chosen, rejected, group, roles=roles)


def _texts(messages: tuple[Message, ...]) -> tuple[str, ...]:
    """As `Conversation.texts` gives them to a scorer."""
    return tuple(message.content for message in messages if message.content)


Progress = Callable[[str, float], None]


def distinct_replies(pairs: Sequence[Pair], progress: Progress) -> Iterator[tuple[Conversation, list[str]]]:
    """Each conversation with its replies, so that neither is read twice."""
    replies: dict[Conversation, dict[str, None]] = {}
    for pair in pairs:
        replies.setdefault(pair.conversation, {}).update({pair.chosen: None, pair.rejected: None})
    for done, (conversation, texts) in enumerate(replies.items()):
        progress("Reading the replies", done / len(replies))
        yield conversation, list(texts)
