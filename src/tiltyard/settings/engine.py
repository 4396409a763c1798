"""The settings that choose the engine, and where it runs."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationInfo, field_validator, model_validator

from tiltyard.errors import InvalidValue
from tiltyard.system.network import is_loopback

EngineName = Literal["llama.cpp", "vllm"]
_NAME = r"^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$"
_LABEL = r"[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?"


class EngineSettings(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    deployer: Literal["local", "kserve"] = Field("local", description='Give "local" or "kserve".')
    engine: EngineName = Field("llama.cpp", description='Give "llama.cpp" or "vllm".')
    llama_server: Path | None = Field(None, description="Give the path of a llama-server program.")
    engine_mirror: str | None = Field(None, description="Give an https:// address, or an http:// one on this machine.")
    vllm_program: Path = Field(Path("vllm"), description="Give the path of a vllm program.")
    gpu_layers: int | None = Field(None, ge=0, description="Give a number of layers; 0 keeps to the CPU.")
    idle_seconds: float = Field(900, gt=0, description="Give a number of seconds.")
    threads: int | None = Field(None, ge=1, description="Give a number of cores.")
    memory_gb: float | None = Field(None, gt=0, description="Give a number of gigabytes.")

    kubeconfig: Path | None = Field(None, description="Give the path of a kubeconfig file.")
    kserve_namespace: str | None = Field(None, pattern=_NAME, description="Give the name of a namespace.")
    kserve_image: str = Field("vllm/vllm-openai:v0.35.0", pattern=r"^\S+$", description="Give an image of vLLM.")
    kserve_service_account: str | None = Field(
        None, pattern=_NAME, description="Give the service account with which the models' pods read the bucket."
    )
    kserve_secret: str = Field("tiltyard", pattern=_NAME, description="Give the Secret that holds kserve_api_key.")
    kserve_api_key: str | None = Field(
        None, repr=False, validate_default=True, description="Give 32 or more random characters: openssl rand -hex 32"
    )
    kserve_gpu_label: str = Field(
        "nvidia.com/gpu.product", pattern=rf"^([-a-z0-9.]+/)?{_LABEL}$", description="Give the name of a node label."
    )
    kserve_gpu_type: str | None = Field(
        None,
        pattern=f"^{_LABEL}$",
        validate_default=True,
        description="Give the GPU as its nodes' label spells it, such as NVIDIA-L40S.",
    )
    kserve_gpu_memory_gb: float | None = Field(
        None, gt=0, validate_default=True, description="Give one GPU's memory in gigabytes, such as 48."
    )
    kserve_gpu_count: int = Field(1, ge=1, le=16, description="Give the number of GPUs for each replica, 1 to 16.")
    kserve_min_replicas: int = Field(1, ge=1, le=1000, description="Give a number of replicas, 1 or more.")
    kserve_max_replicas: int | None = Field(None, le=1000, description="Give kserve_min_replicas or more.")
    kserve_prometheus_url: str | None = Field(
        None, pattern=r"^https?://\S+$", description="Give it as http://host:port."
    )
    kserve_ready_seconds: float = Field(1800, gt=0, description="Give a number of seconds.")

    @model_validator(mode="before")
    @classmethod
    def _kserve_implies_vllm(cls, given: object) -> object:
        return {"engine": "vllm"} | given if isinstance(given, dict) and given.get("deployer") == "kserve" else given

    @field_validator("engine")
    @classmethod
    def _suits_the_deployer(cls, engine: EngineName, info: ValidationInfo) -> EngineName:
        if engine != "vllm" and info.data.get("deployer") == "kserve":
            raise InvalidValue("invalid_field", "KServe runs only vLLM.", 'Give "vllm", or leave it out.')
        return engine

    @field_validator("engine_mirror")
    @classmethod
    def _cannot_be_tampered_with(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is not None and not (url.startswith("https://") or (url.startswith("http://") and is_loopback(url))):
            message = "programs and their checksums are downloaded from it, so it needs HTTPS."
            raise InvalidValue("invalid_field", message, cls._fix(info))
        return url

    @field_validator("kserve_api_key", "kserve_gpu_type", "kserve_gpu_memory_gb")
    @classmethod
    def _needed_by_kserve(cls, value: object, info: ValidationInfo) -> object:
        if value is None and info.data.get("deployer") == "kserve":
            raise InvalidValue("missing_field", "the kserve deployer needs it.", cls._fix(info))
        return value

    @field_validator("kserve_api_key")
    @classmethod
    def _long_and_plain(cls, key: str | None, info: ValidationInfo) -> str | None:
        # Not trimmed, since the pods read the same bytes from the Secret. Not a pattern, whose error would show it.
        if key is not None and not (len(key) >= 32 and all("!" <= character <= "~" for character in key)):
            message = "it is too short, or holds a space, a line break or a character outside ASCII."
            raise InvalidValue("invalid_field", message, cls._fix(info))
        return key

    @field_validator("kserve_max_replicas")
    @classmethod
    def _not_below_the_least(cls, most: int | None, info: ValidationInfo) -> int | None:
        if most is not None and most < info.data.get("kserve_min_replicas", 1):
            raise InvalidValue("invalid_field", "it is below kserve_min_replicas.", cls._fix(info))
        return most

    @classmethod
    def _fix(cls, info: ValidationInfo) -> str:
        return str(cls.model_fields[str(info.field_name)].description)
