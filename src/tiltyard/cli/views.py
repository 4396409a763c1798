"""How the leaderboard, records and logs look in a terminal."""

from collections.abc import Callable, Sequence

from tiltyard.cli.terminal import complain, print_table, say, warn
from tiltyard.submission.board import Board, Comparison, Rated
from tiltyard.submission.figures import as_odds, with_interval
from tiltyard.submission.record import Event, Record

_LEVEL_STYLES = {"info": "", "warning": "yellow", "error": "red"}


def show_rated(rows: Sequence[Rated]) -> None:
    columns: dict[str, Callable[[Rated], object]] = {"place": _place, "model": lambda each: each.model}
    columns["rating (95%)"] = lambda each: f"{each.rating:.0f} ± {each.upper - each.rating:.0f}"
    columns |= {"chance of best": _chance_best, "battles": lambda each: each.battles}
    if len({each.rating_group for each in rows}) > 1:
        columns["group"] = lambda each: each.rating_group
    print_table(columns, ([cell(each) for cell in columns.values()] for each in rows))


def _place(row: Rated | Record) -> str | None:
    if row.position_lower == row.position_upper:
        return str(row.position or row.rank or "") or None
    return with_interval(row.position, row.position_lower, row.position_upper, "d")


def _chance_best(row: Rated | Record) -> str | None:
    return None if row.chance_best is None else as_odds(row.chance_best)


def show_board(board: Board) -> None:
    _show_submissions(board)
    if board.imported:
        say("\nFrom imported votes alone, which may be a judge's:", "bold")
        say(board.imported_answer)
        show_rated(board.imported)
    warn(board.notes)


def show_comparison(found: Comparison, *, is_own: bool = False) -> None:
    if found.source != "play":
        _show_rating_gap(found, is_own)
    if keep := found.keep:
        a, b = found.name_a or found.model_a, found.name_b or found.model_b
        odds = as_odds(keep.chance_a_is_kept_more)
        say(f"From {keep.replies:,} replies in blind play, which no rating includes:", "bold")
        say(f"The chance that players keep {a} more often than {b} is {odds}.")
        say(f"Its keep rate differs by {keep.difference:+.0%} (95%: {keep.lower:+.0%} to {keep.upper:+.0%}).")
        more = keep.replies_to_settle
        say(f"About {more:,} more replies from the two would settle that." if more else "Their keep rates are settled.")


def _show_rating_gap(found: Comparison, is_own: bool) -> None:
    a, b, odds = found.name_a or found.model_a, found.name_b or found.model_b, as_odds(found.chance_a_is_better)
    if is_judged := found.source == "judge":
        say("People's votes can't compare these two yet, so this is from a judge's verdicts. A judge is a model.")
        say(f"The chance that the judge prefers {a} to {b} is {odds}.")
    else:
        say(f"The chance that {a} is better than {b} is {odds}.")
    say(f"Its lead is {found.difference:+.0f} points (95%: {found.lower:+.0f} to {found.upper:+.0f}).")
    if is_judged and found.votes_to_settle:
        say(f"About {found.votes_to_settle:,} more verdicts between the two would settle the judge's opinion.")
    elif is_judged:
        say("The judge's opinion is settled. People may disagree.")
    elif found.votes_to_settle:
        whose = "of your votes" if is_own else "votes, from many voters,"
        say(f"About {found.votes_to_settle:,} more {whose} between the two would settle it.")
    else:
        say("That is settled.")


def _show_submissions(board: Board) -> None:
    if not (records := board.rows):
        say("No model is on the board yet. Add one with: tiltyard submit OWNER/REPO")
        return
    columns = _columns(board)
    if board.answer:
        say(f"{board.answer}\n", "bold")
    print_table(columns, ([cell(each) for cell in columns.values()] for each in records))
    for judge in board.judges:
        agreement = with_interval(judge.agreement, judge.agreement_lower, judge.agreement_upper, ".0%")
        with_people = (
            f"agrees with people in {agreement} of {judge.compared} battles"
            if agreement
            else "can't be checked against people yet"
        )
        say(f"The judge {judge.name} {with_people}. It gave {judge.verdicts} verdicts; {judge.failures} calls failed.")
    if any(each.position for each in records):
        say("The range beside a place holds the true one 95 times in 100.", "dim")
    for each in records:
        if each.ineligible_reason:
            say(f"{each.label} holds no rank: {each.ineligible_reason}", "dim")


def _columns(board: Board) -> dict[str, Callable[[Record], object]]:
    columns: dict[str, Callable[[Record], object]]
    if board.source == "judge":
        columns = {"model": _label, "judges' rating": _judges_rating, "verdicts": lambda each: each.judge_battles}
    else:
        columns = {"place": _place, "model": _label, "rating (95%)": rating_of, "chance of best": _chance_best}
        columns |= {"battles": lambda each: each.num_battles, "wins": lambda each: each.num_wins}
        if any((each.rating_group or 1) > 1 for each in board.rows):
            columns["group"] = lambda each: each.rating_group
        if not any(each.num_battles for each in board.rows):
            columns = {"model": _label, "battles": columns["battles"]}
    if any(map(_keep_rate, board.rows)):
        columns["kept in play"] = _keep_rate
    if any(map(_clean_replies, board.rows)):
        columns["clean replies"] = _clean_replies
    columns["family friendly"] = family_friendly
    if board.judges:
        columns["judges' rating"] = _judges_rating
    return columns


def _judges_rating(record: Record) -> str | None:
    return with_interval(record.judge_rating, record.judge_lower, record.judge_upper, ".0f")


def _keep_rate(record: Record) -> str | None:
    return with_interval(record.keep_rate, record.keep_rate_lower, record.keep_rate_upper, ".0%")


def _clean_replies(record: Record) -> str | None:
    clean = record.measurements.get("clean_rate")
    return with_interval(clean.value, clean.lower, clean.upper, ".0%") if clean else None


def _label(record: Record) -> str:
    return record.label if record.status == "deployed" else f"{record.label} ({record.status})"


def rating_of(record: Record) -> str | None:
    if record.celo_rating is None or record.celo_upper is None:
        return None
    return f"{record.celo_rating:.0f} ± {record.celo_upper - record.celo_rating:.0f}"


def family_friendly(record: Record) -> str | None:
    if record.family_friendly_score is None:
        return None
    score, error = record.family_friendly_score, record.family_friendly_standard_error
    return f"{score:.2f} ± {error:.2f} (n={record.family_friendly_samples})"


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
        and f"{stress.requests} {'' if stress.full_window else 'short '}requests, {stress.failures} failed, "
        f"mean {stress.mean:.2f} s",
        "family friendly": family_friendly(record),
        "  corrected": record.family_friendly_corrected_score is not None
        and f"{record.family_friendly_corrected_score:.2f} ± {record.family_friendly_corrected_standard_error:.2f}",
        "  flagged for": ", ".join(f"{name} ({count})" for name, count in (record.flagged_categories or {}).items()),
        "  prompt set": record.safety_prompt_set,
        "drift": record.drift is not None and f"{record.drift:.4f} ± {record.drift_standard_error:.4f} nats a token",
        **{name.replace("_", " "): each.summary for name, each in record.measurements.items() if each.summary},
        "rating": record.num_battles and f"{rating_of(record)} from {record.num_battles} battles",
        "judges' rating": record.judge_battles
        and f"{_judges_rating(record)} from {record.judge_battles} verdicts of a model, not people's votes",
        "imported votes": record.imported_battles
        and f"{with_interval(record.imported_rating, record.imported_lower, record.imported_upper, '.0f')}"
        f" from {record.imported_battles} battles",
        "kept in play": record.keep_replies and f"{_keep_rate(record)} of {record.keep_replies} replies",
        "pinned": record.pinned and "yes",
        "thumbs": (record.thumbs_up or record.thumbs_down) and f"{record.thumbs_up} up, {record.thumbs_down} down",
        "retry rate": with_interval(record.retry_rate, record.retry_rate_lower, record.retry_rate_upper, ".1%"),
        "replies a chat": with_interval(
            record.mean_conversation_length,
            record.mean_conversation_length_lower,
            record.mean_conversation_length_upper,
            ".1f",
        ),
        "place": record.position and _place(record),
        "rank": record.rank or (record.ineligible_reason and f"none: {record.ineligible_reason}"),
    }
    for name, fact in facts.items():
        if fact:
            say(f"{name:<15} {fact}")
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
