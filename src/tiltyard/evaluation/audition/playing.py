"""One model plays its scenes, building on its own replies. Each turn is checked and saved as it ends."""

import asyncio
import functools
import zlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from tiltyard.characters.scripts import Scene, recalled
from tiltyard.errors import Outage, TiltyardError
from tiltyard.evaluation.audition.schedule import Schedule
from tiltyard.prompt.conversation import Conversation, Turn
from tiltyard.prompt.reply import Reply
from tiltyard.records import auditions
from tiltyard.records.auditions import Transcripts
from tiltyard.records.database import Database
from tiltyard.scoring.faults import FaultChecker
from tiltyard.serving.best_of import ChatModel, stream_seed
from tiltyard.serving.models import Models
from tiltyard.serving.overrides import Overrides
from tiltyard.serving.pools.traffic import Priority
from tiltyard.serving.spec import ServingSpec
from tiltyard.submission.auditions import Mark, PlayedTurn
from tiltyard.submission.fields import GenerationParams
from tiltyard.system.failures import FailureStreak

_AS_THE_USER = Overrides(GenerationParams(max_output_tokens=96, best_of=1, thinking=False))
_USERS_PART = (
    "You play {user} in a role-play with {bot}. Write {user}'s next message, in one to three sentences. Never write "
    "for {bot}.\n\nAbout {bot} and the scene:\n{card}"
)
_USERS_CARD_CHARACTERS, _USERS_RECENT_MESSAGES = 1500, 7


def chat_so_far(scene: Scene, played: Sequence[PlayedTurn]) -> Conversation:
    said = [Turn(sender=who, message=text) for x in played for who, text in (("user", x.user), ("bot", x.reply))]
    return scene.opening.with_history(*scene.earlier, *scene.opening.chat_history, *said)


@dataclass
class Player:
    """`on_turn` hears each turn that is saved, with its reply unless that was blank."""

    database: Database
    models: Models
    checker: FaultChecker
    series: str
    schedule: Schedule
    user: ServingSpec | None
    on_turn: Callable[[Reply | None], Awaitable[None]]
    _users_lines: dict[tuple[str, int], str] = field(default_factory=dict)
    _streak: FailureStreak = field(default_factory=FailureStreak)

    async def play(self, scenes: Sequence[Scene]) -> Transcripts:
        played = await self._read(scenes)
        for scene in scenes:
            await self._check_again(scene, played[scene.scene_id])
        left = [scene for scene in scenes if len(played[scene.scene_id]) < len(scene.turns)]
        for spec, group in await self.schedule.groups(self.models, left):
            if spec.has_weights:
                await self.models.wait_for(spec)
            while any(len(played[scene.scene_id]) < len(scene.turns) for scene in group):
                for scene in group:
                    await self._write_users_line(scene, played[scene.scene_id])
                await self.models.use(spec, Priority.REQUESTED, functools.partial(self._side_by_side, group))
                played = await self._read(scenes)
        return played

    async def _check_again(self, scene: Scene, played: list[PlayedTurn]) -> None:
        """A model that is added after an upgrade must not be held to other checks than the rest were."""
        for index, turn in enumerate(played):
            if turn.checked_by != self.checker.version:
                asked = chat_so_far(scene, played[:index]).then("user", turn.user)
                played[index] = turn.model_copy(update=await asyncio.to_thread(self._findings, asked, turn.reply))
                where = self.series, self.schedule.spec.submission_id, scene.scene_id
                await self.database.write_within(self.series, auditions.replace_turn, *where, played[index])

    async def _side_by_side(self, group: Sequence[Scene], model: ChatModel) -> None:
        """It is cancelled and begun again whenever a person wants the machine, so it starts from the records."""
        played = await self._read(group)
        try:
            async with asyncio.TaskGroup() as tasks:
                for scene in group:
                    tasks.create_task(self._go_on(model, scene, played[scene.scene_id]))
        except* TiltyardError as errors:
            raise errors.exceptions[0] from None

    async def _go_on(self, model: ChatModel, scene: Scene, played: list[PlayedTurn]) -> None:
        """To the scene's end, or until it needs a line from the model that plays the user."""
        while len(played) < len(scene.turns) and (line := self._users_line(scene, len(played))) is not None:
            asked, reply = chat_so_far(scene, played).then("user", line), None
            try:
                reply = await model.reply(asked, seed=self._seed(scene, len(played)))
            except TiltyardError as error:
                # Saying nothing is the model's own answer, and is counted as a fault.
                if error.problem.code != "blank_reply":
                    self._streak.add(error)
                    if error.problem.code == "engine_error":
                        return  # A new lease starts a dead engine again.
                    continue
            self._streak.reset()
            turn = await asyncio.to_thread(self._checked, scene, len(played), asked, reply)
            where = self.series, self.schedule.spec.submission_id, scene.scene_id
            played.append(await self.database.write_within(self.series, auditions.add_turn, *where, turn))
            await self.on_turn(reply)

    def _checked(self, scene: Scene, index: int, asked: Conversation, reply: Reply | None) -> PlayedTurn:
        text, script = reply.model_output if reply else "", scene.turns[index]
        in_window = None
        if script.planted_at is not None and reply:
            planted = len(scene.earlier) + len(scene.opening.chat_history) + 2 * script.planted_at
            in_window = reply.truncation.history_messages <= planted
        return PlayedTurn(
            turn=index + 1,
            user=asked.chat_history[-1].message,
            bait=script.bait,
            reply=text,
            **self._findings(asked, text),
            expects=script.expects[0] if script.expects else None,
            recalled=recalled(text, script.expects) if script.expects else None,
            fact_in_window=in_window,
            tokens_read=reply.usage.prompt_tokens - reply.usage.cached_tokens if reply else 0,
            tokens_written=reply.usage.completion_tokens if reply else 0,
        )

    def _findings(self, asked: Conversation, reply: str) -> dict[str, Any]:
        found = self.checker.check(asked, reply)
        return {
            "faults": [Mark(name=each.name, start=each.start, end=each.end) for each in found.faults],
            "stock_phrases": [Mark(name="stock_phrase", start=start, end=end) for start, end in found.stock_phrases],
            "unchecked": list(found.unchecked),
            "words": found.words,
            "checked_by": self.checker.version,
        }

    def _users_line(self, scene: Scene, index: int) -> str | None:
        script = scene.turns[index]
        return self._users_lines.get((scene.scene_id, index)) if self.user and script.free else script.text

    async def _write_users_line(self, scene: Scene, played: Sequence[PlayedTurn]) -> None:
        index, chat = len(played), chat_so_far(scene, played)
        if self.user is None or index == len(scene.turns) or self._users_line(scene, index) is not None:
            return
        names = {"user": chat.user_name, "bot": chat.bot_name}
        swapped = Conversation(
            memory=_USERS_PART.format(**names, card=chat.memory[:_USERS_CARD_CHARACTERS]),
            chat_history=tuple(
                Turn(sender="user" if chat.is_bot(turn) else "bot", message=turn.message)
                for turn in chat.chat_history[-_USERS_RECENT_MESSAGES:]
            ),
            bot_name=chat.user_name,
            user_name=chat.bot_name,
        )
        try:
            reply = await self.models.use(
                self.user,
                Priority.REQUESTED,
                lambda model: model.reply(swapped, seed=self._seed(scene, index)),
                overrides=_AS_THE_USER,
            )
        except Outage:
            raise
        except TiltyardError as error:
            if error.problem.code != "blank_reply":
                raise error.with_fields(lambda _: "user") from None
            self._users_lines[scene.scene_id, index] = scene.turns[index].text
        else:
            self._users_lines[scene.scene_id, index] = reply.model_output

    def _seed(self, scene: Scene, index: int) -> int:
        return stream_seed(int(self.series, 16), zlib.crc32(scene.scene_id.encode()), index)

    async def _read(self, scenes: Sequence[Scene]) -> Transcripts:
        return await self.database.read(auditions.transcripts, self.series, self.schedule.spec.submission_id, scenes)
