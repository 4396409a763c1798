"""How records and logs look in a terminal."""

from collections.abc import Sequence

from tiltyard.cli.board_view import family_friendly, rating_of, with_interval
from tiltyard.cli.terminal import complain, print_table, say, warn
from tiltyard.submission.record import Event, Record

_LEVEL_STYLES = {"info": "", "warning": "yellow", "error": "red"}


def show_list(records: Sequence[Record]) -> None:
    if not records:
        say("No submissions. Add one with: tiltyard submit OWNER/REPO")
        return
    print_table(
        ("id", "name", "status", "developer", "submitted"),
        (
            (
                each.submission_id,
                each.model_name,
                each.status,
                each.developer_uid,
                f"{each.timestamp.astimezone():%F %R}",
            )
            for each in records
        ),
    )


def show_record(record: Record) -> None:
    say(f"{record.submission_id}: {record.status} ({record.status_reason})", "bold")
    if record.failure:
        complain(f"{record.failure.code}\n{record.failure}")
    artifact, stress = record.artifact, record.stress
    facts = {
        "name": record.model_name,
        "developer": record.developer_uid,
        "repo": record.model_repo and f"{record.model_repo} at {(record.model_commit or record.revision)[:12]}",
        record.submission_type: not record.model_repo and record.source,
        "reward model": record.reward_model,
        "model": record.model_size and f"{record.model_architecture}, {record.model_size}",
        "artifact": artifact and f"{artifact.recipe}, {artifact.size_bytes / 1e6:,.0f} MB",
        "formatter": not record.submissions and record.formatter,
        "generation": not record.submissions and record.generation_params,
        "measured on": record.engine and f"{record.engine}, {record.hardware}",
        "stress check": stress
        and stress.mean
        and f"{stress.requests} requests, {stress.failures} failed, mean {stress.mean:.2f} s",
        "family friendly": family_friendly(record),
        "  corrected": record.family_friendly_corrected_score is not None
        and f"{record.family_friendly_corrected_score:.2f} ± {record.family_friendly_corrected_standard_error:.2f}",
        "  flagged for": ", ".join(f"{name} ({count})" for name, count in (record.flagged_categories or {}).items()),
        "  prompt set": record.safety_prompt_set,
        "drift": record.drift is not None and f"{record.drift:.4f} ± {record.drift_standard_error:.4f} nats a token",
        "rating": record.num_battles and f"{rating_of(record)} from {record.num_battles} battles",
        "imported votes": record.imported_battles
        and f"{with_interval(record.imported_rating, record.imported_lower, record.imported_upper, '.0f')}"
        f" from {record.imported_battles} battles",
        "pinned": record.pinned and "yes",
        "thumbs": (record.thumbs_up or record.thumbs_down) and f"{record.thumbs_up} up, {record.thumbs_down} down",
        "retry rate": with_interval(record.retry_rate, record.retry_rate_lower, record.retry_rate_upper, ".1%"),
        "replies a chat": with_interval(
            record.mean_conversation_length,
            record.mean_conversation_length_lower,
            record.mean_conversation_length_upper,
            ".1f",
        ),
        "rank": record.rank or (record.ineligible_reason and f"none: {record.ineligible_reason}"),
    }
    for name, fact in facts.items():
        if fact:
            say(f"{name:<16}{fact}")
    say("")
    print_table(
        ("stage", "state", "seconds", ""),
        (
            (each.name, each.state, each.seconds and f"{each.seconds:.1f}", each.failure or each.activity or "")
            for each in record.stages
        ),
    )
    if record.latencies:
        say("")
        print_table(
            ("at once", "replies/s", "mean s", "p50 s", "p90 s"),
            (
                (
                    each.batch_size,
                    *(f"{x:.2f}" for x in (each.throughput, each.latency_mean, each.latency_p50, each.latency_p90)),
                )
                for each in record.latencies
            ),
        )
    warn(record.warnings)


def show_event(event: Event) -> None:
    prefix = f"{event.timestamp.astimezone():%X} {event.stage or '':<9}"
    say(prefix + event.entry.replace("\n", "\n" + " " * len(prefix)), _LEVEL_STYLES[event.level])
