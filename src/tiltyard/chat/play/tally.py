"""A player's own tally, in figures and in words, and the author of a reply that they ask about."""

from collections.abc import Sequence

from sqlalchemy.orm import Session

from tiltyard.errors import NotFound
from tiltyard.rating.keeps import compare_keeps, keep_rate
from tiltyard.records import plays, replies
from tiltyard.records.names import among
from tiltyard.records.tables import PlayRow, PlayTurnRow, ReplyRow
from tiltyard.submission.figures import as_odds
from tiltyard.submission.play import ModelTally, PlayedReply, Tally

_LATEST, _RIVALS = 20, 10


def read_tally(session: Session, player: str) -> Tally:
    rows = plays.tallies(session, player)
    names, models = among(session, [row.submission_id for row in rows]), []
    for row in rows:
        rate = dict(
            zip(("keep_rate", "keep_rate_lower", "keep_rate_upper"), keep_rate(plays.sums_of([row])), strict=True)
        )
        models.append(
            ModelTally(
                submission_id=row.submission_id,
                name=names[row.submission_id],
                kept=row.kept,
                replies=row.replies,
                **rate,
            )
        )
    models.sort(key=lambda each: (-each.keep_rate, each.name))
    latest = [_shown(session, *each) for each in plays.latest(session, player, _LATEST)]
    return Tally(
        player=player, verdict=_verdict(session, player, models, has_played=bool(latest)), models=models, latest=latest
    )


def reveal(session: Session, player: str, reply_id: str) -> PlayedReply:
    """A turn whose author is known before the player has chosen is no longer blind, so it isn't counted."""
    reply = replies.served_to(session, reply_id, player, "reply_id")
    play, turn = plays.of_reply(session, reply_id)
    if play is None:
        fix = "Its response named the submission that wrote it."
        raise NotFound("no_such_reply", "that reply didn't come from a blind route.", fix, field="reply_id")
    play.revealed = True
    if turn and turn.is_open:
        turn.counts = False
    return _shown(session, play, reply, turn)


def _shown(session: Session, play: PlayRow, reply: ReplyRow, turn: PlayTurnRow | None) -> PlayedReply:
    unsettled = "open" if turn and turn.is_open and turn.counts else "uncounted"
    return PlayedReply(
        reply_id=reply.id,
        route=play.route,
        text=replies.text_of(reply).strip(),
        outcome=unsettled if play.kept is None else "kept" if play.kept else "swiped",
        timestamp=reply.created_at,
        submission_id=play.submission_id if play.revealed else None,
        name=among(session, [play.submission_id])[play.submission_id] if play.revealed else None,
    )


def _verdict(session: Session, player: str, models: Sequence[ModelTally], *, has_played: bool) -> str:
    if not models:
        if has_played:
            return "Nothing is counted yet. A turn counts once you answer the reply that you kept."
        return "You haven't played on a blind route yet."
    first = models[0]
    # Its place in the table may owe something to easier days, so it is set against each model that it has met.
    met = [
        (found, other)
        for other in models[1 : _RIVALS + 1]
        if (found := compare_keeps(plays.rounds(session, first.submission_id, other.submission_id, player)))
    ]
    opening = f"You kept {first.keep_rate:.0%} of {first.name}'s replies ({first.kept} of {first.replies})"
    if not met:
        return f"{opening}. Play on, until another model on the same route has been counted too."
    closest, rival = min(met, key=lambda each: each[0].chance_a_is_kept_more)
    chance = f"It is {as_odds(closest.chance_a_is_kept_more)} likely that you prefer it to {rival.name}"
    ending = f"about {closest.replies_to_settle:,} more replies from the two would settle it"
    return f"{opening}, the highest share. {chance}; {ending if closest.replies_to_settle else 'that is settled'}."
