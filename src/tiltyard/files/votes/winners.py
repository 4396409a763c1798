"""Who won each vote of a file, where a winner may be a side, a tie or a model's name."""

import array
import functools

import numpy as np
from numpy.typing import NDArray

from tiltyard.files.rows import Row, shown
from tiltyard.files.votes.columns import folded
from tiltyard.files.votes.headers import keyword
from tiltyard.rating.votes import A_WINS, B_WINS, TIE

_SCORES = {
    **dict.fromkeys(("modela", "a", "left"), A_WINS),
    **dict.fromkeys(("modelb", "b", "right"), B_WINS),
    **dict.fromkeys(("tie", "draw", "bothbad", "tiebothbad", "tieinconsistent"), TIE),
}
_FIX = "Write model_a, model_b, tie, both_bad or the winning model's name."


class Winners:
    """In `B,A,A` the winner is the first side or the second model. The file's other votes may show which."""

    def __init__(self) -> None:
        self._keyword, self._folded = functools.cache(keyword), functools.cache(folded)
        self._count = 0
        self._doubtful = array.array("q")
        self._first_doubts: dict[str, tuple[Row, str]] = {}
        self._plain_sides: set[str] = set()
        self._has_plain_names = False

    def score(self, row: Row, a: str, b: str, winner: object) -> float:
        """A doubtful winner is taken for a side until `settle`."""
        if not isinstance(winner, str):
            raise row.fault("the winner is blank" if winner is None else f"the winner is {shown(winner)}", _FIX)
        word, name = self._keyword(winner), self._folded(winner)
        by_word = _SCORES.get(word)
        by_name = A_WINS if name == self._folded(a) else B_WINS if name == self._folded(b) else None
        self._count += 1
        if by_word is None:
            if by_name is None:
                raise row.fault(_unknown(winner.strip(), a, b), _FIX)
            self._has_plain_names = True
            return by_name
        if by_word == TIE:
            if by_name is not None:
                fix = "Rename the model, or write its wins as model_a or model_b and its ties with another word."
                raise row.fault(f"the winner {shown(winner)} could be a tie or the model of that name", fix)
        elif by_name is None:
            self._plain_sides.add(word)
        elif by_name != by_word:
            self._doubtful.append(self._count - 1)
            self._first_doubts.setdefault(word, (row, winner))
        return by_word

    def settle(self, scores: NDArray[np.float32]) -> None:
        """Correct the doubtful ones among all the file's scores, or refuse them."""
        if self._has_plain_names and not self._plain_sides:
            scores[self._doubtful] = A_WINS + B_WINS - scores[self._doubtful]
            return
        for word, (row, winner) in self._first_doubts.items():
            if self._has_plain_names or word not in self._plain_sides:
                cause = f"the winner {shown(winner)} could be one side, or the model of that name on the other"
                raise row.fault(cause, "Rename the model, or write every winner as model_a or model_b.")


def _unknown(winner: str, a: str, b: str) -> str:
    if not winner:
        return "the winner is blank"
    if winner.lstrip("-").replace(".", "", 1).isdigit():
        return f"the winner {shown(winner)} is a number, and files differ on which side a number means"
    return f"the winner {shown(winner)} is not a side, a tie, {shown(a)} or {shown(b)}"
