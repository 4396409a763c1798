"""The settings that let several processes share one tiltyard: the database, the bucket and the secret key."""

from typing import Literal

from pydantic import BaseModel, Field


class ClusterSettings(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    database_url: str | None = Field(
        None, repr=False, pattern=r"^postgres(ql)?://", description="Give it as postgresql://user:password@host/name."
    )
    secret_key: str | None = Field(
        None, repr=False, min_length=32, description="Give 32 or more random characters: openssl rand -hex 32"
    )
    s3_url: str | None = Field(None, pattern=r"^s3://[^/\s]+(/\S*)?$", description="Give it as s3://bucket/folder.")
    s3_endpoint: str | None = Field(None, pattern=r"^https?://\S+$", description="Give it as https://host:port.")
    s3_region: str = Field("us-east-1", description="Give the bucket's region.")
    s3_access_key_id: str | None = Field(None, repr=False, description="Give the id of the bucket's key.")
    s3_secret_access_key: str | None = Field(None, repr=False, description="Give the secret of the bucket's key.")
    s3_instance_credentials: bool = Field(False, description="Give true or false.")
    run_pipeline: bool = Field(True, description="Give true or false.")
    worker_slots: int = Field(4, ge=1, le=1000, description="Give a number of submissions, 1 or more.")
    worker_timeout: float = Field(60, ge=1, le=86_400, description="Give a number of seconds, 1 or more.")
    log_format: Literal["text", "json"] = Field("text", description='Give "text" or "json".')
