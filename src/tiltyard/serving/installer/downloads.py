"""Downloads the release's archives, and checks them against the checksums that GitHub publishes."""

import hashlib
from collections.abc import Callable
from pathlib import Path

import httpx2
from pydantic import BaseModel, ValidationError

from tiltyard.errors import Unavailable
from tiltyard.serving.installer.builds import RELEASE

_LISTING = f"https://api.github.com/repos/ggml-org/llama.cpp/releases/tags/{RELEASE}"
_FILES = f"https://github.com/ggml-org/llama.cpp/releases/download/{RELEASE}"
_FRUITLESS_TRIES = 3
_CHECK_THE_SOURCE = "Try again later, or set engine_mirror to a complete copy of the release."


class Archive(BaseModel, frozen=True):
    name: str
    size: int
    digest: str | None = None


class _Listing(BaseModel):
    assets: list[Archive]


class Release:
    def __init__(self, http: httpx2.Client, mirror: str | None) -> None:
        self._http = http
        self._files = f"{mirror.rstrip('/')}/{RELEASE}" if mirror else _FILES
        self._listing_url = f"{self._files}/release.json" if mirror else _LISTING
        self._listing: _Listing | None = None

    def archive(self, name: str) -> Archive:
        self._listing = self._listing or self._read_listing()
        for archive in self._listing.assets:
            if archive.name == name and (archive.digest or "").startswith("sha256:"):
                return archive
        raise Unavailable("download_failed", f"{self._listing_url} has no checksum for {name}.", _CHECK_THE_SOURCE)

    def download(self, archive: Archive, file: Path, progress: Callable[[int], None]) -> None:
        """Goes on from whatever `file` already holds."""
        file.touch()
        was_begun = file.stat().st_size > 0
        self._complete(archive, file, progress)
        with file.open("rb") as stream:
            if f"sha256:{hashlib.file_digest(stream, 'sha256').hexdigest()}" == archive.digest:
                return
        file.unlink()
        if not was_begun:
            message = f"{archive.name} doesn't match its published checksum, so it was deleted."
            raise Unavailable("wrong_checksum", message, "Try again. If it recurs, suspect your proxy or mirror.")
        # A power cut may have damaged the earlier part.
        self.download(archive, file, progress)

    def _read_listing(self) -> _Listing:
        url = self._listing_url
        try:
            response = self._http.get(url)
            if response.headers.get("x-ratelimit-remaining") == "0" and response.is_error:
                message = "GitHub has had too many requests from your address."
                raise Unavailable("download_failed", message, "Try again in an hour, or without a VPN.")
            return _Listing.model_validate_json(response.raise_for_status().content)
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise _failed(url, _reason(error)) from None
        except ValidationError:
            raise Unavailable("download_failed", f"{url} is not a release's listing.", _CHECK_THE_SOURCE) from None

    def _complete(self, archive: Archive, file: Path, progress: Callable[[int], None]) -> None:
        url, furthest, fruitless = f"{self._files}/{archive.name}", file.stat().st_size, 0
        while file.stat().st_size < archive.size:
            reason = "it ended early"
            try:
                self._append(url, file, archive.size, progress)
            except httpx2.HTTPError as error:
                reason = _reason(error)
            fruitless = 0 if file.stat().st_size > furthest else fruitless + 1
            furthest = max(furthest, file.stat().st_size)
            if fruitless == _FRUITLESS_TRIES:
                raise _failed(url, reason)

    def _append(self, url: str, file: Path, size: int, progress: Callable[[int], None]) -> None:
        headers = {"Range": f"bytes={file.stat().st_size}-", "Accept-Encoding": "identity"}
        with self._http.stream("GET", url, headers=headers) as response:
            response.raise_for_status()
            # A server that ignores Range sends the whole file.
            with file.open("ab" if response.status_code == httpx2.codes.PARTIAL_CONTENT else "wb") as stream:
                for chunk in response.iter_raw():
                    stream.write(chunk)
                    progress(stream.tell())
                    if stream.tell() > size:
                        return


def _reason(error: Exception) -> str:
    if isinstance(error, httpx2.HTTPStatusError):
        return f"the answer was {error.response.status_code} {error.response.reason_phrase}"
    return str(error).rstrip(".") or type(error).__name__


def _failed(url: str, reason: str) -> Unavailable:
    fix = "Check your connection, and engine_mirror if you set it. The next try goes on from where this one stopped."
    return Unavailable("download_failed", f"{url} can't be downloaded: {reason}.", fix)
