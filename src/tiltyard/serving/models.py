"""Hands out a submission's voice, with its model loaded and its turn on the machine."""

import asyncio
import contextlib
import functools
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from tiltyard.errors import TiltyardError
from tiltyard.prompt.builder import PromptBuilder, VerbatimBuilder
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.endings import Endings
from tiltyard.records import submissions
from tiltyard.records.cipher import TokenCipher
from tiltyard.records.database import Database
from tiltyard.records.tables import SubmissionRow
from tiltyard.scoring.reward.catalogue import RewardModels
from tiltyard.serving.best_of import ChatModel
from tiltyard.serving.blend import Blend
from tiltyard.serving.engine_model import EngineModel
from tiltyard.serving.engines.base import PARALLEL_CANDIDATES, Platform
from tiltyard.serving.overrides import NO_OVERRIDES, Overrides
from tiltyard.serving.pools.base import Service, context_tokens
from tiltyard.serving.pools.fleet import Fleet
from tiltyard.serving.pools.traffic import Priority
from tiltyard.serving.remote.backends import find_function
from tiltyard.serving.remote.remotes import Remotes
from tiltyard.settings import Settings
from tiltyard.submission.fields import GenerationParams, Submission
from tiltyard.weights.language import read_language
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.store.artifacts import ArtifactStore

Result = TypeVar("Result")
Lent = TypeVar("Lent")
Work = Callable[[Lent], Coroutine[Any, Any, Result]]

_TYPING_BEGINS = 0.5  # Seconds. A program that sends its next turn at once is not made to wait for a guess.


class Models:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        store: ArtifactStore,
        fleet: Fleet,
        rewards: RewardModels,
        tokens: TokenCipher,
        platform: Platform,
    ) -> None:
        self._settings, self._database, self._store, self._fleet = settings, database, store, fleet
        self.rewards, self._remotes, self._platform = rewards, Remotes(settings, tokens), platform
        self._reading_ahead: asyncio.Task[None] | None = None
        # A real tokenizer takes up to 200 MB, so few are kept.
        self.language = functools.lru_cache(maxsize=3)(lambda key: read_language(Folder(store.folder(key))))

    def resolve(self, submission: Submission) -> Submission:
        """Checks what only the server knows, and pins the reward model's version."""
        if submission.function:
            find_function(submission.function)
        return submission.model_copy(update={"reward_model": self.rewards.pin(submission.reward_model)})

    async def use(
        self,
        row: SubmissionRow,
        priority: Priority,
        work: Work[ChatModel, Result],
        *,
        overrides: Overrides = NO_OVERRIDES,
    ) -> Result:
        """A blend hands the `overrides` to its members."""
        return await self._fleet.traffic.run(priority, lambda: self._with_voice(row, overrides, work))

    async def use_engine(
        self,
        row: SubmissionRow,
        priority: Priority,
        work: Work[EngineModel, Result],
        *,
        artifact_key: str | None = None,
    ) -> Result:
        """For a submission with weights. `artifact_key` swaps in another artifact of the same model."""
        return await self._fleet.traffic.run(
            priority, lambda: self._with_speaker(row, NO_OVERRIDES, work, artifact_key)
        )

    async def _with_voice(self, row: SubmissionRow, overrides: Overrides, work: Work[ChatModel, Result]) -> Result:
        if submissions.has_weights(row):
            return await self._with_speaker(row, overrides, work, None)
        submission = submissions.fields_of(row)
        reward_model = await asyncio.to_thread(self.rewards.load, submission.reward_model)
        if not submission.submissions:
            return await work(await asyncio.to_thread(self._remotes.voice, row, reward_model, overrides))
        _, *members = await self._database.read(submissions.with_members, row.id)
        lenders = [functools.partial(self._with_voice, member, overrides) for member in members]
        return await work(Blend(submission, lenders, reward_model, self._platform))

    async def _with_speaker(
        self, row: SubmissionRow, overrides: Overrides, work: Work[EngineModel, Result], artifact_key: str | None
    ) -> Result:
        service, submission = await self.service(row, artifact_key), submissions.fields_of(row)
        params, builder, endings = await asyncio.to_thread(self._prompting, service, submission, overrides)
        reward_model = await asyncio.to_thread(self.rewards.load, submission.reward_model)
        # Longer replies than the service was sized for are drawn fewer at a time.
        fitting = (service.context_tokens - params.max_input_tokens) // params.max_output_tokens
        at_once = max(1, min(PARALLEL_CANDIDATES, fitting))
        async with self._fleet.lease(service) as engine:
            return await work(EngineModel(engine, builder, endings, params, reward_model, self._settings, at_once))

    def read_ahead(self, row: SubmissionRow, asked: Conversation, answer: str) -> None:
        """Uses the time in which a person types, if nobody else wants the machine and the model is still loaded."""

        async def when_idle() -> None:
            await asyncio.sleep(_TYPING_BEGINS)
            with contextlib.suppress(TiltyardError):
                if not self._fleet.traffic.busy and self._fleet.holds(await self.service(row)):
                    await self.use_engine(row, Priority.PERSON, lambda speaker: speaker.read_ahead(asked, answer))

        self.stop_reading_ahead()
        # Without steps, the next turn's cut can't be foreseen.
        if self._settings.truncate_in_steps and submissions.has_weights(row):
            self._reading_ahead = asyncio.create_task(when_idle())

    def stop_reading_ahead(self) -> None:
        if self._reading_ahead:
            self._reading_ahead.cancel()

    async def service(self, row: SubmissionRow, artifact_key: str | None = None) -> Service:
        key = str(artifact_key or row.artifact_key)
        manifest = await self._store.fetch(key)
        context = context_tokens(submissions.fields_of(row).generation_params)
        return Service(key, self._store.folder(key), manifest, context)

    def _prompting(
        self, service: Service, submission: Submission, overrides: Overrides
    ) -> tuple[GenerationParams, PromptBuilder | VerbatimBuilder, Endings]:
        language = self.language(service.artifact_key)
        params = overrides.fitted(submission.generation_params, min(language.window, service.context_tokens - 1))
        endings = Endings(language.tokenizer, params.stopping_words, continues=overrides.verbatim)
        if overrides.verbatim:
            return params, VerbatimBuilder(language.tokenizer, params.max_input_tokens), endings
        return params, language.prompt_builder(submission, params.max_input_tokens), endings
