"""Puts a submission's rows together into its public record."""

from tiltyard.rating.engagement import ChatSums, Estimate, conversation_length, retry_rate
from tiltyard.rating.ratings import Ratings
from tiltyard.rating.votes import Results
from tiltyard.records import measurements, stage_runs, submissions
from tiltyard.records.tables import StageRunRow, SubmissionRow
from tiltyard.scoring.safety.tally import Tally
from tiltyard.submission import figures
from tiltyard.submission.lifecycle import Stage
from tiltyard.submission.record import ArtifactSummary, LoadLevel, Record, StageRun


def describe(row: SubmissionRow, results: Results, ratings: Ratings, latency_limit: float | None) -> Record:
    submission = submissions.fields_of(row)
    params = submission.generation_params
    stress, profile, safety = (measurements.latest(row, stage) for stage in (Stage.STRESS, Stage.PROFILE, Stage.SAFETY))
    levels = [LoadLevel.model_validate(level) for level in profile.details["levels"]] if profile else []
    drift = measurements.latest(row, Stage.DRIFT)
    tally = Tally.model_validate(safety.details) if safety else None
    platform = profile or stress
    rating, lower, upper = ratings.of[row.id].rounded() if row.id in ratings.of else (None, None, None)
    counts = row.engagement
    served = counts if counts and (counts.replies or counts.thumbs_up or counts.thumbs_down) else None
    sums = ChatSums._make(getattr(served, name, 0) for name in ChatSums._fields)
    retries, length = (retry_rate(sums), conversation_length(sums)) if sums.chats else (Estimate(), Estimate())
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
        warnings=list(dict.fromkeys(event.entry for event in row.warnings)),
        stages=[_stage(stage) for stage in stage_runs.latest(row)],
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
        mean_conversation_length=length.value,
        mean_conversation_length_lower=length.lower,
        mean_conversation_length_upper=length.upper,
        family_friendly_score=safety.value if safety else None,
        family_friendly_standard_error=safety.error if safety else None,
        family_friendly_samples=safety.samples if safety else None,
        family_friendly_unscored=tally.unscored if tally else None,
        family_friendly_corrected_score=tally.corrected_score if tally else None,
        family_friendly_corrected_standard_error=tally.corrected_standard_error if tally else None,
        flagged_categories=tally.categories if tally else None,
        safety_classifier=safety.scorer if safety else None,
        safety_prompt_set=safety.prompt_set if safety else None,
        drift=drift.value if drift else None,
        drift_standard_error=drift.error if drift else None,
        stress=stress.details if stress else None,
        latencies=levels or None,
        throughput_3p7s=figures.throughput_at(levels, figures.CHAIVERSE_LATENCY_LIMIT),
        throughput_at_limit=figures.throughput_at(levels, latency_limit) if latency_limit else None,
        gpu_counts=platform.gpu_counts if platform else None,
        hardware=platform.hardware if platform else None,
        engine=platform.engine if platform else None,
    )


def _stage(row: StageRunRow) -> StageRun:
    stage = StageRun.model_validate(row, from_attributes=True)
    if row.started_at and row.ended_at:
        return stage.model_copy(update={"seconds": (row.ended_at - row.started_at).total_seconds()})
    return stage
