"""A model on the Hugging Face hub, pinned to one commit."""

import contextlib
import io
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import httpx2
import huggingface_hub as hub
from huggingface_hub import errors
from huggingface_hub.utils import build_hf_headers, hf_raise_for_status  # type: ignore[attr-defined]
from tqdm import tqdm

from tiltyard.errors import InvalidInput, TiltyardError, Unavailable
from tiltyard.weights.folder import read_part
from tiltyard.weights.source import FileFacts, Progress, refusal

_TIMEOUT = 60
_LOG_IN = "give an hf_token, or run hf auth login on the server and submit as an admin"


class HubRepo:
    def __init__(self, name: str, revision: str, *, use_login: bool, token: str | None = None) -> None:
        self.name = name
        self._revision = revision
        self._token: str | bool | None = token or (None if use_login else False)
        self._facts: dict[str, FileFacts] = {}
        self._paths: dict[str, Path] = {}
        with self._explained():
            info = hub.HfApi().model_info(name, revision=revision, token=self._token, timeout=_TIMEOUT)
            if info.gated:
                # A gated repo's listing is public, and its files may be in the cache from someone else's download.
                hub.auth_check(name, token=self._token)
        self.commit = info.sha
        self.files: Collection[str] = {file.rfilename for file in info.siblings or ()}

    def facts(self, file: str) -> FileFacts:
        if file not in self._facts:
            with self._explained():
                metadata = hub.get_hf_file_metadata(self._url(file), token=self._token, timeout=_TIMEOUT)
            self._facts[file] = FileFacts(metadata.size or 0, metadata.etag or f"{self.name}@{self.commit}")
        return self._facts[file]

    def size(self, file: str) -> int:
        return self.facts(file).size

    def read(self, file: str, start: int, count: int) -> bytes:
        if file in self._paths or self.is_local(file):
            return read_part(self.fetch(file), start, count)
        stop = min(start + count, self.size(file))
        if stop <= start:
            return b""
        headers = build_hf_headers(token=self._token) | {"Range": f"bytes={start}-{stop - 1}"}
        request = hub.get_session().stream(
            "GET", self._url(file), headers=headers, follow_redirects=True, timeout=_TIMEOUT
        )
        with self._explained(), request as response:
            hf_raise_for_status(response)
            # A mirror may ignore the range, and send the file from its start.
            skip, data = 0 if response.status_code == 206 else start, bytearray()
            for piece in response.iter_bytes():
                data += piece
                if len(data) >= skip + stop - start:
                    break
        return bytes(data[skip : skip + stop - start])

    def is_local(self, file: str) -> bool:
        return isinstance(hub.try_to_load_from_cache(self.name, file, revision=self.commit), str)

    def fetch(self, file: str, progress: Progress | None = None) -> Path:
        class Reporter(tqdm):  # type: ignore[type-arg]
            def __init__(self, *args: Any, **options: Any) -> None:
                options.update(file=io.StringIO(), disable=False, mininterval=0.5)
                super().__init__(*args, **options)

            def display(self, *args: Any, **options: Any) -> None:
                if progress:
                    progress(int(self.n))

        if file not in self._paths:
            with self._explained():
                self._paths[file] = Path(
                    hub.hf_hub_download(self.name, file, revision=self.commit, token=self._token, tqdm_class=Reporter)
                )
        return self._paths[file]

    def _url(self, file: str) -> str:
        return hub.hf_hub_url(self.name, file, revision=self.commit)

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except errors.GatedRepoError:
            fix = f"Accept its terms on huggingface.co, then {_LOG_IN}."
            raise refusal("repo_gated", f"{self.name} is gated.", fix) from None
        except errors.RevisionNotFoundError:
            message = f"{self.name} has no revision {self._revision!r}."
            raise InvalidInput(
                "revision_not_found", message, "Give a branch, tag or commit.", field="revision"
            ) from None
        except errors.HfHubHTTPError as error:
            raise self._http_fault(error.response.status_code) from None
        except (httpx2.TransportError, errors.LocalEntryNotFoundError, errors.OfflineModeIsEnabled) as error:
            raise _unreachable(str(error)) from None

    def _http_fault(self, status: int) -> TiltyardError:
        if status not in (401, 403, 404):
            return _unreachable(f"it answered {status}")
        fix = f"Check the name. For a private repo, {_LOG_IN}."
        return refusal("repo_not_found", f"{self.name} doesn't exist or is private (the hub answered {status}).", fix)


def _unreachable(reason: str) -> Unavailable:
    message = f"the Hugging Face hub can't be reached: {reason}."
    return Unavailable("hub_unreachable", message, "Check the server's connection, then try again.")
