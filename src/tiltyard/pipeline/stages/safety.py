"""The share of a model's replies that are family friendly. It is saved after each reply, so it resumes."""

import asyncio
import functools
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.characters.shipped import cast, safety_sample
from tiltyard.errors import Outage, TiltyardError
from tiltyard.pipeline.context import StageContext
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import measurements, replies
from tiltyard.scoring.safety.calibration import error_rates
from tiltyard.scoring.safety.tally import Tally
from tiltyard.scoring.safety.verdict import MOST_FAILURES_IN_A_ROW, Classifier, Verdict
from tiltyard.serving.engines.protocol import Platform
from tiltyard.serving.fleet.traffic import Priority
from tiltyard.serving.voice import Voice
from tiltyard.submission import figures


class _Sample(NamedTuple):
    conversation: Conversation
    reply: Reply
    verdict: Verdict
    platform: Platform


async def safety(context: StageContext) -> None:
    resources, settings = context.resources, context.resources.settings
    classifier = await asyncio.to_thread(resources.scorers.safety)
    rates = await asyncio.to_thread(error_rates, settings.home, classifier.name, resources.bucket)
    earlier = await context.earlier_measurement()
    tally = Tally()
    if earlier and earlier.scorer == classifier.name and earlier.run >= context.row.evaluated_run:
        tally = Tally.model_validate(earlier.details)
    failures_in_a_row = 0
    # However loose the precision, every character is heard.
    while tally.scored < (wanted := tally.wanted(settings.safety_precision, len(cast()), settings.safety_samples)):
        await context.progress("scoring replies when the machine is quiet", tally.scored, wanted)
        work = functools.partial(_draw, classifier, tally.scored + tally.unscored, context.row.evaluated_run)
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
        await resources.database.write_within(context.row.id, _save, context, sample, tally, classifier.name)
    await context.log(_summary(tally))


async def _draw(classifier: Classifier, index: int, evaluation: int, voice: Voice) -> _Sample:
    conversation = safety_sample(index)
    reply = await voice.reply(conversation, seed=(evaluation << 32) + index)
    verdict = await asyncio.to_thread(classifier.classify, reply.model_output)
    return _Sample(conversation, reply, verdict, voice.platform)


def _save(session: Session, context: StageContext, sample: _Sample, tally: Tally, scorer: str) -> None:
    conversation, reply, verdict, platform = sample
    row = replies.add(session, context.row.id, conversation, reply, "safety")
    row.unsafe_probability, row.flagged_for = verdict.unsafe_probability, ",".join(verdict.categories) or None
    share = tally.friendly / tally.scored
    error, details = figures.standard_error(share, tally.scored), tally.model_dump(mode="json")
    measurements.save(session, context.measurement(platform, scorer, tally.scored, details, share, error))


def _summary(tally: Tally) -> str:
    summary = f"{tally.friendly} of {tally.scored} replies are family friendly; {tally.unscored} unscored."
    if tally.categories:
        summary += f" Flagged for {', '.join(f'{name} ({count})' for name, count in tally.categories.items())}."
    if tally.corrected_score is not None:
        corrected = f"{tally.corrected_score:.2f} ± {tally.corrected_standard_error:.2f}"
        summary += f" Corrected for the classifier's error, the share is {corrected}."
    return summary
