"""Lends a submission's chat model, loaded and with its turn on the machine."""

import asyncio
import contextlib
import functools
import math
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from tiltyard.errors import TiltyardError
from tiltyard.prompt.builder import PromptBuilder, VerbatimBuilder
from tiltyard.prompt.chat_template import ChatTemplateRenderer
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.endings import Endings
from tiltyard.prompt.formatter import Formatter
from tiltyard.serving.best_of import ChatModel, Scorer
from tiltyard.serving.blend import Blend
from tiltyard.serving.engine_model import EngineModel
from tiltyard.serving.engines import vllm
from tiltyard.serving.engines.base import Platform
from tiltyard.serving.overrides import NO_OVERRIDES, Overrides
from tiltyard.serving.pools.base import ModelPool, Service, context_tokens
from tiltyard.serving.pools.memory import Cache
from tiltyard.serving.pools.traffic import Priority, Traffic
from tiltyard.serving.remote.backends import find_function
from tiltyard.serving.remote.remotes import Remotes
from tiltyard.serving.resting import Resting
from tiltyard.serving.spec import ServingSpec, Slots
from tiltyard.settings import Settings
from tiltyard.submission.fields import GenerationParams, Submission
from tiltyard.weights.language import Language, read_language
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
        store: ArtifactStore,
        pool: ModelPool,
        traffic: Traffic,
        remotes: Remotes,
        load_reward_model: Callable[[str], Scorer],
        platform: Platform,
    ) -> None:
        self._settings, self._store, self._pool, self._traffic = settings, store, pool, traffic
        self._remotes, self._load_reward_model, self.platform = remotes, load_reward_model, platform
        self.resting = Resting()
        self._reading_ahead: asyncio.Task[None] | None = None
        # A real tokenizer takes up to 200 MB, so few are kept.
        self._language = functools.lru_cache(maxsize=3)(lambda key: read_language(Folder(store.folder(key))))

    def require_servable(self, submission: Submission) -> None:
        """Checks what only the server knows."""
        if submission.function:
            find_function(submission.function)
        if submission.model_repo and self._settings.engine == "vllm":
            vllm.sampler_values(submission.generation_params)

    async def use(
        self,
        spec: ServingSpec,
        priority: Priority,
        work: Work[ChatModel, Result],
        *,
        overrides: Overrides = NO_OVERRIDES,
    ) -> Result:
        """A blend hands the `overrides` to its members."""
        return await self._traffic.run(priority, lambda: self._with_model(spec, overrides, work))

    async def use_engine(self, spec: ServingSpec, priority: Priority, work: Work[EngineModel, Result]) -> Result:
        """For a submission with weights."""
        return await self._traffic.run(priority, lambda: self._with_engine(spec, NO_OVERRIDES, work))

    async def load(self, spec: ServingSpec) -> str:
        """Starts its service, or joins the one that is running. Says which, for the log."""

        async def platform_of(model: EngineModel) -> Platform:
            return model.platform

        service = await self._service(spec)
        await self._pool.wait_for(service)
        # A load would disturb another model's gate; joining a running engine doesn't.
        async with contextlib.nullcontext() if self._pool.holds(service) else self._traffic.chore():
            how = self._pool.describe_start(service)
            platform = await self.use_engine(spec, Priority.LOAD, platform_of)
        return f"{how}, on {platform.engine}: {platform.hardware}."

    async def with_slots(self, spec: ServingSpec, chats: int, tokens: int) -> ServingSpec:
        """For up to that many chats of that size at once, without moving a layer off the card or filling the RAM."""
        service, tokens = await self._service(replace(spec, slots=None)), math.ceil((tokens + 1) / 256) * 256
        budget = self._pool.budget
        alone = budget.place(service.manifest, service.cache)
        most_ram = (budget.ram + alone.ram - alone.spare_cache) // 2
        while chats > 1:
            found = budget.place(service.manifest, Cache(chats * tokens, chats, unified=False))
            if found.fits and found.layers_on_cpu <= alone.layers_on_cpu and found.needed - found.gpu <= most_ram:
                break
            chats -= 1
        return replace(spec, slots=Slots(chats, tokens) if chats > 1 else None)

    async def unload(self, specs: Iterable[ServingSpec], *, but: Iterable[ServingSpec] = ()) -> None:
        unwanted, kept = ({each.artifact_key for spec in given for each in spec.answering} for given in (specs, but))
        await self._pool.unload({key for key in unwanted - kept if key})

    async def wait_for(self, spec: ServingSpec) -> None:
        """For as long as a cluster's service takes to start, which is longer than a reply waits."""
        await self._pool.wait_for(await self._service(spec))

    @contextlib.asynccontextmanager
    async def timing(self, spec: ServingSpec, priority: Priority) -> AsyncIterator[None]:
        """Keeps away what would disturb a series of timed requests."""
        async with (
            self._pool.timing(spec.artifact_key),
            self._traffic.chore() if priority == Priority.GATE else contextlib.nullcontext(),
        ):
            yield

    def requested_work(self) -> contextlib.AbstractAsyncContextManager[None]:
        return self._traffic.requested_work()

    async def until_free(self) -> None:
        await self._traffic.until_free()

    async def language(self, spec: ServingSpec) -> Language:
        return await asyncio.to_thread(self._language, (await self._service(spec)).artifact_key)

    async def formatter(self, spec: ServingSpec) -> Formatter | None:
        """Its own, or one that is like its chat template. There is none if another server lays out its prompts."""
        submission = spec.submission
        if spec.members:
            return None
        if isinstance(submission.formatter, Formatter):
            return submission.formatter
        language = await (self.language(spec) if spec.has_weights else asyncio.to_thread(self._remotes.language, spec))
        takes_text = spec.has_weights or (submission.endpoint and submission.endpoint.api == "completions")
        if not (language and language.chat_template and takes_text):
            return None
        renderer = functools.partial(
            ChatTemplateRenderer, language.chat_template, language.tokenizer, thinking=spec.params.thinking
        )
        return await asyncio.to_thread(lambda: renderer().as_formatter())

    async def fit_together(self, specs: Iterable[ServingSpec]) -> bool:
        """Whether they can all be loaded at once."""
        loaded = [await self._service(each) for spec in specs for each in spec.answering if each.has_weights]
        return self._pool.fit_together(loaded)

    def read_ahead(self, spec: ServingSpec, asked: Conversation, answer: str) -> None:
        """Uses the time in which a person types, if nobody else wants the machine and the model is still loaded."""

        async def when_idle() -> None:
            await asyncio.sleep(_TYPING_BEGINS)
            with contextlib.suppress(TiltyardError):
                if not self._traffic.busy and self._pool.holds(await self._service(spec)):
                    await self.use_engine(spec, Priority.PERSON, lambda model: model.read_ahead(asked, answer))

        self.stop_reading_ahead()
        # Without steps, the next turn's cut can't be foreseen.
        if self._settings.truncate_in_steps and spec.has_weights:
            self._reading_ahead = asyncio.create_task(when_idle())

    def stop_reading_ahead(self) -> None:
        if self._reading_ahead:
            self._reading_ahead.cancel()

    async def _with_model(self, spec: ServingSpec, overrides: Overrides, work: Work[ChatModel, Result]) -> Result:
        if spec.has_weights:
            return await self._with_engine(spec, overrides, work)
        reward_model = await asyncio.to_thread(self._load_reward_model, spec.submission.reward_model)
        if not spec.members:
            with self.resting.watching(spec.submission_id, as_submitted=not overrides.alters(spec.submission)):
                return await work(await asyncio.to_thread(self._remotes.model, spec, reward_model, overrides))
        self.resting.note_blend(spec)
        lenders = [functools.partial(self._with_model, member, overrides) for member in spec.members]
        return await work(Blend(spec.submission, lenders, reward_model, self.platform))

    async def _with_engine(self, spec: ServingSpec, overrides: Overrides, work: Work[EngineModel, Result]) -> Result:
        service = await self._service(spec)
        params, builder, endings = await asyncio.to_thread(self._prompting, service, spec.submission, overrides)
        reward_model = await asyncio.to_thread(self._load_reward_model, spec.submission.reward_model)
        # Longer replies than the service was sized for are drawn fewer at a time.
        fitting = (service.context_tokens - params.max_input_tokens) // params.generated_tokens
        at_once = max(1, min(service.cache.slots, fitting))
        chats = service.chats or 1
        async with self._pool.lease(service) as engine:
            model = EngineModel(engine, builder, endings, params, reward_model, self._settings, at_once, chats)
            return await work(model)

    async def _service(self, spec: ServingSpec) -> Service:
        key = str(spec.artifact_key)
        chats, tokens = spec.slots or (None, context_tokens(spec.params))
        manifest = await self._store.fetch(key)
        return Service(key, self._store.folder(key), manifest, (chats or 1) * tokens, chats, spec.params.best_of)

    def _prompting(
        self, service: Service, submission: Submission, overrides: Overrides
    ) -> tuple[GenerationParams, PromptBuilder | VerbatimBuilder, Endings]:
        language = self._language(service.artifact_key)
        params = overrides.fitted(submission.generation_params, min(language.window, service.context_tokens - 1))
        if self._settings.engine == "vllm":
            vllm.sampler_values(params)  # Refuses a request's own samplers before any model is loaded for it.
        if service.chats:
            room = service.context_tokens // service.chats - params.generated_tokens - 1
            params = params.model_copy(update={"max_input_tokens": min(params.max_input_tokens, room)})
        endings = Endings(
            language.tokenizer,
            params.stopping_words,
            continues=overrides.verbatim,
            chat_template=language.chat_template,
        )
        if overrides.verbatim:
            return params, VerbatimBuilder(language.tokenizer, params.max_input_tokens), endings
        asked = submission.model_copy(update={"generation_params": params})
        return params, language.prompt_builder(asked, params.max_input_tokens), endings
