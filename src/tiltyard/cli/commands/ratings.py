"""Commands that read ratings."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tiltyard.cli.options import AsJson, DeveloperFilter, Home, StatusFilter, connect

StyleControl = Annotated[bool, typer.Option("--style-control", help="Take out the effect of length and markdown.")]
VotesSince = Annotated[str | None, typer.Option(metavar="DATE", help="Rate only votes from this day on (UTC).")]
VotesUntil = Annotated[str | None, typer.Option(metavar="DATE", help="Rate only votes up to this day (UTC).")]
Voter = Annotated[Literal["me"] | None, typer.Option(help="Rate your own votes alone.")]


def leaderboard(
    status: StatusFilter = None,
    developer: DeveloperFilter = None,
    eligible: Annotated[bool, typer.Option("--eligible", help="Only those that may hold a rank.")] = False,
    ranking_group: Annotated[str | None, typer.Option(help="Only single or blended ones.")] = None,
    start_date: Annotated[str | None, typer.Option(metavar="DATE", help="Only those submitted from this day.")] = None,
    end_date: Annotated[str | None, typer.Option(metavar="DATE", help="Only those submitted by this day.")] = None,
    votes_since: VotesSince = None,
    votes_until: VotesUntil = None,
    style_control: StyleControl = False,
    voter: Voter = None,
    without_key: Annotated[
        str | None, typer.Option(metavar="NAME", help="For an admin: leave out this key's votes.")
    ] = None,
    without_voter: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="For an admin: leave out this voter's.")
    ] = None,
    sort: Annotated[
        Literal["rating", "clean", "kept"], typer.Option(help="By rating, clean replies or keep rate.")
    ] = "rating",
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Show the ratings."""
    from tiltyard.cli.terminal import print_json
    from tiltyard.cli.views import show_board

    board = connect(home).leaderboard(
        status=status,
        developer_uid=developer,
        eligible=eligible or None,
        ranking_group=ranking_group,
        start_date=start_date,
        end_date=end_date,
        votes_since=votes_since,
        votes_until=votes_until,
        style_control=style_control,
        voter=voter,
        without_key=without_key,
        without_voter=without_voter,
    )
    if sort == "clean":
        board.rows.sort(key=lambda row: -(x.value or 0) if (x := row.measurements.get("clean_rate")) else 1)
    elif sort == "kept":
        board.rows.sort(key=lambda row: 1 if row.keep_rate is None else -row.keep_rate)
    (print_json if as_json else show_board)(board)


def compare(
    a: Annotated[str, typer.Argument(help="A submission's id, its name, or NAME@VERSION.")],
    b: Annotated[str, typer.Argument(help="Another's.")],
    votes_since: VotesSince = None,
    votes_until: VotesUntil = None,
    style_control: StyleControl = False,
    voter: Voter = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Give the chance that A is better than B, and about how many more votes would settle it."""
    from tiltyard.cli.terminal import print_json
    from tiltyard.cli.views import show_comparison

    found = connect(home).compare(
        a, b, votes_since=votes_since, votes_until=votes_until, style_control=style_control, voter=voter
    )
    if as_json:
        print_json(found)
    else:
        show_comparison(found, is_own=bool(voter))


def rate(
    file: Annotated[Path, typer.Argument(help="Votes, with model_a,model_b,winner or left,right,winner.")],
    anchor: Annotated[str | None, typer.Option(help="The model to hold at 1000, in place of the mean.")] = None,
    style_control: StyleControl = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Rate the models in a file of votes. Needs no server."""
    from tiltyard.actions.rate import rate_file
    from tiltyard.cli.terminal import print_json, say, warn
    from tiltyard.cli.views import show_rated

    rows, answer, caveats = rate_file(file, anchor=anchor, style_control=style_control)
    if not as_json:
        say(f"{answer}\n", "bold")
    (print_json if as_json else show_rated)(rows)
    warn(caveats)
