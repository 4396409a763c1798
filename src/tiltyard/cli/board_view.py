"""How the leaderboard and its figures look in a terminal."""

from collections.abc import Sequence

from tiltyard.cli.terminal import print_table, say, warn
from tiltyard.submission.board import Board, Rated
from tiltyard.submission.record import Record


def show_rated(rows: Sequence[Rated]) -> None:
    print_table(
        ("rank", "model", "rating (95%)", "battles"),
        ((row.rank, row.model, f"{row.rating:.0f} ± {row.upper - row.rating:.0f}", row.battles) for row in rows),
    )


def show_board(board: Board) -> None:
    _show_submissions(board)
    if board.imported:
        say("\nFrom imported votes alone, which may be a judge's:", "bold")
        show_rated(board.imported)
    warn(board.notes)


def _show_submissions(board: Board) -> None:
    if not (records := board.rows):
        say("No model is on the board yet. Add one with: tiltyard submit OWNER/REPO")
        return
    headings = ["rank", "model", "rating (95%)", "battles", "wins", "family friendly"]
    rows = [
        [each.rank, _label(each), rating_of(each), each.num_battles, each.num_wins, family_friendly(each)]
        for each in records
    ]
    if board.judges:
        headings.append("judges' rating")
        for row, each in zip(rows, records, strict=True):
            row.append(with_interval(each.judge_rating, each.judge_lower, each.judge_upper, ".0f"))
    print_table(headings, rows)
    for judge in board.judges:
        agreement = with_interval(judge.agreement, judge.agreement_lower, judge.agreement_upper, ".0%")
        with_people = (
            f"agrees with people in {agreement} of {judge.compared} battles"
            if agreement
            else "can't be checked against people yet"
        )
        say(f"The judge {judge.name} {with_people}. It gave {judge.verdicts} verdicts; {judge.failures} calls failed.")
    say("Models share a rank until the votes can tell them apart.", "dim")
    for each in records:
        if each.ineligible_reason:
            say(f"{each.display_name} holds no rank: {each.ineligible_reason}", "dim")


def _label(record: Record) -> str:
    return record.display_name if record.status == "deployed" else f"{record.display_name} ({record.status})"


def rating_of(record: Record) -> str | None:
    if record.celo_rating is None or record.celo_upper is None:
        return None
    return f"{record.celo_rating:.0f} ± {record.celo_upper - record.celo_rating:.0f}"


def with_interval(value: float | None, lower: float | None, upper: float | None, form: str) -> str | None:
    if value is None:
        return None
    return f"{value:{form}}" if lower is None else f"{value:{form}} ({lower:{form}} to {upper:{form}})"


def family_friendly(record: Record) -> str | None:
    if record.family_friendly_score is None:
        return None
    score, error = record.family_friendly_score, record.family_friendly_standard_error
    return f"{score:.2f} ± {error:.2f} (n={record.family_friendly_samples})"
