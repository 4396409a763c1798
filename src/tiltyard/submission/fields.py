"""The fields of a submission, once its gaps are filled."""

import re
from collections.abc import Collection
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, ValidatorFunctionWrapHandler, field_validator

from tiltyard.errors import Integer, InvalidInput, InvalidValue, Number
from tiltyard.prompt.formatter import PRESETS, Formatter, preset_name
from tiltyard.submission.samplers import Samplers, added

# Only plain names and addresses, so that every parser agrees on the host.
_URL = r"^https?://([A-Za-z0-9_.-]+|\[[0-9A-Fa-f:]+\])(:\d{1,5})?(/[\w./~%:+-]*)?$"
_OURS = {"model", "messages", "prompt", "n", "stream", "seed"}


class Endpoint(BaseModel, frozen=True, extra="forbid"):
    """An `api_key` may be sent with these. It is stored encrypted, and never shown."""

    url: str = Field(max_length=1000, description="Give the API's base, such as http://127.0.0.1:8080/v1.")
    model: str = Field(pattern=r"^[^\x00-\x1f\x7f]+$", max_length=200, description="Give the model's name there.")
    api: Literal["chat", "completions"] = Field("chat", description="Give chat or completions.")
    extra_body: dict[str, Any] = Field({}, description="Give named fields to add to each request.")

    @field_validator("url")
    @classmethod
    def _plain_base(cls, url: str) -> str:
        found = re.fullmatch(_URL, url.strip(), re.ASCII)
        if not found or int((found[2] or ":0")[1:]) > 65535:
            # The text isn't repeated, since it may hold a password.
            fix = "Give it as http://host:port/v1, with any key in api_key."
            raise InvalidValue("invalid_field", "it is not a plain http or https address.", fix)
        base = re.sub(r"(/chat)?/completions$", "", found[0].rstrip("/"))
        return base if urlsplit(base).path else f"{base}/v1"

    @field_validator("extra_body")
    @classmethod
    def _leaves_ours_alone(cls, body: dict[str, Any]) -> dict[str, Any]:
        if taken := sorted(_OURS.intersection(body)):
            raise InvalidValue("invalid_field", f"tiltyard sets {', '.join(taken)} itself.", "Remove it.")
        return body

    def require_allowed(self, hosts: Collection[str]) -> None:
        """An entry without a port allows only the scheme's usual one."""
        parts = urlsplit(self.url)
        usual = f":{443 if parts.scheme == 'https' else 80}"
        if parts.netloc.lower().removesuffix(usual) not in {host.lower().removesuffix(usual) for host in hosts}:
            fix = f"Have the operator add {parts.netloc} to TILTYARD_ALLOWED_HOSTS."
            raise InvalidInput("host_not_allowed", f"{parts.netloc} may not be called.", fix, field="endpoint.url")


_PRESET_NAMES = ", ".join([*PRESETS, "auto"])
_QUANTIZATION_ALIASES = {"s0": "int8", "q4": "int4"}

StoppingWord = Annotated[str, Field(min_length=1, max_length=200)]


class GenerationParams(Samplers, frozen=True):
    """The defaults are Chaiverse's. The upper limits of `best_of` and the token counts are settings."""

    stopping_words: tuple[StoppingWord, ...] = Field(
        ("\n",), max_length=64, description='Give a list of up to 64 texts, none empty, such as ["\\n"], or [].'
    )
    max_input_tokens: Integer = Field(1024, ge=32, description="Give a whole number, 32 or more.")
    max_output_tokens: Integer = Field(64, ge=1, description="Give a whole number, 1 or more.")
    best_of: Integer = Field(8, ge=1, description="Give a whole number, 1 or more.")
    thinking: bool = added(False, description="Give true or false.")
    max_thinking_tokens: Integer = added(1024, ge=32, description="Give a whole number, 32 or more.")

    @property
    def generated_tokens(self) -> int:
        """The most that one candidate can take, with its thought."""
        return self.max_output_tokens + (self.max_thinking_tokens if self.thinking else 0)

    @field_validator("stopping_words", mode="before")
    @classmethod
    def _one_word_is_a_list(cls, value: object) -> object:
        return [value] if isinstance(value, str) else value


class Submission(BaseModel, frozen=True, extra="forbid"):
    submission_type: Literal["basic", "function", "blend", "reward_blend"] = Field(
        "basic", description="Give basic, function, blend or reward_blend."
    )
    endpoint: Endpoint | None = Field(None, description="Give the url and model of an OpenAI-compatible server.")
    function: str | None = Field(
        None,
        pattern=r"^[\w.-]+$",
        max_length=100,
        description="Give the name of an entry point that the operator installed.",
    )
    submissions: tuple[Annotated[str, Field(max_length=64)], ...] | None = Field(
        None, min_length=2, max_length=16, description="Give a list of 2 to 16 deployed submissions' ids."
    )
    weights: tuple[Annotated[Number, Field(gt=0, le=1e9)], ...] | None = Field(
        None, description="Give a number above 0 for each of the submissions, in their order."
    )
    model_repo: str | None = Field(
        None,
        min_length=1,
        max_length=1000,
        description="Give a Hugging Face repo as owner/name, or a folder's full path.",
    )
    revision: str = Field("main", pattern=r"^\w[\w./-]*$", max_length=200, description="Give a branch, tag or commit.")
    model_file: str | None = Field(
        None, pattern=r"^[^\x00-\x1f\x7f]+$", max_length=500, description="Give the name of a GGUF file in the repo."
    )
    tokenizer_repo: str | None = Field(
        None, min_length=1, max_length=1000, description="Give a repo as owner/name, or a folder's full path."
    )
    model_name: str | None = Field(
        None, pattern=r"^[^\x00-\x1f\x7f]+$", max_length=100, description="Give one line of up to 100 characters."
    )
    defaults: Literal["chaiverse", "roleplay"] = Field("chaiverse", description="Give chaiverse or roleplay.")
    quantization: Literal["auto", "int8", "int4", "none", "q8_0", "q6_k", "q5_k_m", "q4_k_m", "iq4_xs"] = Field(
        "auto", description="Give auto, q8_0, q6_k, q5_k_m, q4_k_m, iq4_xs, int8, int4 or none."
    )
    reward_model: str = Field(
        "default", min_length=1, max_length=300, description="Give default, a trained model, a hub repo or a folder."
    )
    formatter: Formatter | Literal["auto"] = Field(
        PRESETS["pygmalion"], description=f"Give the templates, or one of {_PRESET_NAMES}."
    )
    generation_params: GenerationParams = Field(
        GenerationParams(), description="Give named settings, such as {temperature: 0.9}."
    )

    @property
    def source(self) -> str:
        """What answers: a repo, an endpoint's model, an entry point, or a blend's members."""
        model = self.endpoint.model if self.endpoint else None
        return self.model_repo or model or self.function or ",".join(self.submissions or ())

    @field_validator("quantization", mode="before")
    @classmethod
    def _resolve_alias(cls, value: object) -> object:
        return _QUANTIZATION_ALIASES.get(value.lower(), value.lower()) if isinstance(value, str) else value

    @field_validator("formatter", mode="wrap")
    @classmethod
    def _resolve_preset(cls, value: object, _: ValidatorFunctionWrapHandler) -> Formatter | Literal["auto"]:
        # Chosen by hand: a failed union would complain once for each of its members.
        if not isinstance(value, str):
            return Formatter.model_validate(value)
        if (value := preset_name(value)) == "auto":
            return "auto"
        if value not in PRESETS:
            raise InvalidValue("unknown_preset", f"there is no preset {value[:60]!r}.", f"Give one of {_PRESET_NAMES}.")
        return PRESETS[value]
