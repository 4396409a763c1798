"""One reply from a variant of a submission, for its owner. It counts for nothing, and isn't stored."""

import asyncio

from tiltyard.actions.caller import Caller
from tiltyard.actions.check import check
from tiltyard.actions.yard import Yard
from tiltyard.errors import Conflict, InvalidInput
from tiltyard.records import submissions
from tiltyard.records.tables import SubmissionRow
from tiltyard.serving.best_of import score
from tiltyard.serving.pools.traffic import Priority
from tiltyard.submission.draft import revised, window_is_open
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.variants import Trial, TrialRequest, require_variable


async def try_variant(yard: Yard, caller: Caller, submission_id: str, request: TrialRequest) -> Trial:
    row = await yard.owned(caller, submission_id)
    if row.status != Status.DEPLOYED:
        raise Conflict("not_deployed", f"{row.id} is {row.status}.", "Only a deployed submission can be varied.")
    if submissions.has_weights(row):
        await yard.speakers.service(row)  # Fetches its tokenizer.
    variant, scorer = await asyncio.to_thread(_variant, yard, caller, row, request)
    conversation, tab = request.conversation, yard.tab(caller)
    tab.admit()
    reply = await tab.spend(
        submissions.fields_of(variant).generation_params,
        conversation,
        yard.speakers.use(variant, Priority.PERSON, lambda voice: voice.reply(conversation, seed=request.seed)),
    )
    points = None
    if scorer:
        model = await asyncio.to_thread(yard.speakers.rewards.load, scorer)
        [points] = await score(model, conversation, [reply.model_output])
    return Trial(model_output=reply.model_output, score=points)


def _variant(yard: Yard, caller: Caller, row: SubmissionRow, request: TrialRequest) -> tuple[SubmissionRow, str | None]:
    """A row that is never saved, and the pinned scorer."""
    require_variable(request.changes)
    pinned = {"reward_model": row.fields["reward_model"]} if "reward_model" in row.draft else {}
    draft = revised({**row.draft, **pinned}, request.changes)
    submission = check(yard.settings, caller, draft).submission
    if submission.submissions:
        raise InvalidInput("invalid_field", "a blend has no samplers of its own.", "Vary one of its members.")
    submission = yard.speakers.resolve(submission)
    scorer = yard.speakers.rewards.pin(request.scorer) if request.scorer else None
    if scorer == submission.reward_model and submission.generation_params.best_of > 1:
        message = f"{scorer} picks this variant's replies, so it would be marking its own work."
        raise InvalidInput("invalid_field", message, "Score with a judge or another reward model.", field="scorer")
    variant = SubmissionRow(**{column.name: getattr(row, column.name) for column in SubmissionRow.__table__.columns})
    variant.fields = submission.model_dump(mode="json")
    if submissions.has_weights(row):
        language = yard.speakers.language(str(row.artifact_key))
        variant.input_window = language.input_window(submission, may_shrink=window_is_open(draft))
    return variant, scorer
