"""Finds a request's place among a player's stored turns, counts those that it answers, and stores its reply."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from tiltyard.chat.play import recognition
from tiltyard.chat.play.dialogue import Dialogue
from tiltyard.chat.play.recognition import Earlier, Position
from tiltyard.chat.requests import ChatRequest, key_of, named_key
from tiltyard.prompt.rendering import EstimatingTokenizer
from tiltyard.prompt.reply import Candidate, Reply, Usage
from tiltyard.prompt.truncation import Truncation
from tiltyard.rating import rotation
from tiltyard.records import plays, replies
from tiltyard.records.tables import PlayRow, PlayTurnRow


@dataclass(frozen=True)
class Place:
    """Where a request stands. It is a swipe if it has a `turn_id`, and `answered` is who has answered that turn."""

    conversation_key: int
    number: int
    is_turn: bool
    turn_id: int | None = None
    answered: Sequence[str] = ()
    last_author: str | None = None


@dataclass(frozen=True)
class Play:
    route: str
    uid: str
    request: ChatRequest
    dialogue: Dialogue

    def scoped(self, marks: set[int]) -> set[int]:
        return {key_of(self.uid, self.route, self.request.options.conversation_id, mark) for mark in marks}


def recognise(session: Session, play: Play) -> Place:
    dialogue, named = play.dialogue, play.request.options.conversation_id
    turns = plays.turns_near(session, play.scoped(recognition.marks_sought(dialogue)))
    played = [plays.replies_to(session, turn.id) for turn in turns]
    earlier = [
        Earlier(Position(**turn.position or {}), [x.text for x in each])
        for turn, each in zip(turns, played, strict=True)
    ]
    is_turn = dialogue.is_turn and not recognition.is_impersonation(dialogue, earlier)
    now = recognition.position_of(dialogue)
    repeated = next((at for at, each in enumerate(earlier) if recognition.repeats(now, each.position)), None)
    if is_turn and repeated is not None and (turn := turns[repeated]).is_open:
        answered = [each.play.submission_id for each in played[repeated]]
        return Place(turn.conversation_key, turn.number, True, turn.id, answered)

    found = list(recognition.kept_in(dialogue, earlier))
    chosen = [None if reply is None else played[at][reply].play for at, reply in found]
    # Until the user speaks, they may still swipe the last reply, or have a group's whole round written again.
    if is_turn and now.asked:
        for (at, _), kept in zip(reversed(found), reversed(chosen), strict=True):
            if turns[at].is_open:
                plays.close_turn(session, turns[at], played[at], kept)
    related = found[0].turn if found else repeated
    if named:
        key = named_key(play.uid, named)
    else:
        key = secrets.randbits(63) if related is None else turns[related].conversation_key
    author = next((each.submission_id for each in chosen if each), None)
    return Place(key, plays.next_number(session, play.route), is_turn, last_author=author)


def save(
    session: Session, play: Play, place: Place, lineup: str, drawn: rotation.Draw, model: str, reply: Reply
) -> None:
    request, whose = play.request, {"route": play.route, "developer_uid": play.uid}
    turn = session.get(PlayTurnRow, place.turn_id) if place.is_turn and place.turn_id else None
    if place.is_turn and not place.turn_id:
        position = recognition.position_of(play.dialogue)._asdict()
        schedule = {"number": place.number, "lineup": lineup, "stint": drawn.stint, "round": drawn.round}
        turn = PlayTurnRow(
            conversation_key=place.conversation_key, position=position, is_open=True, counts=True, **schedule, **whose
        )
        session.add(turn)
    if turn and turn.is_open:
        plays.mark_turn(session, turn, play.scoped(recognition.marks_left(play.dialogue, reply.model_output)))
    # A formatted prompt is kept as the chat that it holds, which is what training needs.
    chat = play.dialogue.conversation() if request.overrides.verbatim and play.dialogue.said else request.conversation
    purpose = "chat" if turn else "unrated"
    replies.add(session, model, chat, reply, purpose, developer_uid=play.uid, conversation_key=place.conversation_key)
    turn_id = turn.id if turn and turn.is_open else None
    session.add(PlayRow(reply_id=reply.reply_id, turn_id=turn_id, submission_id=model, **whose))


def stopped(text: str, request: ChatRequest) -> Reply:
    """A reply as far as it had been streamed."""
    tokens = len(EstimatingTokenizer().text_ids(text))
    return Reply(
        reply_id=request.reply_id,
        model_input="",
        model_output=text,
        candidates=[Candidate(text=text, score=0, tokens=tokens, finish_reason="length")],
        usage=Usage(prompt_tokens=0, cached_tokens=0, completion_tokens=tokens, estimated=True),
        truncation=Truncation(),
        engine_seconds=0,
    )
