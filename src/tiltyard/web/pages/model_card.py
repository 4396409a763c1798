"""An audition's report as Markdown, short enough for a model card."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

from tiltyard.submission.auditions import Example, Figure, ModelReport
from tiltyard.submission.figures import counted, with_interval
from tiltyard.web.pages.report import Report, odds

_MOST_EXAMPLES = 6
_AROUND, _LONGEST_SHOWN = 60, 200  # Characters.
_SPACE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")
# An entity stands for a backslash, since two of those would open a formula on the Hugging Face hub.
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", "\\": "&#92;"} | {mark: "\\" + mark for mark in "`*_[]|~#${}"}
)
_OPENS_A_LIST = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+]))")
# Some renderers link an address however it is escaped, but not across a word joiner.
_IN_ADDRESS = re.compile(r"(?<=:)(?=//)|(?<=www)(?=\.)|(?<=@)(?=\w)", re.IGNORECASE)


def model_card(report: Report) -> str:
    return "\n\n".join(_blocks(report)) + "\n"


def escaped(text: str) -> str:
    """On one line, and as text in a paragraph, a quotation or a table's cell."""
    line = _SPACE.sub(" ", text).strip().translate(_ESCAPES)
    return _IN_ADDRESS.sub("\u2060", _OPENS_A_LIST.sub(r"\1\\", line))


def _blocks(report: Report) -> Iterator[str]:
    audition, done = report.audition, report.done
    yield "## Role-play audition"
    for name, rest in report.paragraphs():
        # With several models, the tables say the same in less room.
        if len(done) == 1 or name not in [each.name for each in done]:
            yield escaped(name + rest)
    if not done:
        return
    yield _standings(report)
    yield " ".join(["Ranges are 95% intervals.", *(f"{x.heading}: {x.meaning}." for x in report.columns)])
    if report.faults_seen:
        yield "### Faults"
        yield table(["Model", "Commonest faults, as a share of replies"], (_main_faults(report, x) for x in done))
        yield from _examples(report)
    if report.judged:
        yield "### A judge's opinion"
        yield f"The model {escaped(audition.judge or '')} gave these scores, from 1 to 5. They play no part above."
        scores = ([x.name, *(_ranged(x.judge_scores.get(y), ".1f") for y in audition.rubric)] for x in report.judged)
        yield table(["Model", *audition.rubric], scores)
    yield "### Method"
    if len(done) == 1:
        yield "Settings: " + escaped(", ".join(f"{name} {json.dumps(x)}" for name, x in done[0].settings.items())) + "."
    user = f", with the model {escaped(audition.user)} as the user between scripted lines" if audition.user else ""
    yield (
        f"Made with tiltyard on {audition.created_at.date()}. Each model played the same "
        f"{counted(len(audition.scenes), 'scene')} of {counted(audition.turns, 'turn')}{user}, building on its own "
        "replies. Automatic checks, which sometimes err, looked for faults, and a reply with none is clean. Intervals "
        "take scenes as the independent unit. Having the fewest faults doesn't make a model the most fun to play with."
    )


def _standings(report: Report) -> str:
    def row(model: ModelReport) -> list[str]:
        place = [str(model.position), model.name, odds(model.chance_fewest_faults)]
        values = ((getattr(model, x.field).value, x.form) for x in report.columns)
        rest = ["\u2013" if value is None else format(value, form) for value, form in values]
        return [*(place if is_contest else [model.name]), _ranged(model.clean_rate, ".0%"), *rest]

    is_contest = len(report.done) > 1
    first = ["Position", "Model", "Chance of fewest faults"] if is_contest else ["Model"]
    return table([*first, "Clean replies", *(x.heading for x in report.columns)], map(row, report.done))


def _main_faults(report: Report, model: ModelReport) -> list[str]:
    shares = ((report.kinds[each.name].label, each.rate.value or 0) for each in report.main_faults(model))
    named = [f"{label} under 1%" if share < 0.01 else f"{label} {share:.0%}" for label, share in shares]
    return [model.name, ", ".join(named) or "None found"]


def _examples(report: Report) -> Iterator[str]:
    """Each model's commonest fault comes before any model's second, and the worst come first."""
    found = [
        ((place, -(fault.rate.value or 0)), model, fault.examples[0])
        for model in report.done
        for place, fault in enumerate(report.main_faults(model))
        if fault.examples
    ]
    for _, model, example in sorted(found, key=lambda each: each[0])[:_MOST_EXAMPLES]:
        where = f"{report.scenes[example.scene_id].title}, turn {example.turn}"
        yield escaped(f"{model.name}: {report.kinds[example.fault].label.lower()} ({where})") + "\n\n" + _quote(example)


def _quote(example: Example) -> str:
    before, shown, after = example.before, example.shown, example.after
    if len(before) > _AROUND:
        before = "…" + before[-_AROUND:].split(" ", 1)[-1]
    if len(shown) > _LONGEST_SHOWN:
        shown, after = shown[:_LONGEST_SHOWN], "…"
    if len(after) > _AROUND:
        after = after[:_AROUND].rsplit(" ", 1)[0] + "…"
    # Beside the brackets, asterisks make bold whatever the text starts or ends with.
    marked = f"⟦**{escaped(shown) or '(an empty reply)'}**⟧"
    return f"> {escaped(before)}{' ' * before[-1:].isspace()}{marked}{' ' * after[:1].isspace()}{escaped(after)}"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    first, *rest = ("| " + " | ".join(map(escaped, cells)) + " |" for cells in (headings, *rows))
    return "\n".join([first, "|" + "---|" * len(headings), *rest])


def _ranged(figure: Figure | None, form: str) -> str:
    return (figure and with_interval(figure.value, figure.lower, figure.upper, form)) or "\u2013"
