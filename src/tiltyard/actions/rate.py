"""Rates a file of votes. It needs no server, and nothing is stored."""

import difflib
from pathlib import Path

from tiltyard.errors import InvalidInput
from tiltyard.files.votes.reader import read_votes
from tiltyard.rating.fit import require_fittable
from tiltyard.rating.ratings import Ratings, ranked
from tiltyard.rating.verdict import verdict
from tiltyard.submission.board import Rated


def rate_file(path: Path, *, anchor: str | None, style_control: bool) -> tuple[list[Rated], str, list[str]]:
    """The models, best first, what that comes to, and any caveats."""
    remarks: list[str] = []
    votes = read_votes(path, style=style_control, remarks=remarks)
    if anchor is not None and anchor not in votes.models:
        [nearest] = difflib.get_close_matches(anchor, votes.models, n=1, cutoff=0)
        message = f"{anchor!r} has no votes in {path}."
        raise InvalidInput("invalid_field", message, f"Did you mean {nearest!r}?", field="--anchor")
    require_fittable(votes, str(path))
    ratings = Ratings(votes, anchor=anchor, style_control=style_control)
    return ranked(ratings), verdict(ratings, ratings.of).text, remarks + ratings.caveats()
