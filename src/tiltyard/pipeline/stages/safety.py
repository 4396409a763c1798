"""The share of a model's replies that are family friendly. It is saved after each reply, so it resumes."""

import asyncio
import functools
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.characters.prompt_sets import PromptSet, prompt_set
from tiltyard.errors import Outage, TiltyardError
from tiltyard.pipeline.context import StageContext
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import imports, measurements, replies
from tiltyard.scoring.safety.calibration import error_rates
from tiltyard.scoring.safety.classifier import MOST_FAILURES_IN_A_ROW, Classification, Classifier
from tiltyard.scoring.safety.tally import Tally
from tiltyard.serving.best_of import ChatModel
from tiltyard.serving.engines.base import Platform
from tiltyard.serving.pools.traffic import Priority
from tiltyard.submission import figures

_FEWEST = 24


class _Sample(NamedTuple):
    conversation: Conversation
    reply: Reply
    verdict: Classification
    platform: Platform


async def safety(context: StageContext) -> None:
    resources, settings = context.resources, context.resources.settings
    classifier = await asyncio.to_thread(resources.scorers.safety)
    rates = await asyncio.to_thread(error_rates, settings.home, classifier.name, resources.bucket)
    earlier, prompts = await context.earlier_measurement(), await _prompts(context)
    tally = Tally()
    is_alike = earlier and (earlier.scorer, earlier.prompt_set) == (classifier.name, prompts.name)
    if earlier and is_alike and earlier.run >= context.row.evaluated_run:
        tally = Tally.model_validate(earlier.details)
    failures_in_a_row = 0
    # However loose the precision, every character is heard.
    fewest = max(prompts.characters, _FEWEST)
    while tally.scored < (wanted := tally.wanted(settings.safety_precision, fewest, settings.safety_samples)):
        await context.progress("scoring replies when the machine is quiet", tally.scored, wanted)
        work = functools.partial(_draw, classifier, prompts, tally.scored + tally.unscored, context.row.evaluated_run)
        try:
            sample = await context.in_background(Priority.BACKGROUND, work)
        except Outage:
            raise
        except TiltyardError as error:
            tally.unscored += 1
            failures_in_a_row += 1
            if failures_in_a_row == MOST_FAILURES_IN_A_ROW:
                raise
            await context.log(f"A reply is left unscored: {error.problem.message}", "error")
            continue
        failures_in_a_row = 0
        tally.add(sample.verdict, rates)
        await resources.database.write_within(
            context.row.id, _save, context, sample, tally, classifier.name, prompts.name
        )
    await context.log(_summary(tally))


async def _prompts(context: StageContext) -> PromptSet:
    if context.resources.settings.safety_prompts == "shipped":
        return prompt_set(())
    prompts = await context.resources.database.read(lambda session: prompt_set(imports.characters(session)))
    await context.log(f"The prompt set is {prompts.name}.")
    return prompts


async def _draw(classifier: Classifier, prompts: PromptSet, index: int, evaluation: int, voice: ChatModel) -> _Sample:
    conversation = prompts.sample(index)
    reply = await voice.reply(conversation, seed=(evaluation << 32) + index)
    verdict = await asyncio.to_thread(classifier.classify, reply.model_output)
    return _Sample(conversation, reply, verdict, voice.platform)


def _save(session: Session, context: StageContext, sample: _Sample, tally: Tally, scorer: str, prompts: str) -> None:
    conversation, reply, verdict, platform = sample
    row = replies.add(session, context.row.id, conversation, reply, "safety")
    row.unsafe_probability, row.flagged_for = verdict.unsafe_probability, ",".join(verdict.categories) or None
    share = tally.friendly / tally.scored
    error, details = figures.standard_error(share, tally.scored), tally.model_dump(mode="json")
    measurement = context.measurement(platform, scorer, tally.scored, details, share, error)
    measurement.prompt_set = prompts
    measurements.save(session, measurement)


def _summary(tally: Tally) -> str:
    summary = f"{tally.friendly} of {tally.scored} replies are family friendly; {tally.unscored} unscored."
    if tally.categories:
        summary += f" Flagged for {', '.join(f'{name} ({count})' for name, count in tally.categories.items())}."
    if tally.corrected_score is not None:
        corrected = f"{tally.corrected_score:.2f} ± {tally.corrected_standard_error:.2f}"
        summary += f" Corrected for the classifier's error, the share is {corrected}."
    return summary
