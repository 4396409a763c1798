"""A typed client for a tiltyard server."""

import contextlib
import json
import time
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic_core import to_jsonable_python

from tiltyard.arena.schemas import (
    BattleInContext,
    Import,
    InfluencePage,
    KeyCredit,
    Preparation,
    Reveal,
    Voter,
    Winner,
    require_importable,
)
from tiltyard.characters.imported import Character
from tiltyard.chat.schemas import Battle, FeedbackEntry, Kind
from tiltyard.chat.schemas import ServedReply as Reply
from tiltyard.client.connection import Connection
from tiltyard.client.reading import read
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.auditions import Audition, AuditionSummary, FinalistBattles
from tiltyard.submission.board import Board, Comparison
from tiltyard.submission.downloads import Downloads
from tiltyard.submission.jobs import Job, JobState
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.play import PlayedReply, PlaySetup, Tally
from tiltyard.submission.presets import Presets
from tiltyard.submission.record import Event, FlaggedReply, Record
from tiltyard.submission.route import Route
from tiltyard.system.text import opened


class Client(Connection):
    """Finds the server in its arguments, then in TILTYARD_URL and TILTYARD_KEY, then in the local home."""

    def submit(self, submission: Mapping[str, Any]) -> Record:
        return read(Record, self._call("POST", "submissions", body=dict(submission)))

    def resubmit(self, submission_id: str, changes: Mapping[str, Any] | None = None) -> Record:
        return self._act(submission_id, "resubmit", dict(changes or {}))

    def deactivate(self, submission_id: str) -> Record:
        return self._act(submission_id, "deactivate")

    def redeploy(self, submission_id: str) -> Record:
        return self._act(submission_id, "redeploy")

    def teardown(self, submission_id: str) -> Record:
        return self._act(submission_id, "teardown")

    def evaluate(
        self,
        submission_id: str,
        *,
        safety: bool = True,
        drift: bool = False,
        checks: Iterable[str] = (),
        reference: str | None = None,
    ) -> Record:
        """Starts the measurements. Follow the log to wait for them. `checks` takes the place of `safety` and `drift`.

        A `reference` is the submission, repo or full path to measure drift from.
        """
        given = {"checks": [checks] if isinstance(checks, str) else list(checks), "reference": reference}
        named = {name: value for name, value in given.items() if value}
        return self._act(submission_id, "evaluate", {"safety": safety, "drift": drift, **named})

    def show(self, submission_id: str) -> Record:
        return read(Record, self._call("GET", "submissions", self._id(submission_id)))

    def wait(self, submission_id: str, *, timeout: float | None = None) -> Record:
        """The record once it is no longer pending. Raises TimeoutError after `timeout` seconds."""
        started = time.monotonic()
        while (record := self.show(submission_id)).status == Status.PENDING:
            if timeout is not None and time.monotonic() - started > timeout:
                raise TimeoutError(f"{submission_id} is still pending after {timeout:g} s")
            time.sleep(0.5)
        return record

    def submissions(self, *, status: str | None = None, developer_uid: str | None = None) -> Iterator[Record]:
        """Newest first."""
        return (read(Record, each) for each in self._pages("submissions", status=status, developer_uid=developer_uid))

    def logs(self, submission_id: str, *, follow: bool = False) -> Iterator[Event]:
        if not follow:
            yield from (
                read(Event, each) for each in self._call("GET", "submissions", self._id(submission_id), "events")
            )
            return
        for line in self._stream("submissions", self._id(submission_id), "events"):
            if line.startswith("data:"):
                yield read(Event, json.loads(line.removeprefix("data:")))

    def flagged(self, submission_id: str, *, limit: int = 100) -> list[FlaggedReply]:
        """The replies that its safety runs flagged, the worst first."""
        found = self._call("GET", "submissions", self._id(submission_id), "flagged", query={"limit": limit})
        return [read(FlaggedReply, each) for each in found]

    def audition(self, models: Iterable[str | Mapping[str, Any]], **options: object) -> Audition:
        """Starts one; `wait_for_audition` gives its result. Takes the route's fields, such as `scenes` and `judge`."""
        given = [models] if isinstance(models, str | Mapping) else list(models)
        return read(Audition, self._call("POST", "auditions", body=to_jsonable_python({"models": given, **options})))

    def show_audition(self, audition_id: str, *, transcripts: bool = False) -> Audition:
        return read(Audition, self._call("GET", "auditions", audition_id, query={"transcripts": transcripts}))

    def wait_for_audition(self, audition_id: str, *, timeout: float | None = None) -> Audition:
        """The report once its job has ended or been paused. Raises TimeoutError after `timeout` seconds."""
        started, job_id = time.monotonic(), self.show_audition(audition_id).job.job_id
        while self.job(job_id).state in (JobState.WAITING, JobState.RUNNING):
            if timeout is not None and time.monotonic() - started > timeout:
                raise TimeoutError(f"the audition {audition_id} is still running after {timeout:g} s")
            time.sleep(0.5)
        return self.show_audition(audition_id)

    def publish_audition(self, audition_id: str, form: str = "html", *, own_characters: bool = False) -> str:
        """Its report as one HTML file, or as `md` for a model card."""
        query = {"form": form, "own_characters": own_characters}
        return self._send("GET", "auditions", audition_id, "report", query=query).text

    def auditions(self) -> list[AuditionSummary]:
        """The latest hundred, newest first."""
        return [read(AuditionSummary, each) for each in self._call("GET", "auditions")]

    def battle_finalists(
        self, audition_id: str, *, models: Iterable[str] = (), depths: Iterable[int] = ()
    ) -> FinalistBattles:
        body = {"models": list(models), "depths": list(depths)}
        return read(FinalistBattles, self._call("POST", "auditions", audition_id, "battles", body=body))

    def play_finalists(self, audition_id: str, *, models: Iterable[str] = (), name: str = "finalists") -> PlaySetup:
        """Makes a blind route of them, and a key for the front end."""
        return read(
            PlaySetup,
            self._call("POST", "auditions", audition_id, "route", body={"models": list(models), "name": name}),
        )

    def presets(self, submission_id: str) -> Presets:
        """Its formatter and samplers, as SillyTavern's presets."""
        return read(Presets, self._call("GET", "submissions", self._id(submission_id), "presets"))

    def downloads(self) -> Downloads:
        """The weights that the server fetched into the hub's cache."""
        return read(Downloads, self._call("GET", "downloads"))

    def delete_downloads(self) -> Downloads:
        """Those of models that are still waiting go once they are converted. Gives what is left."""
        return read(Downloads, self._call("DELETE", "downloads"))

    def jobs(self, *, ended_too: bool = False) -> Iterator[Job]:
        """Newest first."""
        return (read(Job, each) for each in self._pages("jobs", ended_too=ended_too))

    def job(self, job_id: int) -> Job:
        return read(Job, self._call("GET", "jobs", str(job_id)))

    def cancel_job(self, job_id: int) -> Job:
        return read(Job, self._call("POST", "jobs", str(job_id), "cancel"))

    def pause_job(self, job_id: int) -> Job:
        return read(Job, self._call("POST", "jobs", str(job_id), "pause"))

    def resume_job(self, job_id: int) -> Job:
        return read(Job, self._call("POST", "jobs", str(job_id), "resume"))

    def pin(self, submission_id: str) -> Record:
        return self._act(submission_id, "pin")

    def unpin(self, submission_id: str) -> Record:
        return self._act(submission_id, "unpin")

    def chat(
        self,
        submission_id: str,
        conversation: Conversation,
        *,
        seed: int | None = None,
        conversation_id: str | None = None,
        retry_of: str | None = None,
    ) -> Reply:
        """A route's name may stand in for `submission_id`."""
        body = conversation.model_dump() | {"seed": seed, "conversation_id": conversation_id, "retry_of": retry_of}
        return read(Reply, self._call("POST", "submissions", self._id(submission_id), "chat", body=body))

    def delete_chats(
        self, conversation_id: str | None = None, *, everything: bool = False, developer_uid: str | None = None
    ) -> int:
        """One conversation, or `everything`. Votes and ratings stay. Gives the number of replies."""
        query = {"conversation_id": conversation_id, "everything": everything, "developer_uid": developer_uid}
        return int(self._call("DELETE", "chats", query=query)["replies"])

    def send_feedback(self, reply_id: str, kind: Kind, text: str | None = None) -> bool:
        """Whether it was counted: not a repeat, nor on a reply with overridden samplers."""
        return bool(self._call("POST", "feedback", body={"reply_id": reply_id, "kind": kind, "text": text})["counted"])

    def feedback(self, submission_id: str) -> Iterator[FeedbackEntry]:
        """Newest first."""
        return (read(FeedbackEntry, each) for each in self._pages("submissions", self._id(submission_id), "feedback"))

    def set_route(
        self,
        name: str,
        weights: Mapping[str, float] | None = None,
        *,
        leader: bool = False,
        fallback: str | None = None,
        retry_battles: bool = False,
        blind: bool = False,
        change_every: int | None = None,
    ) -> Route:
        body = {"weights": dict(weights or {}), "leader": leader, "fallback": fallback, "retry_battles": retry_battles}
        # Only if they are used, since an older server refuses them.
        body |= {"blind": blind, "change_every": change_every} if blind or change_every is not None else {}
        return read(Route, self._call("PUT", "routes", name, body=body))

    def tally(self, *, player: str | None = None) -> Tally:
        """What this key's holder has kept on blind routes. An admin may name another `player`."""
        return read(Tally, self._call("GET", "play", query={"player": player}))

    def reveal_author(self, reply_id: str, *, player: str | None = None) -> PlayedReply:
        """If the reply's turn is still open, that turn won't be counted."""
        return read(PlayedReply, self._call("POST", "play", reply_id, "reveal", query={"player": player}))

    def routes(self) -> list[Route]:
        return [read(Route, each) for each in self._call("GET", "routes")]

    def remove_route(self, name: str) -> Route:
        return read(Route, self._call("DELETE", "routes", name))

    def battle(self, conversation: Conversation, *, conversation_id: str | None = None) -> Battle:
        body = conversation.model_dump() | {"conversation_id": conversation_id}
        return read(Battle, self._call("POST", "battles", body=body))

    def continue_battle(self, battle_id: str, message: str, *, voter_id: str | None = None) -> BattleInContext:
        """The next battle of a chat, which goes on from the reply that this voter chose."""
        body = {"message": message, "voter_id": voter_id}
        return read(BattleInContext, self._call("POST", "battles", battle_id, "continue", body=body))

    def next_battle(self, *, voter_id: str | None = None) -> BattleInContext:
        return read(BattleInContext, self._call("GET", "battles", "next", query={"voter_id": voter_id}))

    def prepare(
        self,
        conversations: Iterable[Conversation] | None = None,
        *,
        count: int | None = None,
        replace: bool = False,
        characters: Iterable[str] = (),
        attention_checks: str | None = None,
    ) -> Preparation:
        """`characters` are names or ids. `attention_checks` is the id of an audition to make those from."""
        own = None if conversations is None else [each.model_dump() for each in conversations]
        body: dict[str, object] = {"conversations": own, "count": count, "replace": replace}
        added = {
            "characters": [characters] if isinstance(characters, str) else list(characters),
            "attention_checks": attention_checks,
        }
        body |= {name: value for name, value in added.items() if value}
        return read(Preparation, self._call("POST", "preparation", body=body))

    def preparation(self) -> Preparation:
        return read(Preparation, self._call("GET", "preparation"))

    def vote(self, battle_id: str, winner: Winner, *, voter_id: str | None = None) -> Reveal:
        body = {"winner": winner, "voter_id": voter_id}
        return read(Reveal, self._call("POST", "battles", battle_id, "vote", body=body))

    def import_files(self, paths: Iterable[str | Path]) -> list[Import]:
        """Cards, chats and vote files: all of them, or none. Gives a report for each."""
        given = [paths] if isinstance(paths, str) else list(paths)
        require_importable(len(given), 0)
        with contextlib.ExitStack() as stack:
            files = [stack.enter_context(opened(Path(path))) for path in given]
            require_importable(len(files), sum(file.size for file in files))
            return [read(Import, each) for each in self._upload("imports", files=files)]

    def imports(self) -> list[Import]:
        return [read(Import, each) for each in self._call("GET", "imports")]

    def undo_import(self, import_id: str) -> Import:
        return read(Import, self._call("DELETE", "imports", import_id))

    def characters(self) -> list[Character]:
        """The imported cards and chats."""
        return [read(Character, each) for each in self._call("GET", "characters")]

    def remove_character(self, character_id: str) -> Character:
        return read(Character, self._call("DELETE", "characters", character_id))

    def export(self, kind: Literal["dpo", "kto", "votes"], *, system: bool = True) -> Iterator[dict[str, Any]]:
        """Without `system`, the card opens the first user message, for templates that take no system message."""
        return self._pages("export", kind, system=None if system else False)

    def sign_in_link(self) -> str:
        """Opens the server's pages as this key's holder, once, within ten minutes."""
        return self.url + str(self._call("POST", "sign-in-links")["path"])

    def voters(self, *, name: str | None = None, limit: int = 100, offset: int = 0) -> list[Voter]:
        """Those with the most votes first."""
        query = {"name": name, "limit": limit, "offset": offset or None}
        return [read(Voter, each) for each in self._call("GET", "voters", query=query)]

    def void_voter(self, number: int) -> Voter:
        return read(Voter, self._call("POST", "voters", str(number), "void"))

    def restore_voter(self, number: int) -> Voter:
        return read(Voter, self._call("POST", "voters", str(number), "restore"))

    def influence(self, *, by: Literal["key", "voter"] = "key", search: str = "", page: int = 1) -> InfluencePage:
        """The keys or the voters that move the board most."""
        return read(InfluencePage, self._call("GET", "influence", query={"by": by, "search": search, "page": page}))

    def change_key(self, name: str, change: Literal["void", "restore", "trust", "distrust"]) -> KeyCredit:
        """For the votes of all the voters that it names."""
        return read(KeyCredit, self._call("POST", "influence", name, change))

    def publish_board(self, form: str = "html") -> str:
        """As one HTML file, or as `md`."""
        return self._send("GET", "leaderboard", "report", query={"form": form}).text

    def leaderboard(self, **filters: object) -> Board:
        """Takes the route's filters, such as `status="deployed"` or `style_control=True`."""
        return read(Board, self._call("GET", "leaderboard", query=filters))

    def compare(self, a: str, b: str, **scope: object) -> Comparison:
        """Takes `votes_since`, `votes_until`, `style_control` and `voter`."""
        return read(Comparison, self._call("GET", "compare", query={"a": a, "b": b, **scope}))

    def _id(self, given: str) -> str:
        """A name with a slash can't be a part of a path."""
        return str(self._call("GET", "lookup", query={"name": given})["submission_id"]) if "/" in given else given

    def _act(self, submission_id: str, action: str, body: object = None) -> Record:
        return read(Record, self._call("POST", "submissions", self._id(submission_id), action, body=body))
