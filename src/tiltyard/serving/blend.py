"""Several submissions as one. Each member keeps its own formatter and samplers."""

import random
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any

from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.endings import Finished
from tiltyard.prompt.reply import Reply, Usage
from tiltyard.serving.best_of import Candidates, ChatModel, OnText, Scorer, pick, stream_seed
from tiltyard.serving.engines.base import Platform
from tiltyard.submission.fields import Submission

# Loads a member for the length of one reply.
Lender = Callable[[Callable[[ChatModel], Coroutine[Any, Any, Reply]]], Awaitable[Reply]]


class Blend:
    def __init__(self, blend: Submission, members: Sequence[Lender], reward_model: Scorer, platform: Platform) -> None:
        self._blend, self._members = blend, members
        self.params, self.reward_model, self.platform = blend.generation_params, reward_model, platform

    async def reply(
        self, conversation: Conversation, *, seed: int | None = None, cold: bool = False, on_text: OnText | None = None
    ) -> Reply:
        async def ask(number: int, listener: OnText | None = None) -> Reply:
            own_seed = None if seed is None else stream_seed(seed, number)
            return await self._members[number](
                lambda model: model.reply(conversation, seed=own_seed, cold=cold, on_text=listener)
            )

        numbers = range(len(self._members))
        if self._blend.submission_type == "blend":
            # The turn is in the draw, or a chat with a fixed seed would only ever meet one member.
            draw = random.Random(None if seed is None else stream_seed(seed, len(conversation.chat_history), 0))
            return await ask(draw.choices(numbers, self._blend.weights)[0], on_text)
        # One after another, so that a machine with room for one model can do it.
        offers = [await ask(number) for number in numbers]
        picked = await pick(_pooled(offers), conversation, self.reward_model)
        winner = next(each for each in offers if any(one.text == picked.model_output for one in each.candidates))
        return picked.model_copy(update={"model_input": winner.model_input, "truncation": winner.truncation})


def _pooled(offers: Sequence[Reply]) -> Candidates:
    candidates = [each for offer in offers for each in offer.candidates]
    usage = Usage(
        prompt_tokens=sum(offer.usage.prompt_tokens for offer in offers),
        cached_tokens=sum(offer.usage.cached_tokens for offer in offers),
        completion_tokens=sum(each.tokens for each in candidates),
        estimated=any(offer.usage.estimated for offer in offers),
    )
    texts = [Finished(each.text, each.finish_reason) for each in candidates]
    seconds = sum(offer.engine_seconds for offer in offers)
    return Candidates("", texts, [each.tokens for each in candidates], usage, offers[0].truncation, seconds)
