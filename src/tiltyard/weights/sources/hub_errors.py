"""What the hub's refusals and failures mean for a submission."""

import contextlib
import json
from collections.abc import Iterator

import httpx2
from huggingface_hub import errors

from tiltyard.errors import Conflict, InvalidInput, Outage, TiltyardError, Unavailable
from tiltyard.weights.sources.base import refusal

_LOG_IN = "give an hf_token, or run hf auth login on the server and submit as an admin"
# A page where JSON should be is a proxy's, or a hotel's.
_NO_CONNECTION = (httpx2.TransportError, errors.OfflineModeIsEnabled, json.JSONDecodeError)


class NoConnection(Unavailable):
    def __init__(self, reason: str) -> None:
        self.reason = reason
        super().__init__(*_unreachable(reason))


@contextlib.contextmanager
def explained(name: str, revision: str) -> Iterator[None]:
    try:
        yield
    except errors.HfHubHTTPError as error:
        raise _answered(error, name, revision) from None
    except errors.LocalEntryNotFoundError as error:
        if isinstance(error.__cause__, errors.HfHubHTTPError):
            raise _answered(error.__cause__, name, revision) from None
        raise NoConnection(str(error.__cause__ or error)) from None
    except _NO_CONNECTION as error:
        raise NoConnection(str(error) or type(error).__name__) from None
    except (RuntimeError, OSError) as error:
        # Xet's failures, and a download of the wrong length. One with a number is this machine's own.
        if isinstance(error, OSError) and error.errno:
            raise
        raise Unavailable(*_unreachable(f"a download broke off ({error!s:.300})")) from None


def _answered(error: errors.HfHubHTTPError, name: str, revision: str) -> TiltyardError:
    status = error.response.status_code
    if isinstance(error, errors.GatedRepoError):
        return refusal("repo_gated", f"{name} is gated.", f"Accept its terms on huggingface.co, then {_LOG_IN}.")
    if isinstance(error, errors.RevisionNotFoundError):
        message = f"{name} has no revision {revision!r}."
        return InvalidInput("revision_not_found", message, "Give a branch, tag or commit.", field="revision")
    if isinstance(error, errors.EgressLimitError):
        message = "this account has used up its downloads from the Hugging Face hub."
        return Conflict("hub_allowance_used", message, "Raise the account's allowance, or give another hf_token.")
    if status == 429:
        # Its limits are counted over minutes, which no retry would outlast.
        fix = "Wait a few minutes. With a token its limits are higher."
        return Outage("hub_rate_limited", "the Hugging Face hub has had too many requests from here.", fix)
    if status == 401 and "Invalid credentials" in error.response.headers.get("X-Error-Message", ""):
        fix = "It may have expired. Give another hf_token, or run hf auth login again on the server."
        return InvalidInput("hub_token_refused", "the Hugging Face hub refused the token.", fix, field="hf_token")
    if status in (401, 403, 404):
        message = f"{name} doesn't exist or is private (the hub answered {status})."
        return refusal("repo_not_found", message, f"Check the name. For a private repo, {_LOG_IN}.")
    return Unavailable(*_unreachable(f"it answered {status}"))


def _unreachable(reason: str) -> tuple[str, str, str]:
    message = f"the Hugging Face hub can't be reached: {reason.rstrip('.')}."
    return "hub_unreachable", message, "Check the server's connection and HF_HUB_OFFLINE, then try again."
