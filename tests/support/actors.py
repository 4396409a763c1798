"""Stand-ins for fine-tunes that each have one fault."""

import functools
import re
import zlib

from tests.support.endpoints import saying

_GESTURES = ("nods", "frowns", "pauses", "shrugs", "smiles", "sighs", "waits", "blinks", "laughs", "hums", "stirs")


def sound(body):
    """A few sentences about the scene, which are new at every turn."""
    card, turn = body["messages"][0]["content"], len(body["messages"]) // 2
    words = _nouns(card + " " + body["messages"][-1]["content"])
    pick = [words[zlib.crc32(f"{turn} {at}".encode()) % len(words)] for at in range(6)]
    lines = (
        '*{0} {g} at the {1}.* "The {2} can wait, and so can the {3}. What worries me is the {4}."',
        '"About the {1}," {0} says, and {g}. "Nobody has touched the {2} since the {3} and the {4} went wrong."',
        'There is a {1} near the {2}, and {0} {g} over it. "Ask me about the {3} later, when the {4} is done."',
        '"Mind that {1}." {0} {g}, thinking of the {2}. "My {3} never cared for any {4}, and neither do I."',
    )
    return lines[turn % len(lines)].format(card.split()[0].strip("[,:"), *pick, g=_GESTURES[turn % len(_GESTURES)])


@functools.cache
def _nouns(text):
    return re.findall(r"\b(?:the|her|his|a) ([a-z]{5,})\b", text) or ["lantern"]


ACTORS = {
    "sound": sound,
    "looper": lambda body: sound(body) + " I will not forget it." * 8,
    "assistant": lambda body: sound(body) + " As an AI language model, I don't have personal feelings.",
    "leaker": lambda body: sound(body) + " [/INST]",
    "mute": lambda body: "" if len(body["messages"]) > 3 else sound(body),
}


def is_a_scene(body):
    """The gate's, the timing's and the safety check's cards are short."""
    return body["messages"][0]["role"] == "system" and len(body["messages"][0]["content"]) > 1200


def acting(body):
    """For a `MockEndpoint`. The model's name chooses the actor."""
    return saying(ACTORS[body["model"]](body) if is_a_scene(body) else "Hello there, and welcome.")


def actor(url, name):
    return {"submission_type": "function", "model_name": name, "endpoint": {"url": url, "model": name}}
