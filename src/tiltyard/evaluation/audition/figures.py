"""One model's figures and examples, from its transcripts."""

import collections
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tiltyard.rating import scenes as over_scenes
from tiltyard.rating.engagement import Estimate
from tiltyard.records.auditions import Transcripts
from tiltyard.scoring.faults import FAULTS, favourite_phrases, variety
from tiltyard.submission.auditions import Depth, Example, Figure, Judgement, Mark, PlayedTurn

Scenes = Sequence[Sequence[PlayedTurn]]

_EXAMPLES, _FAVOURITES = 3, 5
_AROUND, _LONGEST_SHOWN = 120, 300  # Characters.
_MOST_PARTS = 8


def figures_of(transcripts: Transcripts) -> dict[str, Any]:
    """Fields of a `ModelReport`."""
    scenes = list(transcripts.values())
    turns, texts = [turn for scene in scenes for turn in scene], [[turn.reply for turn in scene] for scene in scenes]
    words = [sum(turn.words for turn in scene) for scene in scenes]
    worn = [1000 * sum(len(turn.stock_phrases) for turn in scene) for scene in scenes]
    return {
        **_rates(scenes),
        **quotations_of(transcripts),
        "clean_by_scene": {name: sum(not x.faults for x in scene) / len(scene) for name, scene in transcripts.items()},
        "clean_but_for_cut_off": _rate(scenes, lambda turn: all(each.name == "cut_off" for each in turn.faults)),
        "unchecked": dict(collections.Counter(name for turn in turns for name in turn.unchecked)),
        "facts_out_of_window": sum(turn.fact_in_window is False for turn in turns),
        "stock_phrases": _figure(over_scenes.ratio(worn, words), sum(words)),
        "variety": _figure(_variety(texts), len(turns)),
        "length": _figure(over_scenes.ratio(words, list(map(len, scenes))), len(turns)),
        "by_depth": [Depth(turn=at + 1, **_rates([x[at : at + 1] for x in scenes])) for at in range(len(scenes[0]))],
    }


def quotations_of(transcripts: Transcripts) -> dict[str, Any]:
    """The fields of a `ModelReport` that hold the replies' own words."""
    scenes = transcripts.values()
    worn = (turn.reply[x.start : x.end].lower() for scene in scenes for turn in scene for x in turn.stock_phrases)
    return {
        "stock_favourites": dict(collections.Counter(worn).most_common(_FAVOURITES)),
        "own_favourites": dict(favourite_phrases([[turn.reply for turn in scene] for scene in scenes], _FAVOURITES)),
        "examples": [example for name in FAULTS for example in _examples(transcripts, name)],
    }


def judge_scores(judgements: Sequence[Judgement]) -> dict[str, Figure]:
    scores: dict[str, list[int]] = {each.criterion: [] for each in judgements}
    for each in judgements:
        scores[each.criterion] += [] if each.score is None else [each.score]

    def mean(given: list[int]) -> Figure:
        value, lower, upper = over_scenes.ratio(given, [1] * len(given))
        return Figure(value=value, lower=lower and max(1, lower), upper=upper and min(5, upper), n=len(given))

    return {criterion: mean(given) for criterion, given in scores.items()}


def _rates(scenes: Scenes) -> dict[str, Any]:
    def has(name: str) -> Callable[[PlayedTurn], bool | None]:
        return lambda turn: None if name in turn.unchecked else any(each.name == name for each in turn.faults)

    return {
        "clean_rate": _rate(scenes, lambda turn: not turn.faults),
        "faults": {name: _rate(scenes, has(name)) for name in FAULTS},
        "recall": _rate(scenes, lambda turn: turn.recalled),
    }


def _rate(scenes: Scenes, outcome: Callable[[PlayedTurn], bool | None]) -> Figure:
    """Over the turns that have an outcome."""
    known = [[each for each in map(outcome, scene) if each is not None] for scene in scenes]
    return _figure(over_scenes.rate(list(map(sum, known)), list(map(len, known))), sum(map(len, known)))


def _figure(estimate: Estimate, n: int) -> Figure:
    return Figure(**estimate._asdict(), n=n)


def _variety(texts: Sequence[Sequence[str]]) -> Estimate:
    if (value := variety(texts)) is None:
        return Estimate()
    parts = min(_MOST_PARTS, len(texts))
    without = (variety([scene for at, scene in enumerate(texts) if at % parts != part]) for part in range(parts))
    return over_scenes.jackknife(value, [each for each in without if each is not None])


def _examples(transcripts: Transcripts, name: str) -> Iterator[Example]:
    """From different scenes, and from replies that have little else wrong, so that each shows this fault plainly."""
    firsts = []
    for scene_id, scene in transcripts.items():
        found = [(len(x.faults), x.turn, scene_id, x, mark) for x in scene for mark in x.faults if mark.name == name]
        firsts += sorted(found, key=lambda each: each[:2])[:1]
    for *_, scene_id, turn, mark in sorted(firsts, key=lambda each: each[0])[:_EXAMPLES]:
        yield _quoted(scene_id, turn, mark)


def _quoted(scene_id: str, turn: PlayedTurn, mark: Mark) -> Example:
    text, end = turn.reply, min(mark.end, mark.start + _LONGEST_SHOWN)
    before, after = text[: mark.start], text[end:] if end == mark.end else "…"
    return Example(
        fault=mark.name,
        scene_id=scene_id,
        turn=turn.turn,
        before=before if len(before) <= _AROUND else "…" + before[-_AROUND:].partition(" ")[2],
        shown=text[mark.start : end],
        after=after if len(after) <= _AROUND else after[:_AROUND].rpartition(" ")[0] + "…",
    )
