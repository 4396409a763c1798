"""Rewrites other tools' rows as votes with a `winner`: LMSYS's one-hot columns, AlpacaEval's and Open WebUI's."""

import contextlib
import functools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from tiltyard.files.rows import Row, shown
from tiltyard.files.votes.headers import ALPACA_EVAL, ONE_HOT, OPEN_WEBUI, keyword

Cells = dict[str, Any]
# Gives a row's votes, or else why it holds none.
Layout = Callable[[Row, Cells], list[Cells] | str]
_ALPACA_NAMES = {"generator1": "model_a", "generator2": "model_b", "instruction": "prompt"}
_ALPACA_NAMES |= {"output1": "reply_a", "output2": "reply_b"}


def as_votes(rows: Iterable[Row], skipped: Counter[str]) -> Iterator[Row]:
    for row in rows:
        layout, keywords = layout_of(row.names)
        if layout is None:
            yield row
        elif isinstance(votes := layout(row, dict(zip(keywords, row.cells, strict=False))), str):
            skipped[votes] += 1
        else:
            yield from (row._replace(names=tuple(each), cells=tuple(each.values())) for each in votes)


@functools.lru_cache(1000)
def layout_of(names: tuple[str, ...]) -> tuple[Layout | None, tuple[str, ...]]:
    keywords = tuple(map(keyword, names))
    layouts = {ONE_HOT: _one_hot, ALPACA_EVAL: _alpaca_eval, OPEN_WEBUI: _open_webui}
    found = (layout for marks, layout in layouts.items() if set(marks) <= set(keywords))
    return None if "winner" in keywords else next(found, None), keywords


def _one_hot(row: Row, cells: Cells) -> list[Cells]:
    marks = {side: cells.get(f"winner{side}") for side in ("modela", "modelb", "tie")}
    flags = {side: 0 if mark in (None, "") else _number(mark) for side, mark in marks.items()}
    winners = [side for side, flag in flags.items() if flag != 0]
    if len(winners) != 1 or flags[winners[0]] != 1:
        cause = f"winner_model_a, winner_model_b and winner_tie are {shown(list(marks.values()))}"
        raise row.fault(cause, "Give 1 in exactly one of them, and 0 in the others.")
    return [dict(zip(row.names, row.cells, strict=False)) | {"winner": winners[0]}]


def _alpaca_eval(row: Row, cells: Cells) -> list[Cells] | str:
    if cells["preference"] in (None, ""):
        return "with no preference"
    preference = _number(cells["preference"])
    if preference is None or not (preference == 0 or 1 <= preference <= 2):
        fix = "Give 1 or 2 for that generator, or 1.5 or 0 for a tie."
        raise row.fault(f"the preference is {shown(cells['preference'])}", fix)
    if cells["generator1"] and cells["generator1"] == cells["generator2"]:
        return "of a model against itself"
    winner = "tie" if preference in (0, 1.5) else "model_a" if preference < 1.5 else "model_b"
    return [{_ALPACA_NAMES.get(name, name): cell for name, cell in cells.items()} | {"winner": winner}]


def _open_webui(row: Row, cells: Cells) -> list[Cells] | str:
    data, meta = (each if isinstance(each, dict) else {} for each in (cells["data"], cells["meta"]))
    model, siblings, rating = data.get("model_id"), data.get("sibling_model_ids"), _number(data.get("rating"))
    others = [each for each in siblings if each != model] if isinstance(siblings, list) else []
    if rating not in (1, -1):
        return "with no thumb up or down"
    known = {
        "winner": "model_a" if rating == 1 else "model_b",
        "voter": cells["userid"],
        "conversation": meta.get("chat_id"),
    }
    return [
        {"model_a": model, "model_b": other, **known} for other in others
    ] or "with no other model's reply beside it"


def _number(cell: object) -> float | None:
    """Spreadsheets write TRUE for 1, and in many countries 1,5 for 1.5."""
    text = str(cell).strip().lower().replace(",", ".")
    with contextlib.suppress(ValueError):
        return float({"true": "1", "false": "0"}.get(text, text))
    return None
