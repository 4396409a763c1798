"""Passes a reply on in pieces that add up to exactly its text."""

from collections.abc import Callable

from tiltyard.errors import ModelFailed


class Relay:
    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self.sent = ""

    def hear(self, so_far: str) -> None:
        if len(so_far) > len(self.sent) and so_far.startswith(self.sent):
            self._send(so_far[len(self.sent) :])
            self.sent = so_far

    def finish(self, text: str) -> None:
        self.hear(text)
        if text != self.sent:
            message = "what was streamed is not the reply: the model took it back, as with a late </think>."
            raise ModelFailed("reply_withdrawn", message, "Discard it, and ask this model without streaming.")
