"""One submission on one engine: builds the prompt and draws the candidates."""

import asyncio
import functools
from collections.abc import Callable
from dataclasses import dataclass

from tiltyard.prompt.banned import BannedPhrases
from tiltyard.prompt.builder import Prompt, PromptBuilder, VerbatimBuilder
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.endings import Endings
from tiltyard.prompt.reply import Reply, Usage
from tiltyard.serving.best_of import Candidates, OnText, Scorer, best_of, stream_seed
from tiltyard.serving.candidate import CandidateWriter
from tiltyard.serving.engines.base import PARALLEL_CANDIDATES, Engine, Generation, Platform, Request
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
        banned, best_of = BannedPhrases(self.params.banned_strings), self.params.best_of
        writers = [
            CandidateWriter(prompt.model_input, self.params, self.endings, banned, runs_on=bool(attempt))
            for _ in range(best_of)
        ]
        requests: list[Generation] = []
        for first in range(0, best_of, self.at_once):
            turn = 0
            while waiting := [each for each in writers[first : first + self.at_once] if not each.is_done]:
                step = waiting[0].next_step()
                alike = [each for each in waiting if each.next_step() == step]
                request = Request(
                    token_ids=[*prompt.token_ids, *step.written],
                    params=self.params.model_copy(update={"max_output_tokens": step.tokens, "thinking": False}),
                    n=len(alike),
                    seed=stream_seed(seed, attempt, first, *([turn] if turn else [])),
                    stop_words=step.stop_words,
                    stop_markers=self.endings.markers,
                    stop_ids=self.endings.ids,
                    reuse_prefix=not cold or bool(attempt or requests),
                    on_tokens=_reader(alike[0], on_text) if on_text and step.may_stream else None,
                    written=len(step.written),
                    banned_ids=step.banned_ids,
                    tag_markers=self.endings.tag_markers,
                )
                requests.append(await self.engine.generate(request))
                for writer, made in zip(alike, requests[-1].candidates, strict=True):
                    writer.take(step, made)
                if on_text and not alike[0].is_done:
                    on_text(alike[0].settled())
                turn += 1
        tokens = [each.tokens for each in writers]
        return Candidates(
            prompt.model_input,
            [each.finished() for each in writers],
            tokens,
            Usage(
                prompt_tokens=len(prompt.token_ids),
                cached_tokens=min(requests[0].cached_tokens, len(prompt.token_ids)) if requests else 0,
                completion_tokens=sum(tokens),
            ),
            prompt.truncation,
            sum(made.seconds for made in requests),
        )


def _reader(writer: CandidateWriter, on_text: OnText) -> Callable[[list[int]], None]:
    token_ids: list[int] = []

    def read(fresh: list[int]) -> None:
        token_ids.extend(fresh)
        on_text(writer.settled(token_ids))

    return read
