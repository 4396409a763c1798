"""Hands out a submission's speaker, with its model loaded and its turn on the machine."""

import asyncio
import contextlib
import functools
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from tiltyard.errors import Conflict, TiltyardError
from tiltyard.prompt.builder import PromptBuilder
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.endings import Endings
from tiltyard.records import submissions
from tiltyard.records.tables import SubmissionRow
from tiltyard.scoring.defaults import DefaultScorers
from tiltyard.serving.engines.protocol import Engine
from tiltyard.serving.fleet.deployer import Service, context_tokens, memory_bytes, saved_chats_bytes
from tiltyard.serving.fleet.fleet import Fleet
from tiltyard.serving.fleet.traffic import Priority
from tiltyard.serving.speaker import Speaker
from tiltyard.settings import Settings
from tiltyard.submission.fields import Submission
from tiltyard.weights.folder import Folder
from tiltyard.weights.language import read_language
from tiltyard.weights.store import ArtifactStore

Result = TypeVar("Result")

_TYPING_BEGINS = 0.5  # Seconds. A program that sends its next turn at once is not made to wait for a guess.


class Speakers:
    def __init__(self, settings: Settings, store: ArtifactStore, fleet: Fleet, scorers: DefaultScorers) -> None:
        self._settings, self._store, self._fleet, self._scorers = settings, store, fleet, scorers
        self._reading_ahead: asyncio.Task[None] | None = None
        # A real tokenizer takes up to 200 MB, so few are kept.
        self._language = functools.lru_cache(maxsize=3)(lambda key: read_language(Folder(store.folder(key))))

    async def use(
        self,
        row: SubmissionRow,
        priority: Priority,
        work: Callable[[Speaker], Coroutine[Any, Any, Result]],
        *,
        artifact_key: str | None = None,
    ) -> Result:
        """`artifact_key` swaps in another artifact of the same model."""
        service, submission = self.service(row, artifact_key), submissions.fields_of(row)
        builder, endings = await asyncio.to_thread(self._prompting, service.artifact_key, submission)
        reward_model = await asyncio.to_thread(self._scorers.reward)

        async def speak(engine: Engine) -> Result:
            return await work(
                Speaker(engine, builder, endings, submission.generation_params, reward_model, self._settings)
            )

        return await self._fleet.use(service, priority, speak)

    def read_ahead(self, row: SubmissionRow, asked: Conversation, answer: str) -> None:
        """Uses the time in which a person types, if nobody else wants the machine and the model is still loaded."""

        async def when_idle() -> None:
            await asyncio.sleep(_TYPING_BEGINS)
            with contextlib.suppress(TiltyardError):
                if not self._fleet.traffic.busy and self._fleet.holds(self.service(row)):
                    await self.use(row, Priority.PERSON, lambda speaker: speaker.read_ahead(asked, answer))

        self.stop_reading_ahead()
        # Without steps, the next turn's cut can't be foreseen.
        if self._settings.truncate_in_steps:
            self._reading_ahead = asyncio.create_task(when_idle())

    def stop_reading_ahead(self) -> None:
        if self._reading_ahead:
            self._reading_ahead.cancel()

    def service(self, row: SubmissionRow, artifact_key: str | None = None) -> Service:
        key = str(artifact_key or row.artifact_key)
        manifest = self._store.manifest(key)
        if manifest is None:
            fix = "Deactivate and redeploy it to convert it again."
            raise Conflict("artifact_missing", f"the converted model of {row.id} is gone from the store.", fix)
        context = context_tokens(submissions.fields_of(row).generation_params)
        memory = memory_bytes(manifest.size_bytes, manifest.cache_bytes_per_token, context)
        return Service(
            key,
            self._store.folder(key),
            context,
            memory,
            saved_chats_bytes(manifest.cache_bytes_per_token),
            manifest.eight_bit_keys,
        )

    def _prompting(self, artifact_key: str, submission: Submission) -> tuple[PromptBuilder, Endings]:
        language, params = self._language(artifact_key), submission.generation_params
        builder = language.prompt_builder(submission, params.max_input_tokens)
        return builder, Endings(language.tokenizer, params.stopping_words)
