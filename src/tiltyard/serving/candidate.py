"""One candidate while it is being written. A thought or a banned phrase makes that take several requests.

The engine's stops only save time. What came back is always read here, and cut where it has to be.
"""

import bisect
import itertools
from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.prompt.banned import BannedPhrases
from tiltyard.prompt.endings import Endings, Finished
from tiltyard.prompt.reasoning import THINK, Reading, Style, is_closed
from tiltyard.serving.engines.base import Generated
from tiltyard.submission.fields import GenerationParams

_FIRST_LOOK = 8  # Tokens: enough for any opening tag.
_BETWEEN_CHECKS = 32  # Tokens: the most that one banned phrase can waste.
_MOST_BACKUPS = 32
_LONGEST_CHARACTER = 4  # Tokens.


class Step(NamedTuple):
    """What to ask the engine for next. Candidates that ask for the same can share a request."""

    written: tuple[int, ...]
    tokens: int
    stop_words: tuple[str, ...]
    banned_ids: frozenset[int] = frozenset()
    may_stream: bool = False


class CandidateWriter:
    """With `runs_on`, the engine isn't told the stopping words, and so gets past leading blank lines."""

    def __init__(
        self, model_input: str, params: GenerationParams, endings: Endings, banned: BannedPhrases, *, runs_on: bool
    ) -> None:
        self._prompt, self._params, self._endings, self._banned = model_input, params, endings, banned
        self._runs_on = runs_on
        self._ids: list[int] = []
        self._reading = endings.read(model_input, [])
        self._thought_tokens = self._end_tokens = self._backups = self._stalls = 0
        self._hit_limit = self.is_done = False
        # Tokens before the floor are never taken back, since a stream may have shown them.
        self._floor, self._banned_at_floor = 0, frozenset[int]()
        if params.thinking and endings.style and not (self._reading.open_thought or is_closed(model_input)):
            self._write(endings.style.opening)
        self._prepare()

    @property
    def tokens(self) -> int:
        return len(self._ids) + self._end_tokens

    def next_step(self) -> Step:
        written, endings = tuple(self._ids), self._endings
        if thought := self._reading.open_thought:
            return Step(written, self._room_to_think(thought), (thought.closes,))
        tokens, in_doubt = self._room_to_reply(), endings.may_be_reasoning(self._prompt, self._reading)
        words, tags = () if self._runs_on or in_doubt else endings.words, (*endings.openers, THINK.closes)
        if self._banned_at_floor and len(written) == self._floor:
            return Step(
                written, min(tokens, _LONGEST_CHARACTER if self._stalls else 1), (*words, *tags), self._banned_at_floor
            )
        # Candidates that have parted can't share a request again, so only one that is alone takes short steps.
        is_alone = self._params.best_of == 1 or bool(self._backups)
        first_look = min(tokens, _FIRST_LOOK) if is_alone else tokens
        # Blank lines often follow a thought, and don't end the reply.
        if self._reading.tags and not self._reading.reply.strip() and any(word.isspace() for word in words):
            return Step(written, first_look, tags)
        # A stream is stopped by hanging up, after which the engine may give the next request a slot with no cache.
        if (endings.style or self._params.thinking) and not (written or in_doubt or is_closed(self._prompt)):
            return Step(written, first_look, (*words, *tags))
        if self._banned and is_alone and not in_doubt:
            # A model that has just been turned back often tries the same phrase again.
            since = max(_FIRST_LOOK, len(written) - self._floor) if self._backups else _BETWEEN_CHECKS
            tokens = min(tokens, since, _BETWEEN_CHECKS)
        return Step(written, tokens, (*words, *tags), may_stream=not in_doubt)

    def take(self, step: Step, made: Generated) -> None:
        before, start, was_last = self._reading, len(self._ids), step.tokens >= self._room_to_reply()
        end = next((at for at, each in enumerate(made.token_ids) if each in self._endings.ids), None)
        self._ids += made.token_ids[:end]
        met_tag = self._cut_after_tag(start)
        has_ended = not met_tag and (end is not None or not made.hit_limit)
        self._reading = self._read(self._ids)
        if before.open_thought:
            self._thought_tokens += len(self._ids) - start
            if has_ended or not made.token_ids:
                self._write(before.open_thought.ending)
        elif met_tag and not self._reading.open_thought:
            # Nothing opened it, so all of it was a thought.
            self._thought_tokens = self._floor = len(self._ids)
            self._banned_at_floor = frozenset()
        elif not self._back_up():
            if has_ended or self._has_stopped():
                self.is_done, self._end_tokens = True, int(has_ended and end is not None)
            elif not met_tag and was_last:
                self.is_done = self._hit_limit = True
            elif not met_tag:
                del self._ids[self._character_start(self._ids, start) :]
                self._stalls = self._stalls + 1 if len(self._ids) == start else 0
                self.is_done = self._hit_limit = self._stalls > _LONGEST_CHARACTER
        self._prepare()

    def settled(self, fresh: Sequence[int] = ()) -> str:
        """What may be shown already. `fresh` are the tokens so far of a request that hasn't ended."""
        ids = [*self._ids, *itertools.takewhile(lambda each: each not in self._endings.ids, fresh)]
        if fresh and self._read(ids).tags > self._reading.tags:
            return ""
        if self._banned and (start := self._banned.first_possible(self._finish(ids).text)) is not None:
            # Backing up takes back a whole token, which may hold text from before the phrase.
            ids = ids[: self._token_at(ids, start)]
        return self._endings.settled(self._prompt, self._readable(ids))

    def finished(self) -> Finished:
        whole = self._finish(self._ids)
        start = self._banned.first(whole.text)
        return whole if start is None else Finished(whole.text[:start].rstrip(), "length")

    def _prepare(self) -> None:
        """Closes a thought that has no room left, and ends a reply that has none."""
        if (thought := self._reading.open_thought) and self._room_to_think(thought) <= 0:
            self._write(thought.ending)
        if not (self.is_done or self._reading.open_thought) and self._room_to_reply() <= 0:
            self.is_done = self._hit_limit = True

    def _cut_after_tag(self, start: int) -> bool:
        """Whatever follows a new tag was drawn under the other part's limit and stopping words."""
        sizes, earlier = range(len(self._ids) + 1), self._reading.tags
        if self._read(self._ids).tags <= earlier:
            return False
        del self._ids[bisect.bisect_right(sizes, earlier, start, key=lambda n: self._read(self._ids[:n]).tags) :]
        return True

    def _back_up(self) -> bool:
        """To the token in which a banned phrase starts, which is then banned there and nowhere else."""
        start = self._banned.first(self._finish(self._ids).text) if self._banned else None
        if start is None:
            return False
        at = self._token_at(self._ids, start)
        earlier = self._banned_at_floor if at == self._floor else frozenset[int]()
        self._floor, self._banned_at_floor = at, earlier | set(self._ids[at : at + 1])
        del self._ids[at:]
        self._reading, self._backups = self._read(self._ids), self._backups + 1
        self.is_done = self._hit_limit = self._backups > _MOST_BACKUPS
        return True

    def _token_at(self, ids: Sequence[int], character: int) -> int:
        """Which token wrote this character of the reply, or else the first that may be taken back."""
        at = bisect.bisect_right(
            range(len(ids)), character, self._floor, key=lambda at: len(self._finish(ids[: at + 1]).text)
        )
        return self._character_start(ids[:at], self._floor)

    def _character_start(self, ids: Sequence[int], least: int) -> int:
        """How many of the tokens spell whole characters. Some builds of llama.cpp can't begin within a character."""
        sizes = range(len(ids), least, -1)
        return next((n for n in sizes if not self._endings.tokenizer.decode(ids[:n]).endswith("\ufffd")), least)

    def _has_stopped(self) -> bool:
        in_doubt = self._endings.may_be_reasoning(self._prompt, self._reading)
        return not in_doubt and self._endings.has_stopped(self._reading)

    def _room_to_think(self, thought: Style) -> int:
        budget = self._params.generated_tokens - self._params.max_output_tokens
        left = min(budget - self._thought_tokens, self._params.generated_tokens - len(self._ids))
        return left - len(self._encode(thought.ending))

    def _room_to_reply(self) -> int:
        """With thinking off, the tags of a thought that had to be closed take their tokens from the reply."""
        left = self._params.max_output_tokens - (len(self._ids) - self._thought_tokens)
        return min(left, self._params.generated_tokens - len(self._ids))

    def _write(self, tag: str) -> None:
        ids = self._encode(tag)
        self._ids += ids
        self._thought_tokens += len(ids)
        self._floor, self._banned_at_floor = len(self._ids), frozenset()
        self._reading = self._read(self._ids)

    def _encode(self, tag: str) -> list[int]:
        return self._endings.tokenizer.following_ids(self._endings.tokenizer.seal(tag))

    def _read(self, ids: Sequence[int]) -> Reading:
        return self._endings.read(self._prompt, self._readable(ids))

    def _finish(self, ids: Sequence[int]) -> Finished:
        return self._endings.finish(self._prompt, self._readable(ids), hit_limit=self._hit_limit)

    def _readable(self, ids: Sequence[int]) -> list[int]:
        """Some families close a thought with a token that would also end a reply."""
        return [each for each in ids if each not in self._endings.ids]
