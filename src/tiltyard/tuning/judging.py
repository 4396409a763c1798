"""Has a judge decide a server's prepared battles. The server knows which are done, so a run can stop at any point."""

import functools
from collections.abc import Callable, Iterator

from tiltyard.errors import Conflict, TiltyardError
from tiltyard.scoring.judge import Judge, Verdict
from tiltyard.tuning.calls import TuningClient
from tiltyard.tuning.patience import Patience


def judge_battles(
    client: TuningClient, judge: Judge, on_failure: Callable[[TiltyardError], None]
) -> Iterator[Verdict | None]:
    """Each verdict, or None for a failure, until none is left."""
    name, started = judge.server.model, False

    def report(error: TiltyardError) -> None:
        client.give_verdict(battle.battle_id, name, "failed")
        on_failure(error)

    patience = Patience(report)
    while True:
        try:
            battle = client.next_for_judge(name)
        except Conflict:
            if started:
                return
            raise
        started = True
        if verdict := patience.attempt(functools.partial(judge.decide, battle.conversation, battle.a, battle.b)):
            client.give_verdict(battle.battle_id, name, verdict)
        yield verdict
