"""Attention checks: battles with a plainly broken reply, which show who votes without reading."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.arena.battles import live
from tiltyard.arena.schemas import BattleInContext
from tiltyard.chat.requests import battle_key
from tiltyard.prompt.conversation import Conversation
from tiltyard.records import attention_checks, replies, voters

SHARE = 0.1  # Of prepared battles, for a voter who hasn't taken them all.


class Check(NamedTuple):
    """Each reply is its model's id and its text."""

    conversation: Conversation
    sound: tuple[str, str]
    broken: tuple[str, str]


def replace_all(session: Session, checks: Iterable[Check]) -> None:
    attention_checks.withdraw_all(session)
    for conversation, *said in checks:
        sound, broken = (replies.add_text(session, x, conversation, text) for x, text in said)
        battle = live.stage(session, sound, broken, battle_key(conversation))
        session.flush()
        attention_checks.add(session, battle.battle_id, "a" if battle.a == replies.text_of(sound) else "b")


def is_due() -> bool:
    return random.random() < SHARE


def next_check(session: Session, developer_uid: str, app_id: str | None) -> BattleInContext | None:
    voter = voters.find(session, developer_uid, app_id)
    left = attention_checks.untaken(session, voter.id if voter else None)
    return live.recall(session, random.choice(left), developer_uid) if left else None
