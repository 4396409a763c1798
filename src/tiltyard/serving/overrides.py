"""What one request changes in a submission."""

from dataclasses import dataclass, field

from tiltyard.errors import InvalidInput
from tiltyard.settings import Settings
from tiltyard.submission.fields import GenerationParams, Submission

_SMALLEST_INPUT = 32


@dataclass(frozen=True)
class Overrides:
    """Only the `params` that were given apply. With `verbatim`, the conversation's one message is the whole prompt."""

    params: GenerationParams = field(default_factory=GenerationParams)
    verbatim: bool = False

    def applied(self, own: GenerationParams) -> GenerationParams:
        changes = self.params.model_dump(exclude_unset=True)
        # The submission's own stopping words are how its formatter ends a turn, so they stay.
        words = dict.fromkeys((*own.stopping_words, *changes.get("stopping_words", ())))
        return own.model_copy(update=changes | {"stopping_words": tuple(words)})

    def fitted(self, own: GenerationParams, room: int) -> GenerationParams:
        """A longer reply takes its tokens from the prompt, so that no request makes a model load again."""
        params = self.applied(own)
        left = room - params.max_output_tokens
        if params.max_output_tokens <= own.max_output_tokens:
            return params
        if left < _SMALLEST_INPUT:
            message = f"{params.max_output_tokens} tokens leave no room for a prompt: this model is served with {room}."
            raise InvalidInput("over_limit", message, f"Give at most {room - _SMALLEST_INPUT}.", field="max_tokens")
        return params.model_copy(update={"max_input_tokens": min(params.max_input_tokens, left)})

    def alters(self, submission: Submission) -> bool:
        return self.verbatim or self.applied(submission.generation_params) != submission.generation_params

    def require_within(self, settings: Settings, submission: Submission, replies: int) -> None:
        """`replies` are asked for in one request, which may cost no more than the dearest submission's one reply."""
        given, params = self.params.model_fields_set, self.applied(submission.generation_params)
        if "max_output_tokens" in given and params.max_output_tokens > (limit := settings.max_output_tokens):
            fix = f"Give {limit} or less, or have the operator raise TILTYARD_MAX_OUTPUT_TOKENS."
            message = f"{params.max_output_tokens} is over the limit of {limit}."
            raise InvalidInput("over_limit", message, fix, field="max_tokens")
        each = params.best_of
        if "best_of" in given and submission.submission_type == "reward_blend":
            each *= len(submission.submissions or ())
        if (replies > 1 or "best_of" in given) and replies * each > settings.max_best_of:
            message = f"that takes {replies} x {each} candidates, and the limit is {settings.max_best_of} a request."
            fix = "Ask for fewer, or have the operator raise TILTYARD_MAX_BEST_OF."
            raise InvalidInput("over_limit", message, fix, field="n" if replies > 1 else "best_of")


NO_OVERRIDES = Overrides()
