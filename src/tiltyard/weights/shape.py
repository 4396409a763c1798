"""The sizes that decide how much memory an engine needs beside a model's weights."""

from pydantic import BaseModel


class Shape(BaseModel, frozen=True):
    layers: int
    heads: int
    kv_heads: int
    width: int
    inner: int  # Of a feed-forward layer.
    vocabulary: int
    tied: bool  # Whether the embedding is also the head.
    sliding_window: int = 0
    sliding_bytes_per_token: int = 0  # The part of a token's cache that is dropped once it leaves that window.
    state_bytes: int = 0  # What recurrent layers keep for each chat.

    @property
    def grows_with_slots(self) -> bool:
        return bool(self.sliding_bytes_per_token or self.state_bytes)
