"""The stages that take a model's weights from their repo to a running engine."""

import asyncio
from dataclasses import dataclass

from sqlalchemy.orm import Session

from tiltyard.characters.shipped import cast
from tiltyard.errors import InvalidInput
from tiltyard.records import submissions
from tiltyard.records.database import Database
from tiltyard.records.jobs import RunningJob
from tiltyard.serving.artifacts import Artifacts
from tiltyard.serving.models import Models
from tiltyard.serving.pools.base import ModelPool, context_tokens, memory_of
from tiltyard.serving.spec import read_spec
from tiltyard.settings import Settings
from tiltyard.submission import figures, mistakes
from tiltyard.submission.draft import window_is_open
from tiltyard.weights.convert.plan import Plan
from tiltyard.weights.convert.recipes import engine_of, find_quantizer, vllm_mode_of
from tiltyard.weights.sources.hub import CachedRepo


@dataclass(frozen=True)
class Admission:
    settings: Settings
    database: Database
    artifacts: Artifacts
    pool: ModelPool
    models: Models

    async def validate(self, job: RunningJob) -> None:
        """Checks the repo, the prompt and the machine before any weights move."""
        row = await self.database.read(submissions.get, job.submission_id)
        spec = await self.database.read(read_spec, row.id)
        earlier = await self.artifacts.manifest(spec.artifact_key)
        if earlier and engine_of(earlier.recipe) == self.settings.engine:
            await job.log("It was validated before, and its artifact is still in the store.")
            return
        await job.progress("reading the repo")
        plan, submission = await self.artifacts.plan(spec), spec.submission
        language = plan.language
        window = language.input_window(submission, may_shrink=window_is_open(row.draft))
        await asyncio.to_thread(lambda: language.prompt_builder(submission, window).build(cast()[0]))
        for warning in mistakes.unknown_markers(submission, language.tokenizer.marker_ids):
            await job.log(warning, "warning")

        cells = context_tokens(spec.params.model_copy(update={"max_input_tokens": window}))
        # A redeployed submission keeps what it was rated with, whatever the budget is now.
        quantization = self._quantization(row.quantization or submission.quantization, plan, cells)
        plan = plan.quantized(quantization, find_quantizer(self.settings.llama_server))
        self.pool.check_fits(memory_of(plan.manifest(), cells))
        if not await self.artifacts.manifest(plan.artifact_key):
            await self.artifacts.make_room(plan)

        def pin(session: Session) -> None:
            current = submissions.get(session, row.id)
            current.model_commit, current.artifact_key, current.input_window = plan.commit, plan.artifact_key, window
            current.architecture, current.num_parameters = plan.architecture, plan.parameters
            current.quantization = quantization

        await self.database.write(pin)
        await _log_sources(job, plan)
        if (submission.quantization, quantization) == ("auto", "int4"):
            await job.log("At int8 it wouldn't fit the memory budget, so it is served at int4.", "warning")
        if mode := vllm_mode_of(plan.recipe.name):
            await job.log(f"vLLM has no {quantization} for it, so it is served in vLLM's {mode} mode.")

    async def convert(self, job: RunningJob) -> None:
        row = await self.database.read(submissions.get, job.submission_id)
        await self.artifacts.ensure(job, await self.database.read(read_spec, row.id), row.quantization or "int8")

    async def deploy(self, job: RunningJob) -> None:
        await job.progress("loading")
        await job.log(await self.models.load(await self.database.read(read_spec, job.submission_id)))

    def _quantization(self, wanted: str, plan: Plan, cells: int) -> str:
        if wanted == "auto" and plan.is_ready:
            return "ready"
        if self.settings.engine == "vllm" and not self.models.platform.gpu_counts:
            if wanted in ("int8", "int4"):
                message = f"this server runs vLLM on a CPU, where it has nothing like {wanted}."
                raise InvalidInput("needs_a_gpu", message, "Give auto or none.", field="quantization")
            return "none" if wanted == "auto" else wanted
        if wanted != "auto":
            return wanted
        return "int8" if memory_of(plan.manifest(), cells) <= self.pool.memory_budget else "int4"


async def _log_sources(job: RunningJob, plan: Plan) -> None:
    await job.log(f"{plan.architecture}, {figures.model_size(plan.parameters)} parameters, at {plan.commit[:12]}.")
    for role, source in (("base", plan.parts.weights), ("tokenizer", plan.parts.tokenizer)):
        if source is not plan.parts.repo:
            await job.log(f"Its {role} is {source.name}{f' at {source.commit[:12]}' if source.commit else ''}.")
    if isinstance(plan.parts.weights, CachedRepo):
        await job.log("The hub can't be reached, so this is the copy that was last downloaded.", "warning")
