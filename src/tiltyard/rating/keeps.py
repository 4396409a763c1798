"""How often players keep a model's replies, with 95% intervals, and which of two models they keep more.

A stint is the run of turns for which a model was drawn, and a round holds a stint of each of a route's members.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from tiltyard.rating.engagement import Estimate, student, wilson
from tiltyard.rating.ratings import Z_95
from tiltyard.submission.play import KeepComparison

_USUAL_GAP = 0.1  # A gap far beyond this needs more evidence, which makes the first few dozen replies count for less.
_SMALLEST_GAP = 0.03
# These two were chosen on the simulated players of benchmarks/keeps.py.
_LASTING_SHARE, _BATCH_SIZE = 1 / 3, 0.7


class Squares(NamedTuple):
    """Sums of the products of kept replies and all replies, from which their scatter about any rate follows."""

    kept: int = 0
    both: int = 0
    replies: int = 0

    def plus(self, kept: int, replies: int) -> "Squares":
        return Squares(self.kept + kept**2, self.both + kept * replies, self.replies + replies**2)

    def about(self, rate: float) -> float:
        return self.kept - 2 * rate * self.both + rate**2 * self.replies


class KeepSums(NamedTuple):
    """Of one player and one model, in batches of whole stints that grow as the root of all the replies.

    The squares are of the batches before the latest, and of the changes between them.
    """

    kept: int = 0
    replies: int = 0
    batches: int = 0
    stint: int = 0
    latest: Sequence[int] = (0, 0)
    previous: Sequence[int] = (0, 0)
    squares: Sequence[int] = (0, 0, 0)
    changes: Sequence[int] = (0, 0, 0)

    def plus(self, stint: int, kept: int, replies: int) -> "KeepSums":
        sums = self
        if not self.batches or (stint != self.stint and self.latest[1] >= _BATCH_SIZE * math.sqrt(self.replies)):
            sums = KeepSums(self.kept, self.replies, self.batches + 1, stint, (0, 0), self.latest, *self.closed())
        latest = sums.latest[0] + kept, sums.latest[1] + replies
        return sums._replace(kept=sums.kept + kept, replies=sums.replies + replies, stint=stint, latest=latest)

    def closed(self) -> tuple[Squares, Squares]:
        """The squares and the changes, with the latest batch counted too."""
        change = (
            [now - then for now, then in zip(self.latest, self.previous, strict=True)] if self.batches > 1 else [0, 0]
        )
        return Squares(*self.squares).plus(*self.latest), Squares(*self.changes).plus(*change)


def keep_rate(players: Sequence[KeepSums]) -> Estimate:
    """Wilson's interval, on as many independent replies as the scatter of the batches leaves.

    The changes from one batch to the next hold only chance and passing moods. The scatter about the rate also holds the
    gap between fussy and easy players, and slow drift. Every model meets those alike, so they count only in part.
    """
    if not (replies := sum(each.replies for each in players)):
        return Estimate()
    rate, batches, scatter = sum(each.kept for each in players) / replies, sum(each.batches for each in players), 0.0
    for each in players:
        whole, changes = (squares.about(rate) for squares in each.closed())
        local = changes / 2 * each.batches / (each.batches - 1) if each.batches > 1 else whole
        scatter += local + _LASTING_SHARE * (whole - local)
    # Two batches' worth of plain chance is mixed in, since a few batches may happen to be alike.
    design_effect = (batches * scatter / (rate * (1 - rate) * replies) + 2) / (batches + 2) if 0 < rate < 1 else 1
    return wilson(rate, student(batches + 2) ** 2 * design_effect / replies)


class Round(NamedTuple):
    """`sitting` is one player on one route with one set of members."""

    sitting: Hashable
    kept_a: int
    replies_a: int
    kept_b: int
    replies_b: int


def compare_keeps(rounds: Iterable[Round]) -> KeepComparison | None:
    """Mantel and Haenszel's difference over sittings, with rounds as the independent unit. None if they never met."""
    by_sitting = defaultdict[Hashable, list[tuple[int, ...]]](list)
    for each in rounds:
        by_sitting[each.sitting].append(each[1:])
    sittings = [counts for counts in map(np.array, by_sitting.values()) if counts[:, 1].any() and counts[:, 3].any()]
    if not sittings:
        return None
    kept_a, replies_a, kept_b, replies_b = np.array([counts.sum(0) for counts in sittings], float).T
    replies = replies_a + replies_b
    weight = float((replies_a * replies_b / replies).sum())
    difference = float(((kept_a * replies_b - kept_b * replies_a) / replies).sum()) / weight
    scatter, count = 0.0, sum(map(len, sittings))
    for counts, rate, share in zip(sittings, (kept_a + kept_b) / replies, replies_a / replies, strict=True):
        off_a = counts[:, 0] - (rate + difference * (1 - share)) * counts[:, 1]
        off_b = counts[:, 2] - (rate - difference * share) * counts[:, 3]
        scatter += float((((1 - share) * off_a - share * off_b) ** 2).sum())
    # Two rounds' worth of plain chance is mixed in, at its largest.
    variance = (scatter + 2 * (weight / 4) / count) / weight**2 * (count + 1) / count
    error = math.sqrt(variance * (1 + variance / _USUAL_GAP**2))
    margin, total = student(count + 1) * error, int(replies.sum())
    # The variance at which this gap would be settled. A larger one than any that is likely has come by luck.
    gap = min(max(abs(difference), _SMALLEST_GAP), 2 * _USUAL_GAP)
    needed = total * variance / (_USUAL_GAP**2 / 2 * (math.sqrt(1 + (2 * gap / Z_95 / _USUAL_GAP) ** 2) - 1))

    from scipy.special import stdtr  # Late: it is large, and a server may never need it.

    return KeepComparison(
        chance_a_is_kept_more=float(stdtr(count, difference / error)),
        difference=difference,
        lower=max(-1.0, difference - margin),
        upper=min(1.0, difference + margin),
        replies=total,
        replies_to_settle=0 if abs(difference) > margin else max(10, math.ceil((needed - total) / 10) * 10),
    )
