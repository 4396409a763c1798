"""How the client finds a server, calls it and reads its errors."""

import contextlib
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import httpx2

from tiltyard.errors import InvalidInput, Problem, TiltyardError, Unavailable
from tiltyard.settings import load_settings
from tiltyard.system.home import LocalAccess
from tiltyard.system.network import VERSION_HEADER, is_loopback
from tiltyard.system.text import UserFile

_START_ONE = "Start one with: tiltyard serve. To use another, set TILTYARD_URL and TILTYARD_KEY."


class Connection:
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
            headers={VERSION_HEADER: version("tiltyard")}
            | ({"Authorization": f"Bearer {key.strip()}"} if key.strip() else {}),
            # The server limits how long a reply may take.
            timeout=httpx2.Timeout(None, connect=10),
            trust_env=not is_loopback(url),
            # Reading the certificates takes longer than most commands, and this has no use for them.
            verify=not (is_loopback(url) and url.startswith("http://")),
        )

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _call(self, method: str, *parts: str, body: object = None, query: Mapping[str, Any] | None = None) -> Any:
        return self._send(method, *parts, body=body, query=query).json()

    def _send(
        self, method: str, *parts: str, body: object = None, query: Mapping[str, Any] | None = None
    ) -> httpx2.Response:
        params = {name: value for name, value in (query or {}).items() if value is not None}
        # Encoded here so that NaN and the like reach the server, which names the field.
        content = None if body is None else json.dumps(body)
        with self._reachable():
            headers = {"Content-Type": "application/json"}
            response = self._http.request(method, _path(*parts), content=content, params=params, headers=headers)
        return _checked(response)

    def _upload(self, *parts: str, files: Sequence[UserFile]) -> Any:
        # A name that isn't valid in the file system's encoding can't be sent as it is.
        named = [("files", (Path(each.name).name.encode(errors="replace").decode(), each.binary())) for each in files]
        with self._reachable():
            return _checked(self._http.post(_path(*parts), files=named)).json()

    def _pages(self, *parts: str, **query: object) -> Iterator[Any]:
        while True:
            page = self._call("GET", *parts, query=query)
            yield from page["rows"]
            if page["next_cursor"] is None:
                return
            query["cursor"] = page["next_cursor"]

    def _stream(self, *parts: str) -> Iterator[str]:
        headers = {"Accept": "text/event-stream"}
        with self._reachable(), self._http.stream("GET", _path(*parts), headers=headers) as response:
            yield from _checked(response).iter_lines()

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
    if response.status_code == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        message = f"this is more than {response.request.url} takes at once."
        raise InvalidInput("over_limit", message, "Send a part at a time, or raise the limit of any proxy in between.")
    if response.headers.get("Content-Type") != "application/problem+json":
        message = f"{response.url} answered {response.status_code}, and not as a tiltyard server does."
        raise Unavailable("no_server", message, _START_ONE)
    raise TiltyardError.of(response.status_code, [Problem.model_validate(each) for each in response.json()["errors"]])
