"""What OpenAI's clients send. A null is as good as a field left out.

Unknown fields are ignored, except those that would change what a request means.
"""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model, field_validator, model_validator

from tiltyard.chat.requests import ChatRequest
from tiltyard.chat.schemas import ChatOptions
from tiltyard.errors import Integer, InvalidInput, parse
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reasoning import opened_by
from tiltyard.serving.overrides import Overrides
from tiltyard.submission.fields import GenerationParams
from tiltyard.submission.samplers import Samplers
from tiltyard.submission.spellings import in_our_spelling
from tiltyard.web.compat.openai.messages import Message, conversation_of, notes_in

_NO_TOOLS = 'Leave it out, or set tool_choice to "none". In Open WebUI, turn off the model\'s Builtin Tools.'
_LACKING = {
    "tools": "calling tools",
    "functions": "calling tools",
    "web_search_options": "searching the web",
    "audio": "speech",
    "response_format": "forcing a format",
    "json_schema": "forcing a format",
    "guided_json": "forcing a format",
    "structured_outputs": "forcing a format",
    "grammar": "forcing a format",
    "grammar_string": "forcing a format",
    "logit_bias": "biasing tokens",
    "echo": "echoing the prompt",
    "suffix": "filling in before a suffix",
    "continue_final_message": "continuing a message",
}


def refuse_unsupported(body: Mapping[str, object]) -> None:
    """Front ends send many of these empty, which asks for nothing."""
    tools_are_off = "none" in (body.get("tool_choice"), body.get("function_call"))
    for field, what in _LACKING.items():
        value, is_tool = body.get(field), field in ("tools", "functions")
        if value and value != {"type": "text"} and not (is_tool and tools_are_off):
            fix = _NO_TOOLS if is_tool else "Leave it out."
            raise InvalidInput("unsupported", f"{what} is not supported.", fix, field=field)


MOST_REPLIES = 128
FormattedPrompt = Annotated[str, Field(min_length=1, max_length=1_000_000)]
_Name = Annotated[str | None, Field(max_length=200, description="Give a name of up to 200 characters.")]
_Integer = Annotated[Integer | None, Field(description="Give a whole number, or leave it out.")]


class StreamOptions(BaseModel, frozen=True):
    include_usage: bool | None = None


class TemplateOptions(BaseModel, frozen=True):
    enable_thinking: bool | None = Field(None, description="Give true or false.")
    thinking: bool | None = Field(None, description="Give true or false.")


# Each is optional here, since a request changes only those that it names.
_OPTIONAL: dict[str, Any] = {
    name: (Annotated[field.rebuild_annotation() | None, Field(description=field.description)], None)
    for name, field in Samplers.model_fields.items()
}
_Samplers = create_model("_Samplers", __config__={"frozen": True}, **_OPTIONAL)


class GenerationRequest(_Samplers, ChatOptions, frozen=True, extra="ignore"):
    model: str = Field("", max_length=200, description="Give a submission's id or a route's name, from /v1/models.")
    n: Integer = Field(1, ge=1, le=MOST_REPLIES, description=f"Give a whole number from 1 to {MOST_REPLIES}.")
    best_of: _Integer = None
    max_tokens: _Integer = None
    max_completion_tokens: _Integer = None
    stop: list[str] = Field([], description="Give a text, or a list of up to 64.")
    stream: bool = Field(False, description="Give true or false.")
    stream_options: StreamOptions = StreamOptions()
    chat_template_kwargs: TemplateOptions = Field(TemplateOptions(), description='Give {"enable_thinking": true}.')
    max_thinking_tokens: _Integer = None

    @model_validator(mode="before")
    @classmethod
    def _screen(cls, body: object) -> object:
        if not isinstance(body, dict):
            return body
        refuse_unsupported(body)
        # To llama.cpp and LM Studio, -1 is no limit.
        unset = [name for name in ("max_tokens", "max_completion_tokens") if body.get(name) == -1]
        return in_our_spelling({name: value for name, value in body.items() if value is not None and name not in unset})

    @field_validator("stop", mode="before")
    @classmethod
    def _one_stop_is_a_list(cls, stop: object) -> object:
        if isinstance(stop, list):
            return [each for each in stop if each is not None]
        return [stop] if isinstance(stop, str) else stop

    def _chat_requests(
        self, conversation: Conversation, notes: frozenset[int] = frozenset(), *, verbatim: bool
    ) -> list[ChatRequest]:
        limit = "max_tokens" if self.max_completion_tokens is None else "max_completion_tokens"
        given = {name: getattr(self, name) for name in (*Samplers.model_fields, "best_of", "max_thinking_tokens")}
        # A formatted prompt that ends by opening a thought asks for one.
        opens_thought = verbatim and opened_by(conversation.chat_history[-1].message) is not None
        switches = self.chat_template_kwargs.enable_thinking, self.chat_template_kwargs.thinking, opens_thought or None
        given["thinking"] = next((each for each in switches if each is not None), None)
        given |= {"max_output_tokens": getattr(self, limit), "stopping_words": list(filter(None, self.stop))}
        if self.best_of and self.best_of > 0:
            given["best_of"] = max(1, self.best_of // self.n)  # OpenAI's counts the candidates of all the choices.
        try:
            params = parse(GenerationParams, {name: value for name, value in given.items() if value is not None})
        except InvalidInput as error:
            theirs = {"max_output_tokens": limit, "stopping_words": "stop"}
            raise error.with_fields(lambda field: theirs.get(str(field).partition(".")[0], field)) from None
        # Front ends send a seed of -1 for a random one.
        seed = None if self.seed == -1 else self.seed
        options = ChatOptions(seed=seed, conversation_id=self.conversation_id, retry_of=self.retry_of)
        return ChatRequest(conversation, options, Overrides(params, verbatim), notes).choices(self.n)


class ChatCompletionRequest(GenerationRequest, frozen=True):
    messages: list[Message] = Field(min_length=1, description="Give a list of {role, content}, oldest first.")
    bot_name: _Name = None
    user_name: _Name = None

    def chat_requests(self) -> list[ChatRequest]:
        conversation = conversation_of(self.messages, self.bot_name, self.user_name)
        return self._chat_requests(conversation, notes_in(self.messages, conversation), verbatim=False)


class CompletionRequest(GenerationRequest, frozen=True):
    prompt: list[FormattedPrompt] = Field(
        min_length=1,
        max_length=MOST_REPLIES,
        description=f"Give text of up to a million characters, or a list of up to {MOST_REPLIES}; not token ids.",
    )

    @field_validator("prompt", mode="before")
    @classmethod
    def _one_prompt_is_a_list(cls, prompt: object) -> object:
        return [prompt] if isinstance(prompt, str) else prompt

    def chat_requests(self) -> list[ChatRequest]:
        if len(self.prompt) * self.n > MOST_REPLIES:
            message = f"that is {len(self.prompt) * self.n} choices, and the limit is {MOST_REPLIES}."
            raise InvalidInput("over_limit", message, "Send fewer prompts at a time.", field="n")
        return [
            each
            for text in self.prompt
            for each in self._chat_requests(Conversation().then("user", text), verbatim=True)
        ]
