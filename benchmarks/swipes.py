"""Times the recognition of a swipe, and of the next turn, among a thousand stored replies and among a million.

The stored replies are made up, and all belong to the same player and route, in chats of fifty turns.
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from sqlalchemy import insert
from sqlalchemy.orm import Session

from tiltyard.chat.play import matching
from tiltyard.chat.play.dialogue import dialogue_of
from tiltyard.chat.requests import ChatRequest
from tiltyard.prompt.conversation import Conversation
from tiltyard.rating.rotation import Draw
from tiltyard.records import keys, submissions
from tiltyard.records.database import Database
from tiltyard.records.tables import PlayMarkRow, PlayRow, PlayTurnRow, ReplyRow
from tiltyard.settings import load_settings
from tiltyard.submission.draft import check_draft

TURNS, BATCH = 100, 20_000


def fill(session: Session, model: str, start: int, end: int) -> None:
    whose, numbers = {"developer_uid": "ann", "route": "tonight"}, range(start + 1, end + 1)
    turn = {"lineup": "", "stint": 0, "round": 0, "is_open": False, "counts": True, **whose}
    reply = {"submission_id": model, "purpose": "chat", "developer_uid": "ann", "conversation": {}, "reply": {}}
    for table, rows in {
        PlayTurnRow: [turn | {"id": n, "number": n, "conversation_key": n // 50} for n in numbers],
        ReplyRow: [reply | {"id": f"{n:032x}"} for n in numbers],
        PlayRow: [whose | {"reply_id": f"{n:032x}", "turn_id": n, "submission_id": model} for n in numbers],
        PlayMarkRow: [{"mark": random.getrandbits(63), "turn_id": n} for n in numbers for _ in range(2)],
    }.items():
        session.connection().execute(insert(table), rows)


class Records:
    async def open(self, home: Path, stored: int) -> None:
        self.database, draft = Database(home), {"model_repo": "owner/name"}
        await self.database.write(keys.create, "ann", is_admin=False)
        checked = check_draft(draft, load_settings(home))
        self.model = await self.database.write(submissions.add, draft, checked, "ann", by_admin=False)
        for start in range(0, stored, BATCH):
            await self.database.write(fill, self.model, start, min(stored, start + BATCH))

    async def ask(self, chat: Conversation, kind: str, turn: int, text: str) -> float:
        request, started = ChatRequest(chat), time.perf_counter()
        play = matching.Play("tonight", "ann", request, dialogue_of(request, None))
        place = await self.database.write(matching.recognise, play)
        seconds = time.perf_counter() - started
        if (place.turn_id is None) == (kind == "a swipe"):
            raise SystemExit(f"{kind} was not recognised")
        reply = matching.stopped(text, request)
        await self.database.write(matching.save, play, place, "", Draw([], turn, turn), self.model, reply)
        return seconds


async def measure(folder: Path) -> None:
    """The two take turns, so that a change in the machine's speed falls on both."""
    sizes, times = {stored: Records() for stored in (1000, 1_000_000)}, defaultdict(list)
    for stored, records in sizes.items():
        await records.open(folder / str(stored), stored)
    chat = Conversation(memory="Wren keeps a lighthouse.")
    for turn in range(TURNS):
        chat = chat.with_history(*chat.chat_history[-40:]).then("user", f"Go on, {turn}.")
        for kind in ("the next turn", "a swipe"):
            text = " ".join(f"word{random.randrange(3000)}" for _ in range(300))
            for stored, records in sizes.items():
                times[stored, kind].append(await records.ask(chat, kind, turn, text))
        chat = chat.then("bot", text)
    for (stored, kind), seconds in sorted(times.items()):
        print(f"{kind} among {stored:,} replies: {1000 * statistics.median(seconds):.1f} ms")
    for records in sizes.values():
        records.database.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch)))
