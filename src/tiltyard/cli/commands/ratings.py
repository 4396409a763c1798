"""Commands that read ratings."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tiltyard.cli.options import AsJson, DeveloperFilter, Home, StatusFilter, connect

StyleControl = Annotated[bool, typer.Option("--style-control", help="Take out the effect of length and markdown.")]
VotesSince = Annotated[str | None, typer.Option(metavar="DATE", help="Rate only votes from this day on (UTC).")]
VotesUntil = Annotated[str | None, typer.Option(metavar="DATE", help="Rate only votes up to this day (UTC).")]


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
    sort: Annotated[Literal["rating", "clean"], typer.Option(help="By rating, or by clean replies.")] = "rating",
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
    )
    if sort == "clean":
        board.rows.sort(key=lambda row: -(x.value or 0) if (x := row.measurements.get("clean_rate")) else 1)
    (print_json if as_json else show_board)(board)


def compare(
    a: Annotated[str, typer.Argument(help="A submission's id.")],
    b: Annotated[str, typer.Argument(help="Another's.")],
    votes_since: VotesSince = None,
    votes_until: VotesUntil = None,
    style_control: StyleControl = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Give the chance that A is better than B, and about how many more votes would settle it."""
    from tiltyard.cli.terminal import print_json, say

    found = connect(home).compare(a, b, votes_since=votes_since, votes_until=votes_until, style_control=style_control)
    if as_json:
        print_json(found)
        return
    chance = found.chance_a_is_better
    odds = "over 99%" if chance > 0.99 else "under 1%" if chance < 0.01 else f"{chance:.0%}"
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
        say(f"About {found.votes_to_settle:,} more votes between the two would settle it, if from many voters.")
    else:
        say("That is settled.")


def rate(
    file: Annotated[Path, typer.Argument(help="Votes, with model_a,model_b,winner or left,right,winner.")],
    anchor: Annotated[str | None, typer.Option(help="The model to hold at 1000, in place of the mean.")] = None,
    style_control: StyleControl = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Rate the models in a file of votes. Needs no server."""
    from tiltyard.actions.rate import rate_file
    from tiltyard.cli.terminal import print_json, warn
    from tiltyard.cli.views import show_rated

    rows, caveats = rate_file(file, anchor=anchor, style_control=style_control)
    (print_json if as_json else show_rated)(rows)
    warn(caveats)
