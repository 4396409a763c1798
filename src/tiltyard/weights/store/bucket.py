"""The S3 bucket that a cluster's processes share. Files are streamed both ways."""

import contextlib
import re
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from typing import Any

from obstore.exceptions import AlreadyExistsError, BaseError, PermissionDeniedError, UnauthenticatedError
from obstore.store import S3Store

from tiltyard.errors import Conflict, InvalidInput, Outage
from tiltyard.settings import Settings

# Four parts are in memory at a time. They are larger only where S3's limit on their number requires it.
_PART_BYTES, _PARTS_AT_ONCE, _MOST_PARTS = 16 * 2**20, 4, 10_000


class Bucket:
    def __init__(self, settings: Settings) -> None:
        self.url = str(settings.s3_url).rstrip("/")
        self._where = f"{self.url} at {settings.s3_endpoint}" if settings.s3_endpoint else self.url
        # Files are deleted one at a time, and some servers lack the call for many.
        config: dict[str, Any] = {"region": settings.s3_region, "disable_bulk_delete": True}
        if settings.s3_endpoint:
            # obstore also reads the AWS_ variables, and AWS_ENDPOINT_URL_S3 would outrank a plain `endpoint`.
            config["aws_endpoint_url_s3"] = settings.s3_endpoint
        if settings.s3_access_key_id and settings.s3_secret_access_key:
            keys = {"access_key_id": settings.s3_access_key_id, "secret_access_key": settings.s3_secret_access_key}
            # As plain settings, they would be sent with another account's AWS_SESSION_TOKEN.
            config["credential_provider"] = lambda: keys | {"token": None, "expires_at": None}
        elif not settings.s3_instance_credentials:
            # Without keys, obstore would ask the cloud's metadata service.
            fix = "Set it and s3_secret_access_key, or set s3_instance_credentials to use the machine's own role."
            raise InvalidInput("invalid_settings", f"{self.url} has no keys.", fix, field="s3_access_key_id")
        name, _, folder = self.url.removeprefix("s3://").partition("/")
        self._objects = S3Store(
            name,
            prefix=folder or None,
            **config,
            # `timeout` covers a whole download, so it is `read_timeout` that notices a stall.
            client_options={"allow_http": True, "timeout": "24h", "read_timeout": "60s", "connect_timeout": "10s"},
            retry_config={"max_retries": 3, "retry_timeout": timedelta(seconds=30)},
        )

    @classmethod
    def of(cls, settings: Settings) -> "Bucket | None":
        return cls(settings) if settings.s3_url else None

    def check(self) -> None:
        """That it can be listed and written to."""
        self.files("probe")
        self.write("probe", b"")
        self.delete("probe")
        self.read("probe")  # To a key that may list only part of the bucket, a missing file is a 403.

    def read(self, path: str) -> bytes | None:
        with self._explained(), contextlib.suppress(FileNotFoundError):
            return bytes(self._objects.get(path).bytes())
        return None

    def write(self, path: str, content: bytes | Path) -> None:
        size = content.stat().st_size if isinstance(content, Path) else len(content)
        part = max(_PART_BYTES, size // _MOST_PARTS + 1)
        with self._explained():
            self._objects.put(path, content, chunk_size=part, max_concurrency=_PARTS_AT_ONCE)

    def create(self, path: str) -> bool:
        """Makes an empty file, unless there is one. Not every server holds to that when two ask at once."""
        with self._explained(), contextlib.suppress(AlreadyExistsError):
            return self.read(path) is None and bool(self._objects.put(path, b"", mode="create"))
        return False

    def download(self, path: str, target: Path) -> None:
        with target.open("wb") as file, self._explained():
            file.writelines(self._objects.get(path).stream(_PART_BYTES))

    def files(self, folder: str) -> list[str]:
        with self._explained():
            return [entry["path"].removeprefix(f"{folder}/") for entry in self._objects.list(folder).collect()]

    def folders(self, folder: str) -> set[str]:
        """Those that hold files. A listing by delimiter would be cheaper, but some servers list emptied ones too."""
        return {path.partition("/")[0] for path in self.files(folder) if "/" in path}

    def delete(self, path: str) -> None:
        with self._explained(), contextlib.suppress(FileNotFoundError):
            self._objects.delete(path)

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (BaseError, FileNotFoundError) as error:
            said = str(error).partition("\n\nDebug source")[0]
            # A listing's refusal comes as a generic error.
            if isinstance(error, PermissionDeniedError | UnauthenticatedError) or "403 Forbidden" in said:
                fix = "Check it and s3_secret_access_key, and that the key may list, read, write and delete there."
                why = "".join(f" ({code})" for code in re.findall(r"<Code>(\w+)</Code>", said)[:1])
                raise Conflict(
                    "s3_refused", f"{self._where} refused the key{why}.", fix, field="s3_access_key_id"
                ) from None
            if "NoSuchBucket" in said:
                fix = "Create the bucket, or correct its name."
                raise Conflict("s3_no_bucket", f"there is no bucket {self._where}.", fix, field="s3_url") from None
            fix = "Check that the object store is up, and s3_endpoint and s3_region."
            raise Outage("s3_unreachable", f"{self._where} doesn't answer: {said[:300]}", fix) from None
