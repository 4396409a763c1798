"""The arithmetic of the pages' charts. The templates draw them, as SVG."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self


@dataclass(frozen=True)
class Scale:
    ticks: list[float]

    @classmethod
    def over(cls, values: Iterable[float | None]) -> Self:
        """Three to six round numbers that enclose the values."""
        known = [value for value in values if value is not None] or [0.0]
        low, high = min(known), max(known)
        rough = ((high - low) or abs(high) or 1) / 4
        unit = 10 ** math.floor(math.log10(rough))
        step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        return cls([round(n * step, 10) for n in range(first - (first == last != 0), last + 1 + (first == last == 0))])

    def at(self, value: float) -> float:
        """From 0 to 100."""
        return round(100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)


class Point(NamedTuple):
    label: str
    x: float
    y: float
    lower: float | None = None
    upper: float | None = None


class Plot:
    def __init__(self, points: Iterable[Point], *, from_zero: bool = False) -> None:
        self.points = list(points)
        self.x = Scale.over(point.x for point in self.points)
        heights = [value for point in self.points for value in (point.y, point.lower, point.upper)]
        self.y = Scale.over([*heights, 0 if from_zero else None])


class Mark(NamedTuple):
    label: str
    value: float
    lower: float | None = None
    upper: float | None = None


class Chart:
    """A row for each model, so that no name is cut or printed over another. `form` formats its numbers."""

    def __init__(self, title: str, about: str, form: str, marks: Iterable[Mark]) -> None:
        self.title, self.about, self.form, self.marks = title, about, form, list(marks)
        ends = [each for mark in self.marks for each in mark[1:]]
        self.scale = Scale([0, 0.25, 0.5, 0.75, 1]) if form.endswith("%") else Scale.over([0, *ends])
