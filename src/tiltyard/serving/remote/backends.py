"""Texts from an OpenAI-compatible server, or from a Python function that the operator installed as an entry point."""

import asyncio
import inspect
from importlib.metadata import EntryPoint, entry_points

from tiltyard.errors import InvalidInput, ModelFailed, TiltyardError
from tiltyard.serving.engines.base import PARALLEL_CANDIDATES
from tiltyard.serving.remote.model import RemoteRequest, RemoteText
from tiltyard.serving.remote.openai_api import OpenAiServer
from tiltyard.submission.fields import Endpoint

_MOST_STOPS = 4  # OpenAI's limit. The rest are cut here.
# OpenAI's own API refuses the samplers that it lacks, so the others are sent only when they are on.
_OPENAI_SAMPLERS = {"temperature", "top_p", "presence_penalty", "frequency_penalty"}
_GROUP = "tiltyard.functions"
_MOST_BYTES = 1_000_000


class EndpointBackend:
    def __init__(self, endpoint: Endpoint, server: OpenAiServer) -> None:
        self._endpoint, self._server = endpoint, server
        self._most_at_once = PARALLEL_CANDIDATES

    async def __call__(self, request: RemoteRequest) -> list[RemoteText]:
        n = min(request.n, self._most_at_once)
        while True:
            try:
                choices = await self._server.ask(self._endpoint.api, self._body(request, n))
            except InvalidInput as error:
                if n == 1:
                    # The fault is the submission's, not that of whoever is chatting.
                    raise TiltyardError.of(TiltyardError.http_status, error.problems) from None
                # llama.cpp refuses more choices than it has slots, and some services more than one.
                n //= 2
            else:
                if n < min(request.n, self._most_at_once):
                    self._most_at_once = n
                return [RemoteText(choice.content, choice.finish_reason == "length") for choice in choices]

    def _body(self, request: RemoteRequest, n: int) -> dict[str, object]:
        params = request.params
        body = params.model_dump(include=_OPENAI_SAMPLERS) | params.turned_on()
        body |= {"n": n, "seed": request.seed, "max_tokens": params.max_output_tokens}
        body |= (
            {"messages": request.conversation.messages()}
            if self._endpoint.api == "chat"
            else {"prompt": request.prompt}
        )
        body |= {"stop": params.stopping_words[:_MOST_STOPS] or None, "repeat_penalty": body.get("repetition_penalty")}
        return {name: value for name, value in (body | self._endpoint.extra_body).items() if value is not None}


def find_function(name: str) -> EntryPoint:
    installed = entry_points(group=_GROUP)
    if name not in installed.names:
        known = f"Those installed are {', '.join(sorted(installed.names))}." if installed else "None is installed."
        fix = f"{known} The operator adds one as an entry point in the group {_GROUP}."
        raise InvalidInput("no_such_function", f"there is no function {name!r}.", fix, field="function")
    return installed[name]


async def call_function(entry: EntryPoint, request: RemoteRequest) -> list[RemoteText]:
    try:
        text = await asyncio.to_thread(
            lambda: entry.load()(request.conversation, request.params.model_dump(), request.seed)
        )
        text = await text if inspect.isawaitable(text) else text
        if not isinstance(text, str) or len(text.encode()) > _MOST_BYTES:
            raise TypeError(f"it must return text of up to a million bytes, and returned a {type(text).__name__}")
    except Exception as error:  # Someone else's code may raise anything.
        message = f"the function {entry.name} failed: {error!r:.300}."
        raise ModelFailed("function_failed", message, "Have the operator check its code.") from None
    return [RemoteText(text, hit_limit=False)]
