"""People's choices as rows: TRL's preference and unpaired preference shapes, and FastChat's battles."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from sqlalchemy.orm import Session

from tiltyard.characters.imported import Character
from tiltyard.chat.requests import battle_key
from tiltyard.prompt.additions import Additions
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.rendering import EstimatingTokenizer
from tiltyard.rating.imported import NO_ID, ImportedVotes, arena_vote_id, format_vote_id
from tiltyard.rating.votes import A_WINS, B_WINS, TIE
from tiltyard.records import chats, exports, plays, replies
from tiltyard.records.exports import CastVote
from tiltyard.records.tables import FeedbackRow, PlayTurnRow, ReplyRow

Kind = Literal["dpo", "kto", "votes"]
Row = dict[str, Any]

_FASTCHAT_WINNERS = {"a": "model_a", "b": "model_b", "tie": "tie", "both_bad": "tie (bothbad)"}
_LORE_WINDOW = 8192  # Tokens, of which lore gets its usual share.
_WINNERS_BY_SCORE = {A_WINS: "model_a", B_WINS: "model_b", TIE: "tie"}


def from_vote(kind: Kind, cast: CastVote) -> Iterator[Row]:
    vote, battle, a, b = cast
    key = battle.conversation_key
    if kind == "votes":
        yield _fastchat(cast)
    elif a.erased_at or b.erased_at:
        return
    elif kind == "dpo" and vote.winner in ("a", "b"):
        chosen, rejected = (a, b) if vote.winner == "a" else (b, a)
        yield _pair(rejected, replies.text_of(chosen), key, "vote")
    elif kind == "kto" and vote.winner == "both_bad":
        yield from (_labelled(each, replies.text_of(each), False, key, "vote") for each in (a, b))


def from_feedback(session: Session, kind: Kind, feedback: FeedbackRow) -> Iterator[Row]:
    reply = replies.get(session, feedback.reply_id)
    opening = Conversation.model_validate(reply.conversation)
    key = chats.get(session, reply.chat_id).conversation_key if reply.chat_id else battle_key(opening)
    said, given = replies.text_of(reply), exports.feedback_on(session, reply.id)
    latest = {each.kind.partition("_")[0]: each for each in given}
    if feedback not in latest.values() or feedback.kind == "comment":
        return
    if kind == "dpo" and feedback.kind in ("retry", "edit"):
        kept = feedback.text if feedback.kind == "edit" else exports.kept_instead(session, reply)
        if kept and kept != said:
            yield _pair(reply, kept, key, feedback.kind)
    elif kind == "kto" and feedback.kind == "edit":
        yield _labelled(reply, str(feedback.text), True, key, "edit")
    # A thumb says more than a retry, which may be no more than curiosity.
    elif kind == "kto" and (feedback.kind != "retry" or "thumbs" not in latest):
        yield _labelled(reply, said, feedback.kind == "thumbs_up", key, feedback.kind)


def from_swipes(session: Session, kind: Kind, turn: PlayTurnRow) -> Iterator[Row]:
    """Each reply as its model wrote it, whatever the player made of it afterwards."""
    rows = [(replies.get(session, each.play.reply_id), each.play.kept) for each in plays.replies_to(session, turn.id)]
    if rows and not any(row.erased_at for row, _ in rows):
        kept, away = (
            [replies.text_of(row).strip() for row, was_kept in rows if was_kept == side] for side in (True, False)
        )
        asked = next((row for row, was_kept in rows if was_kept), rows[0][0])
        yield from _swiped(kind, _prompt(asked), kept, away, _name(turn.conversation_key), "swipe")


def from_imported_chat(kind: Kind, chat: Character) -> Iterator[Row]:
    whole = chat.conversation
    for at, away in ((each.message, each.rejected) for each in chat.swipes):
        prompt, kept = _messages(whole.with_history(*whole.chat_history[:at])), whole.chat_history[at].message
        yield from _swiped(kind, prompt, [kept], away, _name(battle_key(whole)), "imported swipe")


def for_training(row: Row, *, system: bool) -> Row:
    """Mistral's and Gemma's templates take only roles that alternate, from the user's to the user's."""
    messages = row["prompt"]
    setting = messages[:1] if messages and messages[0]["role"] == "system" else []
    turns = messages[len(setting) :]
    # The card fills the gap before a greeting, as it does when those models are served.
    if not (system and turns and turns[0]["role"] == "user"):
        setting, turns = [], [*(each | {"role": "user"} for each in setting), *turns]
    empty = {"role": "user", "content": ""}
    runs = itertools.groupby([empty, *turns, empty], lambda each: each["role"])
    joined = [{"role": role, "content": "\n\n".join(filter(None, (x["content"] for x in run)))} for role, run in runs]
    return row | {"prompt": setting + joined}


def _swiped(
    kind: Kind, prompt: list[dict[str, str]], kept: Sequence[str], away: Sequence[str], chat: str, source: str
) -> Iterator[Row]:
    rest, rejected = {"conversation_id": chat, "source": source}, [x for x in dict.fromkeys(away) if x not in kept]
    if kind == "dpo":
        yield from (
            {"prompt": prompt, "chosen": _said(one), "rejected": _said(other), **rest}
            for one in kept
            for other in rejected
        )
    else:
        yield from ({"prompt": prompt, "completion": _said(x), "label": x in kept, **rest} for x in (*kept, *rejected))


def from_imported(file: str, votes: ImportedVotes) -> Iterator[Row]:
    """With the columns of the arena's own, in their order, though an import keeps no texts or times."""
    columns = (votes.a, votes.b, votes.score, votes.voter, votes.conversation, votes.id)
    for a, b, score, voter, conversation, vote_id in zip(*(each.tolist() for each in columns), strict=True):
        yield {
            "question_id": None if conversation == NO_ID else _name(conversation),
            "model_a": votes.models[a],
            "model_b": votes.models[b],
            "winner": _WINNERS_BY_SCORE[score],
            "judge": None if voter == NO_ID else f"imported_{voter:016x}",
            **dict.fromkeys(("conversation_a", "conversation_b", "turn", "anony", "tstamp", "by_owner")),
            "vote_id": format_vote_id(vote_id),
            "source": f"imported: {file}",
        }


def _pair(rejected: ReplyRow, chosen: str, key: int, source: str) -> Row:
    sides = {"chosen": _said(chosen), "rejected": _said(replies.text_of(rejected))}
    return {"prompt": _prompt(rejected), **sides, "conversation_id": _name(key), "source": source}


def _labelled(reply: ReplyRow, text: str, label: bool, key: int, source: str) -> Row:
    rest = {"label": label, "conversation_id": _name(key), "source": source}
    return {"prompt": _prompt(reply), "completion": _said(text), **rest}


def _fastchat(cast: CastVote) -> Row:
    vote, battle, a, b = cast
    prompt = None if a.erased_at or b.erased_at else _prompt(a)
    return {
        "question_id": _name(battle.conversation_key),
        "model_a": battle.model_a,
        "model_b": battle.model_b,
        "winner": _FASTCHAT_WINNERS[vote.winner],
        "judge": f"arena_user_{vote.voter_id}",
        "conversation_a": None if prompt is None else prompt + _said(replies.text_of(a)),
        "conversation_b": None if prompt is None else prompt + _said(replies.text_of(b)),
        "turn": None if prompt is None else sum(each["role"] == "user" for each in prompt),
        "anony": True,
        "tstamp": vote.created_at.timestamp(),
        "by_owner": vote.by_owner,
        "vote_id": format_vote_id(arena_vote_id(battle.id, vote.voter_id)),
        "source": "arena",
    }


def _prompt(reply: ReplyRow) -> list[dict[str, str]]:
    return _messages(Conversation.model_validate(reply.conversation))


def _messages(chat: Conversation) -> list[dict[str, str]]:
    added = Additions(chat, EstimatingTokenizer(), _LORE_WINDOW, 0)
    return added.among_messages(added.around_card(chat)).messages()


def _said(text: str) -> list[dict[str, str]]:
    return [{"role": "assistant", "content": text}]


def _name(key: int) -> str:
    return f"c{key % 2**64:016x}"
