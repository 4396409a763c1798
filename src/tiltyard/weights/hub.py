"""A model on the Hugging Face hub, pinned to one commit."""

import contextlib
import io
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import httpx2
import huggingface_hub as hub
from huggingface_hub import errors
from tqdm import tqdm

from tiltyard.errors import InvalidInput, TiltyardError, Unavailable
from tiltyard.weights.folder import Folder
from tiltyard.weights.source import FileFacts, Progress, TensorFacts, broken, refusal

_TIMEOUT = 60


class HubRepo:
    def __init__(self, name: str, revision: str, *, use_login: bool) -> None:
        self.name = name
        self._revision = revision
        self._token = None if use_login else False
        with self._explained():
            info = hub.HfApi().model_info(name, revision=revision, token=self._token, timeout=_TIMEOUT)
            if info.gated:
                # A gated repo's listing is public, and its files may be in the cache from someone else's download.
                hub.auth_check(name, token=self._token)
        self.commit = info.sha
        self.files: Collection[str] = {file.rfilename for file in info.siblings or ()}

    def facts(self, file: str) -> FileFacts:
        with self._explained():
            url = hub.hf_hub_url(self.name, file, revision=self.commit)
            metadata = hub.get_hf_file_metadata(url, token=self._token, timeout=_TIMEOUT)
        return FileFacts(metadata.size or 0, metadata.etag or f"{self.name}@{self.commit}")

    def tensors(self, file: str) -> dict[str, TensorFacts]:
        if self.is_local(file):
            return Folder(self.fetch(file).parent).tensors(file)
        try:
            with self._explained():
                header = hub.parse_safetensors_file_metadata(self.name, file, revision=self.commit, token=self._token)
        except errors.SafetensorsParsingError as error:
            raise broken(self, file, str(error)) from None
        return {name: TensorFacts(tensor.dtype, tuple(tensor.shape)) for name, tensor in header.tensors.items()}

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

        with self._explained():
            path = hub.hf_hub_download(self.name, file, revision=self.commit, token=self._token, tqdm_class=Reporter)
        return Path(path)

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except errors.GatedRepoError:
            fix = "Accept its terms on huggingface.co, run hf auth login on the server, and submit as an admin."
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
        fix = "Check the name. For a private repo, run hf auth login on the server and submit as an admin."
        return refusal("repo_not_found", f"{self.name} doesn't exist or is private (the hub answered {status}).", fix)


def _unreachable(reason: str) -> Unavailable:
    message = f"the Hugging Face hub can't be reached: {reason}."
    return Unavailable("hub_unreachable", message, "Check the server's connection, then try again.")
