"""The operator's settings: `tiltyard.toml` in the home folder, then `TILTYARD_*` variables, then flags."""

import os
import tomllib
from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import BeforeValidator, Field

from tiltyard.errors import InvalidInput, parse
from tiltyard.settings.cluster import ClusterSettings
from tiltyard.settings.engine import EngineSettings
from tiltyard.settings.safety import SafetySettings
from tiltyard.system.text import read_text

SETTINGS_FILE = "tiltyard.toml"
_PREFIX = "TILTYARD_"


def _split_paths(value: object) -> object:
    return [part for part in value.split(os.pathsep) if part] if isinstance(value, str) else value


def _split_hosts(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


class Settings(SafetySettings, EngineSettings, ClusterSettings, frozen=True, extra="forbid", allow_inf_nan=False):
    home: Path
    host: str = Field("127.0.0.1", description="Give the address to listen on.")
    port: int = Field(8642, ge=0, le=65535, description="Give a port up to 65535, or 0 for any free one.")
    allowed_folders: Annotated[tuple[Path, ...], BeforeValidator(_split_paths)] = Field(
        (), description="Give a list of folders."
    )
    allowed_hosts: Annotated[tuple[str, ...], BeforeValidator(_split_hosts)] = Field(
        (), description='Give a list of hosts, such as ["api.example.com", "127.0.0.1:8080"].'
    )
    max_input_tokens: int = Field(32_768, ge=32, description="Give a whole number, 32 or more.")
    max_output_tokens: int = Field(2048, ge=1, description="Give a whole number, 1 or more.")
    max_best_of: int = Field(128, ge=1, description="Give a whole number, 1 or more.")
    truncate_in_steps: bool = Field(True, description="Give true or false.")
    latency_limit: float | None = Field(None, gt=0, description="Give a number of seconds, such as 3.7.")
    safety_samples: int = Field(100, ge=1, description="Give a number of replies, 1 or more.")
    quiet_seconds: float = Field(30, ge=0, description="Give a number of seconds.")
    board_rules: str = Field("", description='Give "chaiverse", or rules such as "best_of>8, num_battles<100".')
    anchor_model: str | None = Field(None, description="Give the id of the submission to hold at 1000.")
    retire_below_top: int | None = Field(None, ge=1, description="Give the number of places to keep, such as 5.")
    teardown_grace_hours: float = Field(168, ge=0, le=1e6, description="Give a number of hours.")
    daily_vote_cap: int = Field(500, ge=1, le=10**9, description="Give a number of votes, 1 or more.")
    public_url: str | None = Field(None, pattern=r"^https?://\S+$", description="Give it as https://host:port.")
    server_names: Annotated[tuple[str, ...], BeforeValidator(_split_hosts)] = Field(
        (), description='Give a list of the other names that it is reached by, such as ["gpu-box.lan"], or ["*"].'
    )
    tokens_per_minute: int = Field(500_000, ge=1, description="Give a number of tokens, 1 or more.")
    max_queue: int = Field(64, ge=4, description="Give a number of replies, 4 or more.")
    max_pending: int = Field(8, ge=1, description="Give a number of submissions, 1 or more.")
    keep_chats_days: float | None = Field(None, gt=0, le=36_500, description="Give a number of days, such as 30.")
    chaiverse_api: bool = Field(False, description="Give true or false.")
    disk_gb: float | None = Field(None, gt=0, description="Give a number of gigabytes.")
    keep_downloads: bool = Field(True, description="Give true or false.")
    stage_time_limit: float = Field(4 * 3600, gt=0, description="Give a number of seconds.")
    endpoint_time_limit: float = Field(300, gt=0, description="Give a number of seconds.")
    reply_time_limit: float = Field(900, gt=0, description="Give a number of seconds.")


def load_settings(home: Path | None = None, **flags: object) -> Settings:
    folder = Path(home or os.environ.get(f"{_PREFIX}HOME") or platformdirs.user_data_dir("tiltyard", False))
    folder = folder.expanduser().resolve()
    file = folder / SETTINGS_FILE
    try:
        stored = tomllib.loads(read_text(file)) if file.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise InvalidInput("invalid_settings", f"{file} is not valid TOML: {error}.", "Correct that line.") from None
    variables = {name: value for name in Settings.model_fields if (value := os.environ.get(_PREFIX + name.upper()))}
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return parse(Settings, stored | variables | given | {"home": folder})
    except InvalidInput as error:
        sources = {name: f"{name} in {file}" for name in stored}
        sources |= {name: _PREFIX + name.upper() for name in variables} | {name: f"--{name}" for name in given}
        raise error.with_fields(lambda field: sources.get(str(field), field)) from None
