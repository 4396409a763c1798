"""The leaderboard as a file to publish."""

from collections.abc import Callable

from fastapi import Response

from tiltyard.submission.board import Board
from tiltyard.submission.figures import as_odds, with_interval
from tiltyard.submission.record import Record
from tiltyard.web.pages.model_card import escaped, table
from tiltyard.web.pages.rendering import fill
from tiltyard.web.pages.report_file import Form, as_download, styles

_METHOD = (
    "Ratings are on the Elo scale, from blind votes between two replies. Ranges hold the truth 95 times in 100. "
    "Each column has one source, and none is mixed into another."
)


_COLUMNS: dict[str, Callable[[Record], str | None]] = {
    "Place": lambda x: with_interval(x.position, x.position_lower, x.position_upper, "d"),
    "Model": lambda x: x.label,
    "Compares within group": lambda x: str(x.rating_group) if x.rating_group else None,
    "People's rating": lambda x: with_interval(x.celo_rating, x.celo_lower, x.celo_upper, ".0f"),
    "Chance of being best": lambda x: None if x.chance_best is None else as_odds(x.chance_best),
    "Battles": lambda x: f"{x.num_battles:,}" if x.num_battles else None,
    "A judge model's rating": lambda x: with_interval(x.judge_rating, x.judge_lower, x.judge_upper, ".0f"),
    "Kept in blind play": lambda x: with_interval(x.keep_rate, x.keep_rate_lower, x.keep_rate_upper, ".0%"),
    "Clean replies in auditions": lambda x: (
        with_interval(y.value, y.lower, y.upper, ".0%") if (y := x.measurements.get("clean_rate")) else None
    ),
    "Family friendly": lambda x: (
        f"{x.family_friendly_score:.0%} of {x.family_friendly_samples:,}" if x.family_friendly_samples else None
    ),
}


async def board_file(board: Board, form: Form) -> Response:
    def write() -> str:
        columns = {heading: cell for heading, cell in _COLUMNS.items() if any(map(cell, board.rows))}
        if not any((each.rating_group or 1) > 1 for each in board.rows):
            columns.pop("Compares within group", None)
        rows, notes = [[cell(x) or "\u2013" for cell in columns.values()] for x in board.rows], [*board.notes, _METHOD]
        if form == "html":
            return fill(
                "board_file.html", answer=board.answer, headings=columns, rows=rows, notes=notes, styles=styles()
            )
        blocks = ["## Leaderboard", escaped(board.answer), rows and table(list(columns), rows), *map(escaped, notes)]
        return "\n\n".join(map(str, filter(None, blocks))) + "\n"

    return await as_download("leaderboard", form, write)
