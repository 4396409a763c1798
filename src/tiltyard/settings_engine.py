"""The settings that choose the engine, and where it runs."""

from pathlib import Path

from pydantic import BaseModel, Field


class EngineSettings(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    llama_server: Path | None = Field(None, description="Give the path of a llama-server program.")
    gpu_layers: int | None = Field(None, ge=0, description="Give a number of layers; 0 keeps to the CPU.")
    idle_seconds: float = Field(900, gt=0, description="Give a number of seconds.")
    threads: int | None = Field(None, ge=1, description="Give a number of cores.")
    memory_gb: float | None = Field(None, gt=0, description="Give a number of gigabytes.")
