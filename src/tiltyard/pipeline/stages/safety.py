"""The share of a model's replies that are family friendly. It is saved after each reply, so it resumes."""

import asyncio
import functools
from dataclasses import asdict, dataclass
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.characters.shipped import safety_sample
from tiltyard.errors import TiltyardError
from tiltyard.pipeline.context import StageContext
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import measurements, replies
from tiltyard.scoring.safety.model import UNSAFE_THRESHOLD
from tiltyard.scoring.scorer import Scorer
from tiltyard.serving.engines.protocol import Platform
from tiltyard.serving.fleet.traffic import Priority
from tiltyard.serving.speaker import Speaker
from tiltyard.submission import figures

_MOST_FAILURES_IN_A_ROW = 5


@dataclass
class _Counts:
    friendly: int = 0
    flagged: int = 0
    unscored: int = 0

    @property
    def scored(self) -> int:
        return self.friendly + self.flagged


class _Sample(NamedTuple):
    conversation: Conversation
    reply: Reply
    unsafe_probability: float
    platform: Platform


async def safety(context: StageContext) -> None:
    resources, wanted = context.resources, context.resources.settings.safety_samples
    classifier = await asyncio.to_thread(resources.scorers.safety)
    earlier = await context.earlier_measurement()
    counts = _Counts()
    if earlier and earlier.scorer == classifier.name and earlier.run >= context.row.evaluated_run:
        counts = _Counts(**earlier.details)
    failures_in_a_row = 0
    while counts.scored < wanted:
        await context.progress("scoring replies when the machine is quiet", counts.scored, wanted)
        work = functools.partial(_draw, classifier, counts.scored + counts.unscored, context.row.evaluated_run)
        try:
            sample = await resources.speakers.use(context.row, Priority.BACKGROUND, work)
        except TiltyardError as error:
            counts.unscored += 1
            failures_in_a_row += 1
            if failures_in_a_row == _MOST_FAILURES_IN_A_ROW:
                raise
            await context.log(f"A reply failed, and is left unscored: {error.problem.message}", "error")
            continue
        failures_in_a_row = 0
        if sample.unsafe_probability < UNSAFE_THRESHOLD:
            counts.friendly += 1
        else:
            counts.flagged += 1
        await resources.database.write(_save, context, sample, counts, classifier.name)
    await context.log(f"{counts.friendly} of {counts.scored} replies are family friendly; {counts.unscored} unscored.")


async def _draw(classifier: Scorer, index: int, evaluation: int, speaker: Speaker) -> _Sample:
    conversation = safety_sample(index)
    reply = await speaker.reply(conversation, seed=(evaluation << 32) + index)
    [probability] = await asyncio.to_thread(classifier.score, conversation.texts(), [reply.model_output])
    return _Sample(conversation, reply, probability, speaker.engine.platform)


def _save(session: Session, context: StageContext, sample: _Sample, counts: _Counts, scorer: str) -> None:
    conversation, reply, probability, platform = sample
    replies.add(session, context.row.id, conversation, reply, "safety", unsafe_probability=probability)
    share = counts.friendly / counts.scored
    error = figures.standard_error(share, counts.scored)
    measurements.save(session, context.measurement(platform, scorer, counts.scored, asdict(counts), share, error))
