"""How deeply users' lists and fields may nest. Whatever reads them later may then recurse."""

from tiltyard.errors import InvalidInput

DEEPEST = 64


def too_deep(place: str | None) -> InvalidInput:
    message = f"lists and fields nest here beyond the limit of {DEEPEST} levels."
    return InvalidInput("over_limit", message, "Flatten them, or check that it is the right file.", field=place)


def require_shallow(value: object, place: str | None) -> None:
    level = [value]
    for _ in range(DEEPEST + 1):
        nests = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        if not nests:
            return
        level = [item for nest in nests for item in nest]
    raise too_deep(place)
