"""Texts from a Python function that the operator installed as an entry point."""

import asyncio
import inspect
from importlib.metadata import EntryPoint, entry_points

from tiltyard.errors import InvalidInput, ModelFailed
from tiltyard.serving.remote.speaker import Order, Written

_GROUP = "tiltyard.functions"
_MOST_BYTES = 1_000_000


def find_function(name: str) -> EntryPoint:
    installed = entry_points(group=_GROUP)
    if name not in installed.names:
        known = f"Those installed are {', '.join(sorted(installed.names))}." if installed else "None is installed."
        fix = f"{known} The operator adds one as an entry point in the group {_GROUP}."
        raise InvalidInput("no_such_function", f"there is no function {name!r}.", fix, field="function")
    return installed[name]


async def call_function(entry: EntryPoint, order: Order) -> list[Written]:
    try:
        text = await asyncio.to_thread(lambda: entry.load()(order.conversation, order.params.model_dump(), order.seed))
        text = await text if inspect.isawaitable(text) else text
        if not isinstance(text, str) or len(text.encode()) > _MOST_BYTES:
            raise TypeError(f"it must return text of up to a million bytes, and returned a {type(text).__name__}")
    except Exception as error:  # Someone else's code may raise anything.
        message = f"the function {entry.name} failed: {error!r:.300}."
        raise ModelFailed("function_failed", message, "Have the operator check its code.") from None
    return [Written(text, hit_limit=False)]
