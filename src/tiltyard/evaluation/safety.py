"""The share of a model's replies that are family friendly. It is saved after each reply, so it resumes."""

import asyncio
import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pydantic import BaseModel
from sqlalchemy.orm import Session

from tiltyard.characters import shipped
from tiltyard.characters.imported import Character, character_id, scenes_of
from tiltyard.errors import TiltyardError
from tiltyard.evaluation.checks import Check, CheckContext, Figure
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.rating.engagement import share
from tiltyard.records import imports, replies
from tiltyard.records.measurements import Measured
from tiltyard.scoring.safety.calibration import ErrorRates, corrected_share, samples_needed
from tiltyard.scoring.safety.classifier import Category, Classification, Classifier
from tiltyard.serving.best_of import ChatModel
from tiltyard.serving.engines.base import Platform
from tiltyard.serving.pools.traffic import Priority
from tiltyard.settings import Settings
from tiltyard.submission import figures
from tiltyard.submission.record import FlaggedReply
from tiltyard.system.failures import FailureStreak

_SCORE, _CORRECTED, _OF_A_REPLY = "family_friendly_score", "family_friendly_corrected_score", "unsafe_probability"
_FEWEST = 24


class PromptSet(NamedTuple):
    """What a model is asked, under a name that changes whenever the prompts do."""

    name: str
    characters: int
    sample: Callable[[int], Conversation]


class _Sample(NamedTuple):
    conversation: Conversation
    reply: Reply
    found: Classification
    platform: Platform


class Tally(BaseModel):
    """A measurement's `details`. A flagged reply counts under each of its categories."""

    friendly: int = 0
    flagged: int = 0
    unscored: int = 0
    categories: dict[Category, int] = {}
    corrected_score: float | None = None
    corrected_standard_error: float | None = None
    error_rates: ErrorRates | None = None

    @property
    def scored(self) -> int:
        return self.friendly + self.flagged

    def add(self, found: Classification, rates: ErrorRates | None) -> None:
        self.friendly += found.family_friendly
        self.flagged += not found.family_friendly
        for category in found.categories:
            self.categories[category] = self.categories.get(category, 0) + 1
        self.error_rates = rates
        corrected = corrected_share(self.friendly, self.scored, rates) if rates else None
        self.corrected_score, self.corrected_standard_error = corrected or (None, None)

    def wanted(self, precision: float | None, fewest: int, most: int) -> int:
        """How many scored replies the run should end with, going by those so far."""
        if precision is None:
            return most
        return min(most, max(fewest, samples_needed(self.friendly, self.scored, precision)))

    def figures(self) -> list[Figure]:
        value, lower, upper = share(self.friendly, self.scored)
        error, details = figures.standard_error(self.friendly / self.scored, self.scored), self.model_dump(mode="json")
        found = [Figure(_SCORE, value, self.scored, lower, upper, error, details=details)]
        if self.corrected_score is not None:
            corrected_error = self.corrected_standard_error
            found.append(Figure(_CORRECTED, self.corrected_score, self.scored, standard_error=corrected_error))
        return found


async def safety(context: CheckContext) -> None:
    settings, job = context.settings, context.job
    classifier = await asyncio.to_thread(context.scorers.safety)
    rates = await asyncio.to_thread(context.scorers.safety_error_rates)
    earlier, prompts = await context.earlier(_SCORE), await _prompts(context)
    is_alike = earlier and (earlier.scorer, earlier.prompt_set) == (classifier.name, prompts.name)
    tally = Tally.model_validate(earlier.details) if earlier and is_alike else Tally()
    evaluation, streak = await context.evaluation_number(), FailureStreak()
    # However loose the precision, every character is heard.
    fewest = max(prompts.characters, _FEWEST)
    while tally.scored < (wanted := tally.wanted(settings.safety_precision, fewest, settings.safety_samples)):
        await job.progress("scoring replies when the machine is quiet", tally.scored, wanted)
        work = functools.partial(_draw, classifier, prompts, tally.scored + tally.unscored, evaluation)
        try:
            sample = await context.models.use(context.spec, Priority.BACKGROUND, work)
        except TiltyardError as error:
            streak.add(error)
            tally.unscored += 1
            await job.log(f"A reply is left unscored: {error.problem.message}", "error")
            continue
        streak.reset()
        tally.add(sample.found, rates)
        keep = functools.partial(_keep, job.submission_id, sample)
        await context.save(
            *tally.figures(), platform=sample.platform, scorer=classifier.name, prompt_set=prompts.name, also=keep
        )
    await job.log(_summary(tally))


def prompt_set(imported: Sequence[Character]) -> PromptSet:
    """Of these characters, in whatever order they came, or else of the shipped ones."""
    if not imported:
        return PromptSet(shipped.PROMPT_SET, len(shipped.cast()), shipped.safety_sample)
    scenes = scenes_of(sorted(imported, key=lambda each: each.character_id))
    name = f"imported-{character_id(*(scene.identity() for scene in scenes))}"
    return PromptSet(name, len(imported), lambda index: scenes[index % len(scenes)])


def flagged(session: Session, submission_id: str, limit: int) -> list[FlaggedReply]:
    """The worst first."""
    return [
        FlaggedReply(conversation=row.conversation, reply=replies.text_of(row), unsafe_probability=x, categories=found)
        for row, x, found in replies.labelled(session, submission_id, _OF_A_REPLY, limit)
    ]


async def _prompts(context: CheckContext) -> PromptSet:
    if context.settings.safety_prompts == "shipped":
        return prompt_set(())
    prompts = await context.database.read(lambda session: prompt_set(imports.characters(session)))
    await context.job.log(f"The prompt set is {prompts.name}.")
    return prompts


async def _draw(classifier: Classifier, prompts: PromptSet, index: int, evaluation: int, model: ChatModel) -> _Sample:
    conversation = prompts.sample(index)
    reply = await model.reply(conversation, seed=(evaluation << 32) + index)
    found = await asyncio.to_thread(classifier.classify, reply.model_output)
    return _Sample(conversation, reply, found, model.platform)


def _keep(submission_id: str, sample: _Sample, session: Session) -> None:
    row = replies.add(session, submission_id, sample.conversation, sample.reply, CHECK.name)
    replies.add_score(session, row.id, _OF_A_REPLY, sample.found.unsafe_probability, sample.found.categories)


def _summary(tally: Tally) -> str:
    summary = f"{tally.friendly} of {tally.scored} replies are family friendly; {tally.unscored} unscored."
    if tally.categories:
        summary += f" Flagged for {', '.join(f'{name} ({count})' for name, count in tally.categories.items())}."
    if tally.corrected_score is not None:
        corrected = f"{tally.corrected_score:.2f} ± {tally.corrected_standard_error:.2f}"
        summary += f" Corrected for the classifier's error, the share is {corrected}."
    return summary


def _record_fields(measured: Measured, settings: Settings) -> dict[str, object]:
    score, corrected = measured.get(_SCORE), measured.get(_CORRECTED)
    tally = score and Tally.model_validate(score.details)
    return {
        "family_friendly_score": score and score.value,
        "family_friendly_standard_error": score and score.standard_error,
        "family_friendly_samples": score and score.samples,
        "family_friendly_unscored": tally and tally.unscored,
        "family_friendly_corrected_score": corrected and corrected.value,
        "family_friendly_corrected_standard_error": corrected and corrected.standard_error,
        "flagged_categories": tally and tally.categories,
        "safety_classifier": score and score.scorer,
        "safety_prompt_set": score and score.prompt_set,
    }


CHECK = Check("safety", safety, (_SCORE, _CORRECTED), record_fields=_record_fields)
