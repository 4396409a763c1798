"""Which scenes a model plays side by side, and about how long they will take it."""

import asyncio
import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel

from tiltyard.characters.scripts import Scene
from tiltyard.errors import ModelFailed
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.rendering import EstimatingTokenizer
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
_TEMPLATE_TOKENS, _SLACK = 12, 256  # Around each message, and for a template's own system prompt.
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

        limit = min(tokens, spec.params.max_output_tokens)
        overrides = Overrides(GenerationParams(max_output_tokens=limit, best_of=1, thinking=False))
        return await models.use(spec, Priority.GATE, timed, overrides=overrides)

    reading, read, _ = await ask(1, cold=True)
    writing, _, written = await ask(_PROBE_TOKENS, cold=False)
    return Timing(reading=read / reading, writing=max(1, written) / writing)


@dataclass(frozen=True)
class Schedule:
    """`sizes` are the tokens of each scene before the model adds any."""

    spec: ServingSpec
    sizes: dict[str, int]

    @classmethod
    async def of(cls, models: Models, spec: ServingSpec, scenes: Sequence[Scene]) -> Self:
        tokenizer = (await models.language(spec)).tokenizer if spec.has_weights else EstimatingTokenizer()

        def size(scene: Scene) -> int:
            said = (*scene.opening.texts(), scene.opening.prompt, *(each.message for each in scene.earlier))
            texts = (*said, *(turn.text for turn in scene.turns))
            # Lore and notes take shares of the window, so a smaller slot would change what the model reads.
            whole_window = spec.params.max_input_tokens if scene.opening.additions() else 0
            return whole_window + sum(len(tokenizer.text_ids(text)) + _TEMPLATE_TOKENS for text in texts)

        return cls(spec, await asyncio.to_thread(lambda: {scene.scene_id: size(scene) for scene in scenes}))

    async def groups(self, models: Models, scenes: Sequence[Scene]) -> list[tuple[ServingSpec, list[Scene]]]:
        """Each is played side by side, on an engine in which every scene keeps its prefix to its last turn."""
        found = []
        # Those that start full need larger slots, and so fewer fit.
        for starts_full in (False, True):
            alike = [scene for scene in scenes if bool(scene.earlier) == starts_full]
            spec, at_once = self.spec, 1
            # A best-of-N fills the engine's slots by itself.
            if alike and spec.has_weights and spec.params.best_of == 1:
                wanted = math.ceil(len(alike) / math.ceil(len(alike) / PARALLEL_CANDIDATES))
                spec = await models.with_slots(spec, wanted, max(map(self._tokens_needed, alike)))
                at_once = spec.slots.chats if spec.slots else 1
            # A server on this machine may keep only one chat, and would read each afresh at every turn.
            elif (endpoint := spec.submission.endpoint) and not is_loopback(endpoint.url):
                at_once = _AT_A_REMOTE_ENDPOINT
            found += [(spec, alike[start : start + at_once]) for start in range(0, len(alike), at_once)]
        return found

    async def seconds(self, models: Models, timing: Timing, scenes: Sequence[Scene]) -> float:
        params, seconds = self.spec.params, 0.0
        for _, group in await self.groups(models, scenes):
            gain = (len(group) * min(params.best_of, PARALLEL_CANDIDATES)) ** _BATCHING_POWER
            for scene in group:
                given = self.sizes[scene.scene_id]
                written = len(scene.turns) * _USUAL_SHARE_OF_LIMIT * params.max_output_tokens
                # Past a full window the cut moves by a quarter at a time, and the other three are read again.
                again = 3 * min(written, max(0.0, given + written - params.max_input_tokens))
                seconds += (min(given, params.max_input_tokens) + again) / timing.reading
                generated = written * params.generated_tokens / params.max_output_tokens
                seconds += generated * params.best_of / timing.writing / gain
        return seconds

    def _tokens_needed(self, scene: Scene) -> int:
        """The most that it can hold in the engine."""
        params = self.spec.params
        # Half as much again, since a model's text may take more tokens when it is read back than it was written in.
        replies = (len(scene.turns) - 1) * (3 * params.max_output_tokens // 2 + _TEMPLATE_TOKENS)
        return min(params.max_input_tokens, self.sizes[scene.scene_id] + replies + _SLACK) + params.generated_tokens
