"""What one request changes in a submission."""

from dataclasses import dataclass, field, replace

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
        changes = {name: getattr(self.params, name) for name in self.params.model_fields_set}
        # The submission's own stopping words are how its formatter ends a turn, so they stay. So do its bans, since
        # front ends send an empty list of them unasked.
        for name in ("stopping_words", "banned_strings"):
            changes[name] = tuple(dict.fromkeys((*getattr(own, name), *changes.get(name, ()))))
        return own.model_copy(update=changes)

    def fitted(self, own: GenerationParams, room: int) -> GenerationParams:
        """A longer reply or a thought takes its tokens from the prompt, so that no request makes a model load again."""
        params = self.applied(own)
        left = room - params.generated_tokens
        if params.generated_tokens <= own.generated_tokens:
            return params
        if left < _SMALLEST_INPUT and not params.thinking:
            # Front ends ask for thousands of tokens to mean "no limit".
            most = max(own.max_output_tokens, room // 2)
            params, left = params.model_copy(update={"max_output_tokens": most}), room - most
        elif left < _SMALLEST_INPUT:
            message = f"{params.generated_tokens} tokens leave no room for a prompt: this model is served with {room}."
            fix = f"Lower it and max_tokens to at most {room - _SMALLEST_INPUT} together."
            raise InvalidInput("over_limit", message, fix, field="max_thinking_tokens")
        return params.model_copy(update={"max_input_tokens": min(params.max_input_tokens, left)})

    def capped(self, settings: Settings) -> "Overrides":
        """A longer reply than the server allows is only an upper limit, so it is lowered and not refused."""
        if "max_output_tokens" not in self.params.model_fields_set:
            return self
        most = min(self.params.max_output_tokens, settings.max_output_tokens)
        return replace(self, params=self.params.model_copy(update={"max_output_tokens": most}))

    def without_sliders(self) -> "Overrides":
        """Stopping words stay, since a front end ends its own turns with them."""
        given = self.params.model_fields_set & {"stopping_words"}
        return replace(self, params=GenerationParams(**{name: getattr(self.params, name) for name in given}))

    def alters(self, submission: Submission) -> bool:
        own = submission.generation_params
        return self.verbatim or _effect(self.applied(own)) != _effect(own)

    def require_within(self, settings: Settings, submission: Submission, replies: int) -> None:
        """`replies` are asked for in one request, which may cost no more than the dearest submission's one reply."""
        given, params = self.params.model_fields_set, self.applied(submission.generation_params)
        asks_to_think = params.thinking and not given.isdisjoint(("thinking", "max_thinking_tokens"))
        if asks_to_think and params.max_thinking_tokens > (limit := settings.max_output_tokens):
            fix = f"Give {limit} or less, or have the operator raise TILTYARD_MAX_OUTPUT_TOKENS."
            message = f"{params.max_thinking_tokens} is over the limit of {limit}."
            raise InvalidInput("over_limit", message, fix, field="max_thinking_tokens")
        each = params.best_of
        if "best_of" in given and submission.submission_type == "reward_blend":
            each *= len(submission.submissions or ())
        if (replies > 1 or "best_of" in given) and replies * each > settings.max_best_of:
            message = f"that takes {replies} x {each} candidates, and the limit is {settings.max_best_of} a request."
            fix = "Ask for fewer, or have the operator raise TILTYARD_MAX_BEST_OF."
            raise InvalidInput("over_limit", message, fix, field="n" if replies > 1 else "best_of")


def _effect(params: GenerationParams) -> tuple[object, ...]:
    """Without the settings of whatever is off."""
    limits = params.max_input_tokens, params.max_output_tokens, params.generated_tokens, params.best_of
    bans = set(params.banned_strings)
    return params.turned_on() | {"banned_strings": bans}, set(params.stopping_words), limits


NO_OVERRIDES = Overrides()
