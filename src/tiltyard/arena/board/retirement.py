"""Deactivates clear losers, and tears them down after a grace period."""

from datetime import timedelta

from sqlalchemy.orm import Session

from tiltyard.arena.board.standings import Leaderboard
from tiltyard.chat.routing import routed_models
from tiltyard.rating.pairing import PLACING_BATTLES, clear_losers
from tiltyard.records import blends, submissions
from tiltyard.records.tables import now
from tiltyard.submission.lifecycle import Status

# No developer's name has a space.
_ACTOR = "the arena"


def retire(session: Session, leaderboard: Leaderboard, top: int, grace_hours: float) -> None:
    standings, routed = leaderboard.standings(session), routed_models(session, leaderboard.leaders)
    rows = {row.id: row for row in submissions.with_status(session, [Status.DEPLOYED, Status.INACTIVE])}
    kept = routed | blends.held(session).keys() | {model for model, row in rows.items() if row.pinned}

    overdue = now() - timedelta(hours=grace_hours)
    for model, row in rows.items():
        retired = (row.status, row.status_actor) == (Status.INACTIVE, _ACTOR)
        if retired and row.status_changed_at <= overdue and model not in kept:
            reason = f"its grace period ended; it was {row.status_reason}"
            submissions.change_status(session, model, Status.TORNDOWN, _ACTOR, reason)

    field = [model for model, row in rows.items() if row.status == Status.DEPLOYED]
    battles = {model: results.battles for model, results in standings.results.items()}
    # One that was brought back gets a fresh hearing.
    kept |= {model for model in field if battles.get(model, 0) < rows[model].battles_when_retired + PLACING_BATTLES}
    for model, reason in clear_losers(field, standings.ratings, top, kept).items():
        rows[model].battles_when_retired = battles[model]
        submissions.change_status(session, model, Status.INACTIVE, _ACTOR, f"retired: {reason}")
