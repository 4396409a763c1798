"""When failures stop being occasional."""

from tiltyard.errors import Outage, TiltyardError

_MOST_IN_A_ROW = 5


class FailureStreak:
    def __init__(self) -> None:
        self._length = 0

    def reset(self) -> None:
        self._length = 0

    def add(self, error: TiltyardError) -> None:
        """Raises the error if it is one too many. An outage is nobody's failure, so it is always raised."""
        self._length += 1
        if self._length >= _MOST_IN_A_ROW or isinstance(error, Outage):
            raise error
