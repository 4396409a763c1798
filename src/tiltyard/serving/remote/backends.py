"""Texts from an OpenAI-compatible server, or from a Python function that the operator installed as an entry point."""

import asyncio
import inspect
from importlib.metadata import EntryPoint, entry_points

from tiltyard.errors import InvalidInput, ModelFailed, TiltyardError
from tiltyard.prompt.reasoning import STYLES, THINK
from tiltyard.serving.engines.base import PARALLEL_CANDIDATES
from tiltyard.serving.remote.model import RemoteRequest, RemoteText
from tiltyard.serving.remote.openai_api import Listener, OpenAiServer
from tiltyard.submission.fields import Endpoint, GenerationParams
from tiltyard.submission.samplers import COMPANIONS

_MOST_STOPS = 4  # OpenAI's limit. The rest are cut here.
# OpenAI's own API refuses the samplers that it lacks, so the others are sent only when they are on.
_OPENAI_SAMPLERS = {"temperature", "top_p", "presence_penalty", "frequency_penalty"}
_SWITCHES = ("chat_template_kwargs", "thinking_budget_tokens")  # As llama.cpp names them.
_GROUP = "tiltyard.functions"


class EndpointBackend:
    def __init__(self, endpoint: Endpoint, server: OpenAiServer) -> None:
        self._endpoint, self._server = endpoint, server
        self._most_at_once = PARALLEL_CANDIDATES
        self._takes_switch, self._streams = endpoint.api == "chat", True
        self._reasons_unmarked = False

    async def __call__(self, request: RemoteRequest) -> list[RemoteText]:
        """A server that refuses the switch for thinking, a stream, or so many choices, is asked again without."""
        most = min(request.n, self._most_at_once)
        n, with_switch, listener = most, self._takes_switch, self._listener(request)
        while True:
            body = self._body(request, n, with_switch)
            try:
                choices = await self._server.ask(self._endpoint.api, body, listener, request.longest)
            except InvalidInput as error:
                if listener and "stream" in error.problem.message.lower():
                    listener, self._streams = None, False
                elif with_switch and (n == 1 or any(name in error.problem.message for name in _SWITCHES)):
                    n, with_switch = most, False
                elif n == 1:
                    # The fault is the submission's, not that of whoever is chatting.
                    raise TiltyardError.of(ModelFailed.http_status, error.problems) from None
                else:
                    # llama.cpp refuses more choices than it has slots, and some services more than one.
                    n //= 2
            else:
                self._takes_switch = with_switch
                if n < most:
                    self._most_at_once = n
                self._reasons_unmarked |= any(
                    THINK.closes in x.content and THINK.opens not in x.content for x in choices
                )
                return [RemoteText(choice.content, choice.finish_reason == "length") for choice in choices]

    def _listener(self, request: RemoteRequest) -> Listener | None:
        """Where a thought may have no opening tag, nothing is passed on until it is known to be over."""
        if not ((on_text := request.on_text) and self._streams):
            return None
        in_doubt = self._reasons_unmarked or request.params.thinking

        async def hear(text: str, reasons_apart: bool) -> None:
            if not in_doubt or reasons_apart or any(style.closes in text for style in STYLES):
                await on_text(text)

        return hear

    def _body(self, request: RemoteRequest, n: int, with_switch: bool) -> dict[str, object]:
        params = request.params
        body = _samplers(params) | {"n": n, "seed": request.seed, "max_tokens": params.generated_tokens}
        body |= (
            {"messages": request.conversation.messages()}
            if self._endpoint.api == "chat"
            else {"prompt": request.prompt}
        )
        if with_switch:
            body["chat_template_kwargs"] = {"enable_thinking": params.thinking}
            body["thinking_budget_tokens"] = params.max_thinking_tokens if params.thinking else None
        # A stopping word within a thought would end the candidate before its reply.
        body["stop"] = None if params.thinking else params.stopping_words[:_MOST_STOPS] or None
        return {name: value for name, value in (body | self._endpoint.extra_body).items() if value is not None}


def _samplers(params: GenerationParams) -> dict[str, object]:
    names = {*_OPENAI_SAMPLERS, *params.turned_on(), *(["samplers"] if params.samplers else [])}
    # Servers differ in their defaults for these.
    names |= {name for step in params.steps_on() if step != "penalties" for name in COMPANIONS.get(step, ())}
    values = params.spelt_out(params.max_input_tokens + params.generated_tokens)
    sent = {name: value for name, value in values.items() if name in names}
    return sent | {"repeat_penalty": sent.get("repetition_penalty")}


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
        if not isinstance(text, str):
            raise TypeError(f"it must return text, and returned a {type(text).__name__}")
        kept = text[: request.longest].encode().decode()  # Half of a surrogate pair can't be stored.
    except Exception as error:  # Someone else's code may raise anything.
        message = f"the function {entry.name} failed: {error!r:.300}."
        raise ModelFailed("function_failed", message, "Have the operator check its code.") from None
    return [RemoteText(kept, hit_limit=len(kept) < len(text))]
