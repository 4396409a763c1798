"""Version 0.1.0's client refuses fields and values that it doesn't know, and sends no version.

So a caller that sends none is shown only those that it had. Later clients send theirs, and tolerate the rest.
"""

import asyncio
import functools
import json
import typing
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel

from tiltyard.arena.schemas import Import
from tiltyard.prompt.conversation import Conversation, Turn
from tiltyard.prompt.formatter import Formatter
from tiltyard.submission.fields import Endpoint, GenerationParams, Submission
from tiltyard.submission.record import Event, Record
from tiltyard.submission.route import Route
from tiltyard.system.network import VERSION_HEADER

Json = dict[str, Any]

_LARGE = 2**17  # Bytes.

# These lists are of that release, and never change.
_STAGES = ("validate", "convert", "deploy", "stress", "profile", "safety", "drift")
_FIELDS: dict[type[BaseModel], str] = {
    Conversation: "memory prompt chat_history bot_name user_name",
    Turn: "sender message",
    Endpoint: "url model api extra_body",
    Formatter: "memory_template prompt_template bot_template user_template response_template truncate_by_message",
    GenerationParams: "temperature top_p min_p top_k presence_penalty frequency_penalty repetition_penalty "
    "stopping_words max_input_tokens max_output_tokens best_of",
    Route: "name weights leader fallback retry_battles",
    Submission: "submission_type endpoint function submissions weights model_repo revision model_file tokenizer_repo "
    "model_name defaults quantization reward_model formatter generation_params",
}


def _quantization(shown: Json) -> Json:
    return {"quantization": shown["quantization"] if shown["quantization"] in ("int8", "int4", "none") else "auto"}


_VALUES: dict[type[BaseModel], Callable[[Json], Json]] = {
    GenerationParams: lambda shown: {"temperature": min(shown["temperature"], 2.0)},
    Import: lambda shown: {"kind": shown["kind"] if shown["kind"] in ("chat", "votes") else "card"},
    Submission: _quantization,
    Record: lambda shown: _quantization(shown) | {"stages": [x for x in shown["stages"] if x["name"] in _STAGES]},
    Event: lambda shown: {"stage": shown["stage"] if shown["stage"] in _STAGES else None},
}


class VersionedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_for_its_version(request: Request) -> Response:
            response = await handle(request)
            is_json = response.media_type == "application/json"
            if VERSION_HEADER in request.headers or not (is_json and _may_differ(self.response_model)):
                return response

            def reshaped() -> Response:
                shown = in_first_shape(self.response_model, json.loads(bytes(response.body)))
                return JSONResponse(shown, response.status_code)

            # A whole board would hold up other requests.
            return await asyncio.to_thread(reshaped) if len(response.body) > _LARGE else reshaped()

        return handle_for_its_version


def as_understood(request: Request, kind: object, shown: Json) -> Any:
    return shown if VERSION_HEADER in request.headers else in_first_shape(kind, shown)


def in_first_shape(kind: object, shown: Any) -> Any:
    """`shown` is the JSON of a value of that type."""
    if not _may_differ(kind):
        return shown
    if not (isinstance(kind, type) and issubclass(kind, BaseModel)):
        origin, parts = typing.get_origin(kind), typing.get_args(kind)
        if origin in (list, tuple):
            return [in_first_shape(parts[0], each) for each in shown] if isinstance(shown, list) else shown
        return functools.reduce(lambda value, part: in_first_shape(part, value), parts, shown)
    if not isinstance(shown, dict):
        return shown
    if kind in _FIELDS:
        shown = {name: value for name, value in shown.items() if name in _FIELDS[kind].split()}
    shown = shown | {name: in_first_shape(part, shown[name]) for name, part in _parts(kind).items() if name in shown}
    return shown | _VALUES[kind](shown) if kind in _VALUES else shown


@functools.cache
def _parts(model: type[BaseModel]) -> dict[str, object]:
    return {name: field.annotation for name, field in model.model_fields.items() if _may_differ(field.annotation)}


def _may_differ(kind: object) -> bool:
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return kind in _FIELDS or kind in _VALUES or bool(_parts(kind))
    return any(map(_may_differ, typing.get_args(kind)))
