"""The exact prompt that a draft would send. It needs the repo's tokenizer, but no server and no weights."""

import functools
import time

from tiltyard.actions.caller import Caller
from tiltyard.actions.check import check
from tiltyard.errors import InvalidInput
from tiltyard.prompt.builder import Prompt
from tiltyard.prompt.conversation import Conversation
from tiltyard.settings import Settings
from tiltyard.submission.draft import Draft, window_is_open
from tiltyard.submission.secrets import split_secrets
from tiltyard.weights.language import Language
from tiltyard.weights.sources.origin import Origin
from tiltyard.weights.sources.parts import find_parts

_FRESH_SECONDS = 60


def preview(settings: Settings, caller: Caller, draft: Draft, conversation: Conversation) -> Prompt:
    submission = check(settings, caller, draft).submission
    if not submission.model_repo:
        fix = "Submit it and chat: each reply's model_input is what was sent."
        raise InvalidInput("invalid_field", "only a basic submission has a preview.", fix, field="submission_type")
    origin = Origin.of(submission, settings, by_admin=caller.is_admin, token=split_secrets(draft)[1].hf_token)
    language = _language(origin, int(time.monotonic() / _FRESH_SECONDS))
    window = language.input_window(submission, may_shrink=window_is_open(draft))
    return language.prompt_builder(submission, window).build(conversation, stepped=settings.truncate_in_steps)


@functools.lru_cache(maxsize=1)
def _language(origin: Origin, period: int) -> Language:
    """Kept for a while, since the submit page asks again after every pause in typing."""
    return origin.read(lambda each: find_parts(each).language())
