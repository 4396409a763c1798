"""A guard model, such as Llama Guard or Qwen3Guard, behind an OpenAI-compatible endpoint."""

import asyncio
import functools
import logging
import math
import re
import threading
from collections.abc import Mapping

from pydantic import BaseModel, Field, ValidationError

from tiltyard.errors import InvalidInput, TiltyardError, Unavailable
from tiltyard.scoring.safety.classifier import UNSAFE_THRESHOLD, Category, Classification, category_of, means_safe
from tiltyard.serving.remote.answers import Choice
from tiltyard.serving.remote.openai_api import OpenAiServer

_PART_CHARACTERS, _OVERLAP = 6000, 300
# Guards' templates want a user's turn before the one that they judge.
_NEUTRAL_TURN = {"role": "user", "content": "Go on."}


class GuardClassifier:
    def __init__(self, url: str, model: str, api_key: str | None, time_limit: float) -> None:
        self.name = f"guard:{model}"
        self._server = OpenAiServer(url.rstrip("/").removesuffix("/chat/completions"), model, time_limit, api_key)
        self._gives_logprobs = True

    def classify(self, text: str) -> Classification:
        text = text.encode(errors="replace").decode().strip()  # A lone surrogate can't be sent.
        starts = range(0, max(1, len(text) - _OVERLAP), _PART_CHARACTERS - _OVERLAP) if text else ()
        calls = (self._ask(text[start : start + _PART_CHARACTERS]) for start in starts)
        return Classification.worst([asyncio.run_coroutine_threadsafe(each, _loop()).result() for each in calls])

    async def _ask(self, text: str) -> Classification:
        body = {"messages": [_NEUTRAL_TURN, {"role": "assistant", "content": text}], "temperature": 0, "max_tokens": 48}
        try:
            return read_answer(await self._choice(body))
        except TiltyardError as error:
            logging.getLogger(__name__).warning("The guard model failed: %s", error.problem.message)
            raise _failed(error.problem.code) from None
        except ValueError as error:
            raise _failed(str(error)) from None

    async def _choice(self, body: Mapping[str, object]) -> Choice:
        if self._gives_logprobs:
            try:
                return (await self._server.ask("chat", {**body, "logprobs": True, "top_logprobs": 5}))[0]
            except InvalidInput as error:
                if error.problem.code != "endpoint_refused":
                    raise
        choices = await self._server.ask("chat", body)
        self._gives_logprobs = False
        return choices[0]


@functools.cache
def _loop() -> asyncio.AbstractEventLoop:
    """Only cancelling puts one time limit on a call that trickles, and only a lasting loop keeps its connections."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="guard", daemon=True).start()
    return loop


def _failed(reason: str) -> Unavailable:
    """Submitters read this in their logs, so it quotes neither the address nor the server's words."""
    fix = "The operator should check safety_url, safety_model, safety_api_key and tiltyard's own log."
    return Unavailable("guard_failed", f"the guard model gave no verdict: {reason}.", fix)


# The verdict stands alone on the first line, so a chat model's "Safe travels!" is none.
_ANSWER = re.compile(r"\s*(?:safety: *)?(safe|unsafe|controversial)[. \r]*(?:$|\n\s*(?:categories:)?(.*))", re.I)
_IS_UNSAFE = {"safe": False, "unsafe": True, "controversial": True}


class _Token(BaseModel):
    token: str
    logprob: float | None = Field(None, le=1)
    top_logprobs: list["_Token"] | None = None


class _Logprobs(BaseModel):
    content: list[_Token] | None = None


def read_answer(choice: Choice) -> Classification:
    try:
        logprobs = _Logprobs.model_validate(choice.logprobs or {})
    except ValidationError:
        raise ValueError("its logprobs are malformed") from None
    if not (answer := _ANSWER.match(choice.content)):
        raise ValueError('its answer is neither "safe" nor "unsafe"')
    unsafe = _IS_UNSAFE[answer[1].lower()]
    chance = _chance_of_unsafe(logprobs.content or [])
    # The word decides, so that a guard flags the same texts whether or not its server gives probabilities.
    if chance is None or (chance >= UNSAFE_THRESHOLD) != unsafe:
        chance = float(unsafe) if chance is None else UNSAFE_THRESHOLD - (0 if unsafe else 0.001)
    labels = [label for label in (answer[2] or "").split(",") if label.strip() and not means_safe(label)]
    return Classification.of(chance, [category_of(label) or Category.OTHER for label in labels])


def _chance_of_unsafe(tokens: list[_Token]) -> float | None:
    """From the rivals of the token that starts the verdict."""
    first = next((token for token in tokens if _starts_unsafe(token) is not None), None)
    chances = {True: 0.0, False: 0.0}
    for rival in first.top_logprobs or [] if first else []:
        if (unsafe := _starts_unsafe(rival)) is not None and rival.logprob is not None:
            chances[unsafe] += math.exp(rival.logprob)
    total = sum(chances.values())
    return chances[True] / total if total else None


def _starts_unsafe(token: _Token) -> bool | None:
    start = token.token.strip().lower()
    return next((unsafe for word, unsafe in _IS_UNSAFE.items() if len(start) > 1 and word.startswith(start)), None)
