"""Reads Synthetic-Persona-Chat, which both default heads are trained on."""

import csv
import random
import re
from dataclasses import dataclass
from pathlib import Path

_TURN = re.compile(r"^User ([12]): *(\S.*)$", re.MULTILINE)


@dataclass(frozen=True)
class PersonaChat:
    """Two speakers take turns, so turn `i` is spoken by `personas[i % 2]`."""

    personas: tuple[str, str]
    turns: tuple[str, ...]


def read_conversations(data: Path, seed: int) -> list[PersonaChat]:
    """The conversations that alternate cleanly and hold no "[placeholder]", shuffled."""
    conversations = []
    with (data / "conversations/synthetic_persona_chat.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            script = row["Best Generated Conversation"]
            turns = _TURN.findall(script)
            alternates = all(int(speaker) == 1 + index % 2 for index, (speaker, _) in enumerate(turns))
            if len(turns) >= 8 and alternates and "[" not in script:
                personas = (row["user 1 personas"], row["user 2 personas"])
                conversations.append(PersonaChat(personas, tuple(text.strip() for _, text in turns)))
    random.Random(seed).shuffle(conversations)
    return conversations
