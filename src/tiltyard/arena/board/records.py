"""Puts a submission's rows together into its public record."""

from collections.abc import Callable, Mapping

from tiltyard.rating.engagement import ChatSums, Estimate, conversation_length, retry_rate
from tiltyard.rating.keeps import keep_rate
from tiltyard.rating.ratings import Ratings
from tiltyard.rating.votes import Results
from tiltyard.records import measurements, plays, submissions
from tiltyard.records.measurements import Measured
from tiltyard.records.tables import JobRow, SubmissionRow
from tiltyard.submission import figures
from tiltyard.submission.jobs import JobState
from tiltyard.submission.lifecycle import StageState
from tiltyard.submission.record import ArtifactSummary, Measurement, Record, StageRun

# The record's fields that the checks derive from a submission's measurements.
DerivedFields = Callable[[Measured], Mapping[str, object]]


def describe(row: SubmissionRow, results: Results, ratings: Ratings, derived: DerivedFields) -> Record:
    submission, measured = submissions.fields_of(row), measurements.latest(row)
    params = submission.generation_params
    rating, lower, upper = ratings.of[row.id].rounded() if row.id in ratings.of else (None, None, None)
    counts = row.engagement
    served = counts if counts and (counts.replies or counts.thumbs_up or counts.thumbs_down) else None
    sums = ChatSums._make(getattr(served, name, 0) for name in ChatSums._fields)
    retries, length = (retry_rate(sums), conversation_length(sums)) if sums.chats else (Estimate(), Estimate())
    keeps = keep_rate(plays.sums_of(row.keep_tallies))
    return Record(
        **dict(submission),
        submission_id=row.id,
        developer_uid=row.developer_uid,
        is_internal_developer=row.by_admin,
        display_name=submission.model_name or row.id,
        timestamp=row.created_at,
        us_pacific_date=figures.us_pacific_date(row.created_at),
        status=row.status,
        status_reason=row.status_reason,
        pinned=row.pinned,
        failure=row.failure,
        warnings=_warnings(row),
        stages=_stages(row),
        model_group=submission.source[:24],
        language_model=submission.source,
        model_commit=row.model_commit,
        model_architecture=row.architecture,
        model_num_parameters=row.num_parameters,
        model_size=figures.model_size(row.num_parameters) if row.num_parameters else None,
        artifact=ArtifactSummary.model_validate(row.artifact, from_attributes=True) if row.artifact else None,
        best_of=params.best_of,
        max_input_tokens=params.max_input_tokens,
        max_output_tokens=params.max_output_tokens,
        ranking_group="blended" if submission.submissions else "single",
        num_battles=results.battles,
        num_wins=results.wins,
        num_ties=results.ties,
        num_failed_battles=row.failed_battles,
        win_ratio=figures.win_ratio(results.wins, results.battles),
        celo_rating=rating,
        celo_lower=lower,
        celo_upper=upper,
        rating_group=ratings.group_of.get(row.id),
        thumbs_up=served.thumbs_up if served else None,
        thumbs_down=served.thumbs_down if served else None,
        num_conversations=sums.chats,
        retry_rate=retries.value,
        retry_rate_lower=retries.lower,
        retry_rate_upper=retries.upper,
        keep_rate=keeps.value,
        keep_rate_lower=keeps.lower,
        keep_rate_upper=keeps.upper,
        keep_replies=sum(each.replies for each in row.keep_tallies) or None,
        mean_conversation_length=length.value,
        mean_conversation_length_lower=length.lower,
        mean_conversation_length_upper=length.upper,
        measurements={name: Measurement.model_validate(each) for name, each in measured.items()},
        **derived(measured),
    )


def _warnings(row: SubmissionRow) -> list[str]:
    """A stage's earlier ones no longer hold once it is run again."""
    planned = {job.kind: job.created_at for job in row.stages}
    held = (each for each in row.warnings if each.stage not in planned or each.timestamp >= planned[each.stage])
    return list(dict.fromkeys(each.entry for each in held))


def _stages(row: SubmissionRow) -> list[StageRun]:
    """The newest run of each, in the order in which they were first planned."""
    return list(map(_stage, {each.kind: each for each in row.stages}.values()))


def _stage(job: JobRow) -> StageRun:
    is_paused, has_outcome = job.state == JobState.PAUSED, job.state in (JobState.DONE, JobState.FAILED)
    return StageRun(
        name=job.kind,
        state=StageState.WAITING if is_paused else job.state,
        started_at=job.started_at,
        ended_at=job.ended_at,
        seconds=(job.ended_at - job.started_at).total_seconds() if job.started_at and job.ended_at else None,
        activity=job.activity or ("paused" if is_paused else None),
        done=None if has_outcome else job.done,
        total=None if has_outcome else job.total,
        failure=job.failure,
    )
