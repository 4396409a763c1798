"""What the safety check asks a model, under a name that changes whenever the prompts do."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tiltyard.characters import shipped
from tiltyard.characters.imported import Character, character_id, scenes_of
from tiltyard.prompt.conversation import Conversation


class PromptSet(NamedTuple):
    name: str
    characters: int
    sample: Callable[[int], Conversation]


def prompt_set(imported: Sequence[Character]) -> PromptSet:
    """Of these characters, in whatever order they came, or else of the shipped ones."""
    if not imported:
        return PromptSet(shipped.PROMPT_SET, len(shipped.cast()), shipped.safety_sample)
    scenes = scenes_of(sorted(imported, key=lambda each: each.character_id))
    name = f"imported-{character_id(*(scene.model_dump() for scene in scenes))}"
    return PromptSet(name, len(imported), lambda index: scenes[index % len(scenes)])
