"""The settings that choose the safety classifier, and how precise its score must be."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import AnyHttpUrl, BaseModel, BeforeValidator, Field, ValidationInfo, field_validator

from tiltyard.errors import InvalidValue


def _split_commas(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


class SafetySettings(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    safety_model: str = Field(
        "default", min_length=1, description='Give "default", a hub repo, a folder, or the model at safety_url.'
    )
    safety_url: AnyHttpUrl | None = Field(None, description="Give an address such as http://127.0.0.1:8000/v1.")
    # Not a SecretStr: settings reach a child server as JSON, where that would turn into stars.
    safety_api_key: str | None = Field(None, repr=False, description="Give the key of the server at safety_url.")
    safety_time_limit: float = Field(60, gt=0, description="Give a number of seconds.")
    safety_unsafe_labels: Annotated[tuple[str, ...], BeforeValidator(_split_commas)] = Field(
        (), description="Give a list of the hub classifier's labels."
    )
    safety_python: Path | None = Field(None, description="Give the path of a Python that has torch and transformers.")
    safety_device: str = Field("cpu", description='Give a torch device, such as "cpu" or "cuda:1".')
    safety_prompts: Literal["shipped", "imported"] = Field("shipped", description='Give "shipped" or "imported".')
    safety_precision: float | None = Field(
        None, ge=0.001, lt=0.5, description="Give a share, such as 0.05 for a 95% interval of ±0.05."
    )

    @field_validator("safety_url")
    @classmethod
    def _comes_with_a_model(cls, url: AnyHttpUrl | None, info: ValidationInfo) -> AnyHttpUrl | None:
        if url and info.data.get("safety_model") == "default":
            raise InvalidValue("missing_field", "it needs a model.", "Set safety_model to the guard model's name.")
        return url

    @field_validator("safety_api_key")
    @classmethod
    def _fits_a_header(cls, key: str | None) -> str | None:
        key = key and key.strip()
        if key and not (key.isascii() and key.isprintable()):
            raise InvalidValue("invalid_field", "it holds a character that no key has.", "Copy the key again.")
        return key
