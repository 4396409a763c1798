"""The stages that take a model's weights from their repo to a running engine."""

import asyncio
from dataclasses import dataclass, replace

from sqlalchemy.orm import Session

from tiltyard.characters.shipped import cast
from tiltyard.errors import InvalidInput
from tiltyard.records import submissions
from tiltyard.records.database import Database
from tiltyard.records.jobs import RunningJob
from tiltyard.serving.artifacts import Artifacts
from tiltyard.serving.models import Models
from tiltyard.serving.pools.base import ModelPool, cache_for
from tiltyard.serving.pools.memory import Placement
from tiltyard.serving.spec import read_spec
from tiltyard.settings import Settings
from tiltyard.submission import figures, mistakes
from tiltyard.submission.draft import window_is_open
from tiltyard.submission.fields import GenerationParams
from tiltyard.weights.convert.plan import Plan
from tiltyard.weights.convert.recipes import Recipe, best_first, engine_of, find_quantizer, vllm_mode_of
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

        params = spec.params.model_copy(update={"max_input_tokens": window})
        # A redeployed submission keeps what it was rated with, whatever the budget is now.
        quantization = self._quantization(row.quantization or submission.quantization, plan, params)
        plan = plan.quantized(quantization, find_quantizer(self.settings.llama_server))
        placement = self.pool.check_fits(plan.manifest(), cache_for(plan.manifest(), params))
        if not await self.artifacts.manifest(plan.artifact_key):
            await self.artifacts.make_room(plan)

        def pin(session: Session) -> None:
            current = submissions.get(session, row.id)
            current.model_commit, current.artifact_key, current.input_window = plan.commit, plan.artifact_key, window
            current.architecture, current.num_parameters = plan.architecture, plan.parameters
            current.quantization = quantization

        await self.database.write(pin)
        await _log_sources(job, plan)
        if submission.quantization == "auto" and quantization not in ("int8", "none", "ready"):
            await job.log(f"At int8 it wouldn't fit the memory budget, so it is served at {quantization}.", "warning")
        if isinstance(plan.recipe, Recipe) and plan.recipe.format == "q4_0":
            await job.log("Q4_0 is the least accurate format. For better ones, run: tiltyard engine install", "warning")
        if placement.layers_on_cpu:
            await job.log(_cost_of_splitting(placement, self.settings.gpu_layers), "warning")
        if mode := vllm_mode_of(plan.recipe.name):
            await job.log(f"vLLM has no {quantization} for it, so it is served in vLLM's {mode} mode.")

    async def convert(self, job: RunningJob) -> None:
        row = await self.database.read(submissions.get, job.submission_id)
        await self.artifacts.ensure(job, await self.database.read(read_spec, row.id), row.quantization or "int8")

    async def deploy(self, job: RunningJob) -> None:
        await job.progress("loading")
        await job.log(await self.models.load(await self.database.read(read_spec, job.submission_id)))

    def _quantization(self, wanted: str, plan: Plan, params: GenerationParams) -> str:
        if wanted == "auto" and plan.is_ready:
            return "ready"
        if self.settings.engine == "vllm" and not self.models.platform.gpu_counts:
            if wanted in ("int8", "int4"):
                message = f"this server runs vLLM on a CPU, where it has nothing like {wanted}."
                raise InvalidInput("needs_a_gpu", message, "Give auto or none.", field="quantization")
            return "none" if wanted == "auto" else wanted
        if wanted != "auto":
            return wanted
        quantizer = find_quantizer(self.settings.llama_server)
        choices, budget = best_first(self.settings.engine, quantizer), replace(self.pool.budget, gpu_layers=None)
        placed = {}
        for choice in choices:
            manifest = plan.quantized(choice, quantizer).manifest()
            placed[choice] = budget.place(manifest, cache_for(manifest, params))
            if placed[choice].fits and not placed[choice].layers_on_cpu:
                return choice
        # Part of it will run on the processor, where the smallest format is no faster.
        return "q4_k_m" if "q4_k_m" in placed and placed["q4_k_m"].fits else choices[-1]


def _cost_of_splitting(placement: Placement, gpu_layers: int | None) -> str:
    cause = "The card is too small for all of it" if gpu_layers is None else f"gpu_layers is {gpu_layers}"
    fix = "Lower max_input_tokens, or choose a smaller quantization," if gpu_layers is None else "Unset it"
    return (
        f"{cause}, so about {placement.layers_on_cpu} of its {placement.layers} layers run on the processor. "
        f"It will write roughly {placement.slowdown:.1f} times as slowly. {fix} to speed it up."
    )


async def _log_sources(job: RunningJob, plan: Plan) -> None:
    await job.log(f"{plan.architecture}, {figures.model_size(plan.parameters)} parameters, at {plan.commit[:12]}.")
    for role, source in (("base", plan.parts.weights), ("tokenizer", plan.parts.tokenizer)):
        if source is not plan.parts.repo:
            await job.log(f"Its {role} is {source.name}{f' at {source.commit[:12]}' if source.commit else ''}.")
    if isinstance(plan.parts.weights, CachedRepo):
        await job.log("The hub can't be reached, so this is the copy that was last downloaded.", "warning")
