"""The scenes of the characters that an owner names, whether shipped or imported."""

from collections.abc import Sequence

from tiltyard.characters import shipped
from tiltyard.characters.imported import Character, interleaved, scenes_of
from tiltyard.errors import InvalidInput
from tiltyard.prompt.conversation import Conversation


def scenes_with(named: Sequence[str], imported: Sequence[Character]) -> list[Conversation]:
    """Goes round the characters. An imported one hides a shipped one of the same name, which keeps its number."""
    offered: dict[str, list[Conversation]] = {}
    for number, member in enumerate(shipped.cast()):
        theirs = [each for each in shipped.scenes() if each.bot_name == member.bot_name]
        offered |= dict.fromkeys(
            (str(number), member.bot_name.casefold(), member.bot_name.split()[0].casefold()), theirs
        )
    for each in imported:
        offered[each.character_id] = each.scenes()
        offered[each.name.casefold()] = scenes_of(x for x in imported if x.name == each.name)
    for name in named:
        if name.strip().casefold() not in offered:
            names = dict.fromkeys([*(each.name for each in imported), *(each.bot_name for each in shipped.cast())])
            fix = f"Give any of {', '.join(names)}."
            raise InvalidInput("invalid_field", f"there is no character {name[:60]!r}.", fix, field="characters")
    return interleaved(offered[name.strip().casefold()] for name in named)
