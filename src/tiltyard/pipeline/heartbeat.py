"""Shows that this worker is alive, and notices those that aren't."""

import asyncio
import collections
import contextlib
import logging
from collections.abc import Callable

from tiltyard.errors import Outage
from tiltyard.records import workers
from tiltyard.records.database import Database

_BEATS_MISSED = 10


async def beat_until_given_up(
    database: Database, worker_id: str, patience: float, on_death: Callable[[], None]
) -> None:
    """Returns if the others have taken this worker for dead.

    Silence is counted in this worker's own beats, so neither a wrong clock nor an outage of the records kills anyone.
    """
    last: dict[str, int] = {}
    silence: collections.Counter[str] = collections.Counter()
    while True:
        with contextlib.suppress(Outage):
            beats = await database.write_within(f"worker {worker_id}", workers.beat, worker_id)
            if worker_id not in beats:
                return
            silence = collections.Counter({each: silence[each] + 1 for each in beats if beats[each] == last.get(each)})
            last = beats
            if dead := [each for each, missed in silence.items() if missed >= _BEATS_MISSED]:
                await database.write(workers.remove, dead)
                logging.getLogger(__name__).warning("Taking over from %s, which fell silent", ", ".join(dead))
                on_death()
        await asyncio.sleep(patience / _BEATS_MISSED)
