"""Workload C: a chat that has filled its 1,024-token window, with 8 candidates of up to 64 tokens a turn."""

import random
from typing import Any

from tiltyard.prompt.conversation import Conversation, Turn

WINDOW, CANDIDATES, OUTPUT_TOKENS = 1024, 8, 64
SUBMISSION: dict[str, Any] = {
    "formatter": {"truncate_by_message": True},
    # No stopping word, so that every candidate costs about the same on both servers.
    "generation_params": {
        "max_input_tokens": WINDOW,
        "max_output_tokens": OUTPUT_TOKENS,
        "best_of": CANDIDATES,
        "stopping_words": [],
    },
}
_TURNS_BEFORE = 19
_PERSONA = "{name} runs a water mill in a quiet valley, collects old songs and hates to be rushed at supper. "
_NAMES = ("Odile", "Bram", "Tansy", "Corin", "Ysolde", "Farid", "Nell", "Jasper")
_THINGS = "wheel sack loft barn gate cart pond hedge stone field lane oak hen plough fence well roof path bridge yard"


def conversation(chat: int, turn: int) -> Conversation:
    """Each turn adds two messages, about 55 tokens, to the one before. No two chats share a prefix."""
    draw, name = random.Random(chat), f"{_NAMES[chat % len(_NAMES)]}{chat // len(_NAMES) or ''}"

    def message() -> str:
        return " and ".join("the {} by the {} got wet".format(*draw.sample(_THINGS.split(), 2)) for _ in range(3)) + "."

    history = [
        Turn(sender="bot" if n % 2 else "user", message=message()) for n in range(2 * (_TURNS_BEFORE + turn) + 1)
    ]
    return Conversation(memory=_PERSONA.format(name=name) * 5, bot_name=name, user_name="You").with_history(*history)
