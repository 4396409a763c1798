"""A typed client for a tiltyard server. The names in `__all__` are the package's public Python surface."""

import contextlib
import json
import os
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote, urlsplit

import httpx2

from tiltyard.arena.ballot import Battle, Reveal, Winner
from tiltyard.errors import InvalidInput, Problem, TiltyardError, Unavailable
from tiltyard.home import LocalAccess
from tiltyard.prompt.conversation import Conversation, Turn
from tiltyard.prompt.reply import Reply
from tiltyard.settings import load_settings
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.record import Board, Event, Record, RecordPage

__all__ = ["Battle", "Client", "Conversation", "Event", "Record", "Reply", "Reveal", "Status", "TiltyardError", "Turn"]

_START_ONE = "Start one with: tiltyard serve. To use another, set TILTYARD_URL and TILTYARD_KEY."


class Client:
    """Finds the server in its arguments, then in TILTYARD_URL and TILTYARD_KEY, then in the local home."""

    def __init__(self, url: str | None = None, key: str | None = None, *, home: str | Path | None = None) -> None:
        url, key = (url or os.environ.get("TILTYARD_URL", "")).rstrip("/"), key or os.environ.get("TILTYARD_KEY", "")
        local = None if url and key else LocalAccess.load(load_settings(Path(home) if home else None).home)
        # The home's key is never sent to any other server.
        if local and url in ("", local.url):
            url, key = local.url, key or local.key
        if not url:
            raise Unavailable("no_server", "no server has run on this home.", _START_ONE)
        if not url.startswith(("http://", "https://")) or not key.isascii():
            fix = "Give TILTYARD_URL as http://host:port, and TILTYARD_KEY as it was printed."
            raise InvalidInput("invalid_settings", "the server's address or the key is malformed.", fix)
        self.url = url
        self._http = httpx2.Client(
            base_url=f"{url}/api/v1",
            headers={"Authorization": f"Bearer {key.strip()}"} if key.strip() else {},
            # The server limits how long a reply may take.
            timeout=httpx2.Timeout(None, connect=10),
            trust_env=urlsplit(url).hostname not in ("127.0.0.1", "::1", "localhost"),
        )

    def submit(self, submission: Mapping[str, Any]) -> Record:
        return Record.model_validate(self._call("POST", "submissions", body=dict(submission)))

    def resubmit(self, submission_id: str, changes: Mapping[str, Any] | None = None) -> Record:
        return self._act(submission_id, "resubmit", dict(changes or {}))

    def deactivate(self, submission_id: str) -> Record:
        return self._act(submission_id, "deactivate")

    def redeploy(self, submission_id: str) -> Record:
        return self._act(submission_id, "redeploy")

    def teardown(self, submission_id: str) -> Record:
        return self._act(submission_id, "teardown")

    def evaluate(self, submission_id: str, *, safety: bool = True, drift: bool = False) -> Record:
        """Starts the measurements. Follow the log to wait for them."""
        return self._act(submission_id, "evaluate", {"safety": safety, "drift": drift})

    def show(self, submission_id: str) -> Record:
        return Record.model_validate(self._call("GET", "submissions", submission_id))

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
        query: dict[str, Any] = {"status": status, "developer_uid": developer_uid}
        while True:
            page = RecordPage.model_validate(self._call("GET", "submissions", query=query))
            yield from page.rows
            if page.next_cursor is None:
                return
            query["cursor"] = page.next_cursor

    def logs(self, submission_id: str, *, follow: bool = False) -> Iterator[Event]:
        if not follow:
            yield from map(Event.model_validate, self._call("GET", "submissions", submission_id, "events"))
            return
        path = _path("submissions", submission_id, "events")
        with self._reachable(), self._http.stream("GET", path, headers={"Accept": "text/event-stream"}) as response:
            for line in _checked(response).iter_lines():
                if line.startswith("data:"):
                    yield Event.model_validate_json(line.removeprefix("data:"))

    def chat(self, submission_id: str, conversation: Conversation, *, seed: int | None = None) -> Reply:
        body = conversation.model_dump() | {"seed": seed}
        return Reply.model_validate(self._call("POST", "submissions", submission_id, "chat", body=body))

    def battle(self, conversation: Conversation) -> Battle:
        return Battle.model_validate(self._call("POST", "battles", body=conversation.model_dump()))

    def vote(self, battle_id: str, winner: Winner, *, voter_id: str | None = None) -> Reveal:
        body = {"winner": winner, "voter_id": voter_id}
        return Reveal.model_validate(self._call("POST", "battles", battle_id, "vote", body=body))

    def leaderboard(
        self, *, status: str | None = None, developer_uid: str | None = None, eligible: bool | None = None
    ) -> list[Record]:
        query = {"status": status, "developer_uid": developer_uid, "eligible": eligible}
        return Board.model_validate(self._call("GET", "leaderboard", query=query)).rows

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _act(self, submission_id: str, action: str, body: object = None) -> Record:
        return Record.model_validate(self._call("POST", "submissions", submission_id, action, body=body))

    def _call(self, method: str, *parts: str, body: object = None, query: Mapping[str, Any] | None = None) -> Any:
        params = {name: value for name, value in (query or {}).items() if value is not None}
        # Encoded here so that NaN and the like reach the server, which names the field.
        content = None if body is None else json.dumps(body)
        with self._reachable():
            headers = {"Content-Type": "application/json"}
            response = self._http.request(method, _path(*parts), content=content, params=params, headers=headers)
        return _checked(response).json()

    @contextlib.contextmanager
    def _reachable(self) -> Iterator[None]:
        try:
            yield
        except httpx2.TransportError as error:
            raise Unavailable("no_server", f"no server answers at {self.url}: {error}.", _START_ONE) from None


def _path(*parts: str) -> str:
    return "/" + "/".join(quote(part, safe="").replace(".", "%2E") for part in parts)


def _checked(response: httpx2.Response) -> httpx2.Response:
    if response.is_success:
        return response
    response.read()
    if response.headers.get("Content-Type") != "application/problem+json":
        message = f"{response.url} answered {response.status_code}, and not as a tiltyard server does."
        raise Unavailable("no_server", message, _START_ONE)
    raise TiltyardError.of(response.status_code, [Problem.model_validate(each) for each in response.json()["errors"]])
