"""Reads the model-labelled replies that the fault checks are tuned and measured on."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import yaml
from pydantic import BaseModel

from tiltyard.prompt.conversation import Conversation, Turn
from tiltyard.scoring.faults import FAULTS

LABELS = Path(__file__).parents[1] / "benchmarks" / "faults"
FaultName = Literal[*FAULTS]


class Labelled(BaseModel, extra="forbid"):
    text: str
    faults: list[FaultName]
    unsure: list[FaultName] = []
    source: str
    settings: str | None = None
    near_miss: str | None = None
    user: str | None = None


class LabelledChat(BaseModel, extra="forbid"):
    chat: Conversation
    replies: list[Labelled]


class Case(NamedTuple):
    file: str
    number: int
    conversation: Conversation
    reply: Labelled

    @property
    def is_good(self) -> bool:
        return not self.reply.faults and not self.reply.unsure


def read_cases(part: str) -> Iterator[Case]:
    for path in sorted((LABELS / part).glob("*.yaml")):
        labelled = LabelledChat.model_validate(yaml.safe_load(path.read_bytes()))
        *earlier, last = labelled.chat.chat_history
        for number, reply in enumerate(labelled.replies, 1):
            turn = Turn(sender=last.sender, message=reply.user or last.message)
            yield Case(path.stem, number, labelled.chat.with_history(*earlier, turn), reply)
