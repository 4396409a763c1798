"""One submission on one engine: builds the prompt and draws the candidates."""

import asyncio
import functools
from collections.abc import Callable
from dataclasses import dataclass

from tiltyard.prompt.builder import Prompt, PromptBuilder, VerbatimBuilder
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.endings import Endings
from tiltyard.prompt.reply import Reply, Usage
from tiltyard.serving.best_of import Candidates, OnText, Scorer, best_of, stream_seed
from tiltyard.serving.engines.base import PARALLEL_CANDIDATES, Engine, Platform, Request
from tiltyard.settings import Settings
from tiltyard.submission.fields import GenerationParams


@dataclass(frozen=True)
class EngineModel:
    engine: Engine
    builder: PromptBuilder | VerbatimBuilder
    endings: Endings
    params: GenerationParams
    reward_model: Scorer
    settings: Settings
    at_once: int = PARALLEL_CANDIDATES
    chats: int = 1  # How many share the engine, each of which makes the others' replies slower.

    @property
    def platform(self) -> Platform:
        return self.engine.platform

    async def reply(
        self, conversation: Conversation, *, seed: int | None = None, cold: bool = False, on_text: OnText | None = None
    ) -> Reply:
        stepped = self.settings.truncate_in_steps and not cold
        prompt = await asyncio.to_thread(self.builder.build, conversation, stepped=stepped)
        draw = functools.partial(self._draw, prompt, cold, on_text if self.params.best_of == 1 else None)
        return await best_of(draw, conversation, self.reward_model, seed, self.chats * self.settings.reply_time_limit)

    async def read_ahead(self, asked: Conversation, answer: str) -> None:
        """Reads the next turn's prefix, guessing a message as long as the last so as to foresee a step of the cut."""
        guess = asked.then("bot", answer).then("user", asked.chat_history[-1].message if asked.chat_history else "")
        prompt = await asyncio.to_thread(self.builder.build, guess, stepped=self.settings.truncate_in_steps)
        await self.engine.read(prompt.token_ids)

    async def _draw(self, prompt: Prompt, cold: bool, on_text: OnText | None, seed: int, attempt: int) -> Candidates:
        rounds = []
        for first in range(0, self.params.best_of, self.at_once):
            request = Request(
                token_ids=prompt.token_ids,
                params=self.params,
                n=min(self.at_once, self.params.best_of - first),
                seed=stream_seed(seed, attempt, first),
                # After a blank attempt the engine runs on, past leading blank lines and reasoning; `finish` cuts.
                stop_words=() if attempt else self.endings.engine_words,
                stop_markers=self.endings.markers,
                stop_ids=self.endings.ids,
                reuse_prefix=not cold or bool(attempt or first),
                on_tokens=self._reader(prompt, on_text) if on_text else None,
            )
            rounds.append(await self.engine.generate(request))
        generated = [each for made in rounds for each in made.candidates]
        tokens = [len(each.token_ids) for each in generated]
        return Candidates(
            prompt.model_input,
            [self.endings.finish(prompt.model_input, each.token_ids, hit_limit=each.hit_limit) for each in generated],
            tokens,
            Usage(
                prompt_tokens=len(prompt.token_ids),
                cached_tokens=rounds[0].cached_tokens,
                completion_tokens=sum(tokens),
            ),
            prompt.truncation,
            sum(made.seconds for made in rounds),
        )

    def _reader(self, prompt: Prompt, on_text: OnText) -> Callable[[list[int]], None]:
        token_ids: list[int] = []

        def read(fresh: list[int]) -> None:
            token_ids.extend(fresh)
            on_text(self.endings.settled(prompt.model_input, token_ids))

        return read
