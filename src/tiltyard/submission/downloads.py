"""The models' source files that tiltyard has fetched into the hub's cache."""

from pydantic import BaseModel


class Download(BaseModel, frozen=True):
    repo: str
    size_bytes: int
    is_converted: bool  # Then nothing is waiting to read it.


class Downloads(BaseModel, frozen=True):
    """`coming_bytes` is what waiting models have yet to download and store, less what is to be deleted afterwards."""

    items: list[Download]
    coming_bytes: int
    free_bytes: int

    @property
    def converted_bytes(self) -> int:
        return sum(each.size_bytes for each in self.items if each.is_converted)
