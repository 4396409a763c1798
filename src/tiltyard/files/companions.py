"""The files that come along with cards and chats: lorebooks, and the user's persona."""

from dataclasses import dataclass, field
from pathlib import PurePath

from pydantic import BaseModel, Field

from tiltyard.errors import InvalidInput
from tiltyard.files.json_lines import parse_at
from tiltyard.files.lorebooks import read_lorebook
from tiltyard.files.macros import Filler, Prose, Speaker, listed
from tiltyard.prompt.lorebook import Lorebook


class _Described(BaseModel):
    description: Prose = ""


class _Personas(BaseModel):
    """Each is known by its picture's name."""

    personas: dict[str, Speaker] = Field(min_length=1, description="Make a persona, and back them up again.")
    persona_descriptions: dict[str, _Described]
    default_persona: str | None = None


@dataclass
class Companions:
    lorebooks: dict[str, object] = field(default_factory=dict)  # By file.
    user_name: str = ""
    user_persona: str = ""

    def add_personas(self, file: str, document: object) -> list[str]:
        """Takes the default one, and gives remarks on the others."""
        found = parse_at(file, _Personas, document)
        chosen = next(iter(found.personas)) if len(found.personas) == 1 else found.default_persona
        if self.user_name or chosen not in found.personas:
            message = f"{file} holds the personas {listed(found.personas.values())}, and it isn't clear which is meant."
            raise InvalidInput("malformed_file", message, "Make one the default in SillyTavern, and give one backup.")
        self.user_name = found.personas.pop(str(chosen))
        self.user_persona = found.persona_descriptions.get(str(chosen), _Described()).description
        return [f"{file}: left out the other personas: {listed(found.personas.values())}."] if found.personas else []

    def lorebooks_for(self, linked: str, fill: Filler) -> list[Lorebook | None]:
        """The one that a card or chat names, if it is here. Otherwise all of them, as SillyTavern's global ones."""
        named = [file for file in self.lorebooks if PurePath(file).stem.casefold() == linked.casefold()]
        others = [PurePath(file).name for file in self.lorebooks if named and file not in named]
        fill.leave_out(f"other lorebooks than its own, {linked[:60]}", *others)
        return [read_lorebook(file, self.lorebooks[file], fill) for file in named or self.lorebooks]
