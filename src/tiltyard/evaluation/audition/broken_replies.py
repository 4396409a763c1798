"""Finds an audition's replies that nobody who reads them would choose, each beside a sound one."""

import itertools

from sqlalchemy.orm import Session

from tiltyard.arena.battles.attention import Check
from tiltyard.errors import Conflict
from tiltyard.evaluation.audition.playing import chat_so_far
from tiltyard.records import auditions
from tiltyard.submission.auditions import PlayedTurn

_PLAIN_FAULTS, _MOST = ("gibberish", "loops"), 24


def attention_checks(session: Session, audition_id: str) -> list[Check]:
    """The earliest turns first. Users' own characters are left out, since every voter may read these."""
    row = auditions.get(session, audition_id)
    plan, scenes = auditions.plan_of(row), [each for each in auditions.scenes_of(row) if not each.is_own]
    played = {model: auditions.transcripts(session, row.series, model, scenes) for model in plan.names}
    checks = []
    for turn, scene in itertools.product(range(plan.turns), scenes):
        said = {model: turns for model, by_scene in played.items() if len(turns := by_scene[scene.scene_id]) > turn}
        sound = next((model for model, turns in said.items() if not turns[turn].faults), None)
        broken = next((model for model, turns in said.items() if _is_broken(turns[turn])), None)
        if sound and broken:
            asked = chat_so_far(scene, said[sound][:turn]).then("user", said[sound][turn].user)
            checks.append(Check(asked, (sound, said[sound][turn].reply), (broken, said[broken][turn].reply)))
    if not checks:
        message = "no reply in this audition is mostly gibberish or a loop, where another model's is clean."
        fix = "Audition a spoilt copy beside a good model: tiltyard audition MODEL --vary temperature=0.8,3"
        raise Conflict("no_broken_replies", message, fix, field="attention_checks")
    return checks[:_MOST]


def _is_broken(turn: PlayedTurn) -> bool:
    marked = {at for mark in turn.faults if mark.name in _PLAIN_FAULTS for at in range(mark.start, mark.end)}
    return len(marked) > len(turn.reply) / 2
