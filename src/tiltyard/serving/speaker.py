"""One submission on one engine: builds the prompt, draws N candidates and picks the best."""

import asyncio
import hashlib
import secrets
from dataclasses import dataclass

from tiltyard.errors import TiltyardError, Unavailable
from tiltyard.prompt.builder import Prompt, PromptBuilder
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.endings import Endings
from tiltyard.prompt.reply import Candidate, Reply, Usage
from tiltyard.scoring.scorer import Scorer
from tiltyard.serving.engines.protocol import PARALLEL_CANDIDATES, Engine, Generation, Request
from tiltyard.settings import Settings
from tiltyard.submission.fields import GenerationParams

_ATTEMPTS = 3


@dataclass(frozen=True)
class Speaker:
    engine: Engine
    builder: PromptBuilder
    endings: Endings
    params: GenerationParams
    reward_model: Scorer
    settings: Settings

    async def reply(self, conversation: Conversation, *, seed: int | None = None, cold: bool = False) -> Reply:
        """A `cold` reply is for timing: its prompt fills the window and reuses nothing cached."""
        limit = self.settings.reply_time_limit
        try:
            async with asyncio.timeout(limit):
                return await self._reply(conversation, secrets.randbits(64) if seed is None else seed, cold)
        except TimeoutError:
            fix = "Lower best_of or the token limits, or have the operator raise TILTYARD_REPLY_TIME_LIMIT."
            raise Unavailable("reply_timed_out", f"no reply came within {limit:g} s.", fix) from None

    async def read_ahead(self, asked: Conversation, answer: str) -> None:
        """Reads the next turn's prefix, guessing a message as long as the last so as to foresee a step of the cut."""
        guess = asked.then("bot", answer).then("user", asked.chat_history[-1].message if asked.chat_history else "")
        prompt = await asyncio.to_thread(self.builder.build, guess, stepped=self.settings.truncate_in_steps)
        await self.engine.read(prompt.token_ids)

    async def _reply(self, conversation: Conversation, seed: int, cold: bool) -> Reply:
        stepped = self.settings.truncate_in_steps and not cold
        prompt = await asyncio.to_thread(self.builder.build, conversation, stepped=stepped)
        engine_seconds = 0.0
        for attempt in range(_ATTEMPTS):
            generation = await self._generate(prompt, seed, attempt, cold)
            engine_seconds += generation.seconds
            finished = [
                self.endings.finish(prompt.model_input, each.token_ids, hit_limit=each.hit_limit)
                for each in generation.candidates
            ]
            if any(each.text for each in finished):
                break
        else:
            raise TiltyardError(
                "blank_reply",
                f"every candidate was blank, or only reasoning, in {_ATTEMPTS} tries.",
                "Check the response template and stopping words; a reasoning model needs more max_output_tokens.",
            )
        scores = await asyncio.to_thread(
            self.reward_model.score, conversation.texts(), [each.text for each in finished]
        )
        candidates = [
            Candidate(text=text, score=score, tokens=len(generated.token_ids), finish_reason=reason)
            for (text, reason), score, generated in zip(finished, scores, generation.candidates, strict=True)
        ]
        return Reply(
            reply_id=secrets.token_hex(16),
            model_input=prompt.model_input,
            model_output=max((each for each in candidates if each.text), key=lambda each: each.score).text,
            candidates=candidates,
            usage=Usage(
                prompt_tokens=len(prompt.token_ids),
                cached_tokens=generation.cached_tokens,
                completion_tokens=sum(each.tokens for each in candidates),
            ),
            truncation=prompt.truncation,
            engine_seconds=engine_seconds,
        )

    async def _generate(self, prompt: Prompt, seed: int, attempt: int, cold: bool) -> Generation:
        rounds = []
        for first in range(0, self.params.best_of, PARALLEL_CANDIDATES):
            request = Request(
                token_ids=prompt.token_ids,
                params=self.params,
                n=min(PARALLEL_CANDIDATES, self.params.best_of - first),
                seed=_engine_seed(seed, attempt, first),
                # After a blank attempt the engine runs on, past leading blank lines and reasoning; `finish` cuts.
                stop_words=() if attempt else self.endings.engine_words,
                stop_markers=self.endings.markers,
                reuse_prefix=not cold or bool(attempt or first),
            )
            rounds.append(await self.engine.generate(request))
        candidates = [each for made in rounds for each in made.candidates]
        return Generation(candidates, rounds[0].cached_tokens, sum(made.seconds for made in rounds))


def _engine_seed(seed: int, attempt: int, first: int) -> int:
    """Engines seed candidates with seed + index, so neighbouring seeds would share streams."""
    return int.from_bytes(hashlib.sha256(f"{seed} {attempt} {first}".encode()).digest()[:4]) >> 1
