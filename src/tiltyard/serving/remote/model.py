"""Cuts the conversation, gathers N texts from elsewhere, and picks the best."""

import asyncio
import functools
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tiltyard.prompt.banned import BannedPhrases
from tiltyard.prompt.builder import VerbatimBuilder
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.endings import ANY_MODEL, Finished, finish_text
from tiltyard.prompt.reasoning import unfinished
from tiltyard.prompt.rendering import EstimatingTokenizer, Renderer, defused
from tiltyard.prompt.reply import Reply, Usage
from tiltyard.prompt.tokenizer import Tokenizer, start_of
from tiltyard.prompt.truncation import Truncation, Window
from tiltyard.serving.best_of import Candidates, OnText, Scorer, best_of, stream_seed
from tiltyard.serving.engines.base import Platform
from tiltyard.serving.remote.openai_api import LONGEST_TEXT
from tiltyard.settings import Settings
from tiltyard.submission.fields import GenerationParams

# Twice what prose has. Our count of tokens may exceed the server's own, and would cut honest replies short.
_MOST_CHARACTERS_A_TOKEN = 8
_REDRAWS = 2  # For each candidate, if it holds a banned phrase.

_Hearer = Callable[[str], Awaitable[None]]


class RemoteRequest(NamedTuple):
    conversation: Conversation
    prompt: str
    params: GenerationParams
    n: int
    seed: int
    on_text: _Hearer | None = None  # Hears all that the server has written so far, if it streams.

    @property
    def longest(self) -> int:
        """The characters of each text that are worth reading. A thought may come first, even unasked."""
        return max(LONGEST_TEXT, self.params.generated_tokens * _MOST_CHARACTERS_A_TOKEN)


class RemoteText(NamedTuple):
    text: str
    hit_limit: bool


# Gives at least one text, and perhaps fewer than were asked for.
Backend = Callable[[RemoteRequest], Awaitable[list[RemoteText]]]


class _Fitted(NamedTuple):
    conversation: Conversation
    prompt: str
    tokens: int
    truncation: Truncation


@dataclass(frozen=True)
class RemoteModel:
    write: Backend
    renderer: Renderer
    tokenizer: Tokenizer
    markers: Sequence[str]
    params: GenerationParams
    reward_model: Scorer
    platform: Platform
    settings: Settings
    verbatim: bool = False
    sends_prompt: bool = True

    async def reply(
        self, conversation: Conversation, *, seed: int | None = None, cold: bool = False, on_text: OnText | None = None
    ) -> Reply:
        """Nothing is heard ahead if there are banned phrases, since one of those has the whole reply written again."""
        fitted = await asyncio.to_thread(self._fit, conversation, self.settings.truncate_in_steps and not cold)
        streams = self.params.best_of == 1 and not self.params.banned_strings
        draw = functools.partial(
            self._draw, fitted, functools.partial(self._hear, fitted, on_text) if on_text and streams else None
        )
        return await best_of(draw, conversation, self.reward_model, seed, self.settings.reply_time_limit)

    def _fit(self, conversation: Conversation, stepped: bool) -> _Fitted:
        if self.verbatim:
            prompt = VerbatimBuilder(self.tokenizer, self.params.max_input_tokens).build(conversation)
            return _Fitted(conversation, prompt.model_input, len(prompt.token_ids), prompt.truncation)
        window = Window(self.renderer, self.tokenizer, self.params.max_input_tokens)
        kept, truncation = window.fit(defused(conversation, self.markers), stepped=stepped)
        sealed = self.renderer.render(kept)
        return _Fitted(kept, self.tokenizer.unseal(sealed), len(self.tokenizer.prompt_ids(sealed)), truncation)

    async def _hear(self, fitted: _Fitted, on_text: OnText, so_far: str) -> None:
        def settled() -> str:
            certain = ANY_MODEL.certain_part(so_far[: unfinished(so_far, self.params.stopping_words)])
            text = self._finish(fitted, RemoteText(certain, hit_limit=False)).text
            return text[: unfinished(text, self.params.stopping_words)].rstrip()

        on_text(await asyncio.to_thread(settled))

    async def _draw(self, fitted: _Fitted, on_text: _Hearer | None, seed: int, attempt: int) -> Candidates:
        # After a blank attempt the server runs on, past leading blank lines and reasoning.
        params = self.params.model_copy(update={"stopping_words": ()}) if attempt else self.params
        started, kept = time.perf_counter(), list[tuple[Finished, int]]()
        banned, redraws, spent = BannedPhrases(params.banned_strings), 0, 0
        while missing := params.best_of - len(kept):
            own_seed = stream_seed(seed, attempt, missing, *([redraws] if redraws else []))
            request = RemoteRequest(fitted.conversation, fitted.prompt, params, missing, own_seed, on_text)
            for written in (await self.write(request))[:missing]:
                finished, tokens = await asyncio.to_thread(self._counted, fitted, written)
                spent += tokens
                # The server may not know `banned_strings`, and can't be made to back up.
                if (start := banned.first(finished.text)) is None:
                    kept.append((finished, tokens))
                elif (redraws := redraws + 1) > _REDRAWS * params.best_of:
                    kept.append((Finished(finished.text[:start].rstrip(), "length"), tokens))
        estimated = isinstance(self.tokenizer, EstimatingTokenizer)
        usage = Usage(prompt_tokens=fitted.tokens, cached_tokens=0, completion_tokens=spent, estimated=estimated)
        texts, counts = [text for text, _ in kept], [tokens for _, tokens in kept]
        return Candidates(fitted.prompt, texts, counts, usage, fitted.truncation, time.perf_counter() - started)

    def _counted(self, fitted: _Fitted, written: RemoteText) -> tuple[Finished, int]:
        """Nobody's budget pays for more than was asked for."""
        tokens = min(len(self.tokenizer.text_ids(written.text)), self.params.generated_tokens)
        return self._finish(fitted, written), tokens

    def _finish(self, fitted: _Fitted, written: RemoteText) -> Finished:
        # A chat's prompt is only a stand-in for the server's own, so a thought that it opens says nothing.
        prompt, words = fitted.prompt if self.sends_prompt else "", self.params.stopping_words
        finished = finish_text(prompt, written.text, words, hit_limit=written.hit_limit, continues=self.verbatim)
        most, text = self.params.max_output_tokens, finished.text
        # With thinking, the server had one limit for the thought and the reply together.
        if self.params.thinking and len(ids := self.tokenizer.text_ids(text)) > most:
            text = start_of(text, ids[:most], self.tokenizer)
        text = text[: most * _MOST_CHARACTERS_A_TOKEN]
        return finished if text == finished.text else Finished(text.rstrip(), "length")
