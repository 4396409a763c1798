"""Which scenes a model plays side by side, and about how long they will take it."""

import time
from collections.abc import Sequence

from pydantic import BaseModel

from tiltyard.characters.scripts import Scene
from tiltyard.errors import ModelFailed
from tiltyard.prompt.conversation import Conversation
from tiltyard.serving.best_of import ChatModel
from tiltyard.serving.engines.base import PARALLEL_CANDIDATES
from tiltyard.serving.models import Models
from tiltyard.serving.overrides import Overrides
from tiltyard.serving.pools.traffic import Priority
from tiltyard.serving.spec import ServingSpec
from tiltyard.submission.fields import GenerationParams
from tiltyard.system.network import is_loopback

USUAL_SECONDS, FEWEST_SCENES = 15 * 60, 2
_AT_A_REMOTE_ENDPOINT = 4
# Prose has about four characters to a token. Room is planned on fewer, so that it is seldom short.
_CHARACTERS_FOR_TIME, _CHARACTERS_FOR_ROOM = 4.0, 3.3
_USUAL_SHARE_OF_LIMIT = 0.6  # A reply's length.
_BATCHING_POWER = 0.38  # Eight chats at once write 2.2 times as fast as one, on two cores.
_PROBE_CHARACTERS, _PROBE_TOKENS = 600, 24


class Timing(BaseModel, frozen=True):
    """Tokens a second, in one chat."""

    reading: float
    writing: float


async def time_model(models: Models, spec: ServingSpec, scene: Scene) -> Timing:
    """Two short requests: one that only reads its prompt, and one that finds it cached and writes."""
    chat = Conversation(memory=scene.opening.memory[:_PROBE_CHARACTERS]).then("user", "Describe where we are.")

    async def ask(tokens: int, *, cold: bool) -> tuple[float, int, int]:
        async def timed(model: ChatModel) -> tuple[float, int, int]:
            started = time.perf_counter()
            try:
                usage = (await model.reply(chat, seed=0, cold=cold)).usage
            except ModelFailed:  # Its first tokens were blank, which still took their time.
                return time.perf_counter() - started, _PROBE_CHARACTERS // 4, tokens
            return time.perf_counter() - started, usage.prompt_tokens, usage.completion_tokens

        overrides = Overrides(GenerationParams(max_output_tokens=min(tokens, spec.params.max_output_tokens), best_of=1))
        return await models.use(spec, Priority.GATE, timed, overrides=overrides)

    reading, read, _ = await ask(1, cold=True)
    writing, _, written = await ask(_PROBE_TOKENS, cold=False)
    return Timing(reading=read / reading, writing=max(1, written) / writing)


def tokens_needed(scene: Scene, params: GenerationParams) -> int:
    """The most that it can hold in the engine."""
    replies = (len(scene.turns) - 1) * params.max_output_tokens
    prompt = min(params.max_input_tokens, _characters(scene) / _CHARACTERS_FOR_ROOM + replies)
    return int(prompt) + min(params.best_of, PARALLEL_CANDIDATES) * params.max_output_tokens


def most_at_once(spec: ServingSpec) -> int:
    if spec.has_weights:
        return max(1, PARALLEL_CANDIDATES // spec.params.best_of)
    # A server on this machine may keep only one chat, and would read each afresh at every turn.
    endpoint = spec.submission.endpoint
    return _AT_A_REMOTE_ENDPOINT if endpoint and not is_loopback(endpoint.url) else 1


async def with_room(models: Models, spec: ServingSpec, scenes: Sequence[Scene]) -> ServingSpec:
    if not spec.has_weights or most_at_once(spec) == 1:
        return spec
    largest = max(sum(tokens_needed(each, spec.params) for each in group) for group in groups(spec, scenes))
    return await models.for_chats(spec, largest)


def groups(spec: ServingSpec, scenes: Sequence[Scene]) -> list[list[Scene]]:
    """Each group fits the engine to its last turn, so no scene loses its cached prefix to another."""
    found: list[list[Scene]] = []
    held = 0
    for scene in sorted(scenes, key=lambda each: tokens_needed(each, spec.params)):
        needed = tokens_needed(scene, spec.params)
        if not found or len(found[-1]) == most_at_once(spec) or held + needed > (spec.chats_tokens or held + needed):
            found.append([])
            held = 0
        found[-1].append(scene)
        held += needed
    return found


def seconds_for(spec: ServingSpec, timing: Timing, scenes: Sequence[Scene]) -> float:
    params, seconds = spec.params, 0.0
    for group in groups(spec, scenes):
        gain = (len(group) * min(params.best_of, PARALLEL_CANDIDATES)) ** _BATCHING_POWER
        for scene in group:
            written = len(scene.turns) * _USUAL_SHARE_OF_LIMIT * params.max_output_tokens
            given = _characters(scene) / _CHARACTERS_FOR_TIME
            # Past a full window the cut moves by a quarter at a time, and the other three are read again.
            again = 3 * min(written, max(0.0, given + written - params.max_input_tokens))
            seconds += (min(given, params.max_input_tokens) + again) / timing.reading
            seconds += written * params.best_of / timing.writing / gain
    return seconds


def _characters(scene: Scene) -> int:
    said = (*scene.opening.texts(), scene.opening.prompt, *(each.message for each in scene.earlier))
    # The template adds some to each message.
    return sum(len(text) + 30 for text in (*said, *(turn.text for turn in scene.turns)))
