"""How an audition's report looks in a terminal. It fits 80 columns."""

from rich.text import Text

from tiltyard.cli.terminal import out, plain, print_table, say
from tiltyard.scoring.faults import FAULTS
from tiltyard.submission.auditions import Audition, Example, Figure, ModelReport
from tiltyard.submission.figures import with_interval
from tiltyard.submission.jobs import UNFINISHED

_MOST_FAULTS, _MOST_PHRASES = 3, 3
_RARE = 0.03
_WIDEST = 100
_AROUND, _LONGEST_SHOWN, _LONGEST_REASON = 40, 130, 220  # Characters.


def show_audition(audition: Audition, url: str) -> None:
    done = [each for each in audition.models if each.state == "done"]
    for number, paragraph in enumerate(audition.answer):
        _print(_line(paragraph, "" if number else "bold"))
        say("")
    if done:
        _show_table(done)
    titles = {scene.scene_id: scene.title for scene in audition.scenes}
    for model in done:
        _show_model(model, titles)
    if judged := [each for each in done if each.judgements]:
        _show_judge(audition, judged, titles)
    if len(done) > 2:
        # By now the answer has scrolled off the screen.
        say("")
        _print(_line(audition.answer[0], "bold"))
    _show_next_steps(audition, url, len(done))


def _show_table(done: list[ModelReport]) -> None:
    def row(model: ModelReport) -> list[object]:
        clean, chance = model.clean_rate, model.chance_fewest_faults or 0
        odds = ">99%" if chance > 0.99 else "<1%" if chance < 0.01 else f"{chance:.0%}"
        return [
            model.position,
            _line(model.name).plain,
            odds if len(done) > 1 else None,
            f"{clean.value:.0%} ({clean.lower or 0:.0%}-{clean.upper or 0:.0%})",
            _value(model.recall, "{:.0%}"),
            _value(model.stock_phrases, "{:.1f}"),
        ]

    print_table(("#", "model", "chance", "clean (95%)", "recall", "stock"), map(row, done))
    key = "chance: of having the fewest faults. clean: replies with none. stock: worn phrases in a thousand words."
    _print(plain(key, "dim"))


def _show_model(model: ModelReport, titles: dict[str, str]) -> None:
    say("")
    _print(_line(f"{model.position}. {model.name}", "bold"))
    figures = (
        _value(model.length, "words a reply {:.0f}"),
        _value(model.speed, "tokens a second {:.0f}"),
        _value(model.variety, "variety {:.2f}"),
        _value(model.drift, "drift {:.3f}"),
    )
    _print(plain(", ".join(filter(None, figures)), "dim"), 2)
    faults = sorted(((name, x) for name, x in model.faults.items() if x.value), key=lambda x: -(x[1].value or 0))
    main = faults[:1] + [(name, rate) for name, rate in faults[1:_MOST_FAULTS] if (rate.value or 0) >= _RARE]
    for name, rate in main:
        heading = plain(f"{FAULTS[name].label}: {_count(rate)}", "red")
        if example := next((each for each in model.examples if each.fault == name), None):
            _print(heading + plain(". ") + _line(f"From {titles[example.scene_id]}, turn {example.turn}:", "dim"), 2)
            _print(_quote(example), 4)
        else:
            _print(heading, 2)
    if rarer := [f"{FAULTS[name].label.lower()} ({_count(rate)})" for name, rate in faults[len(main) :]]:
        _print(plain(f"Also: {', '.join(rarer)}."), 2)
    if not faults:
        _print(plain("The checks found no fault.", "green"), 2)
    if phrases := [*model.stock_favourites, *model.own_favourites][:_MOST_PHRASES]:
        _print(_line("Favourite phrases: " + ", ".join(f'"{each}"' for each in phrases)), 2)


def _show_judge(audition: Audition, judged: list[ModelReport], titles: dict[str, str]) -> None:
    say("")
    _print(_line(f"The opinion of the judge, {audition.judge}", "bold"))
    _print(plain("It is a model. Its scores, from 1 to 5, play no part in the counts above.", "dim"))
    for model in judged:
        _print(_line(model.name, "bold"), 2)
        scores = ((name, with_interval(x.value, x.lower, x.upper, ".1f")) for name, x in model.judge_scores.items())
        _print(_line(", ".join(f"{name} {score or 'unscored'}" for name, score in scores)), 4)
        if scored := [each for each in model.judgements if each.score and each.reason]:
            worst = min(scored, key=lambda each: each.score or 0)
            reason = worst.reason[:_LONGEST_REASON] + "…" * (len(worst.reason) > _LONGEST_REASON)
            _print(_line(f'Its lowest, for {worst.criterion} in {titles[worst.scene_id]}: "{reason}"', "dim"), 4)


def _show_next_steps(audition: Audition, url: str, finished: int) -> None:
    name, job = audition.audition_id, audition.job
    steps = {"Read the transcripts, while tiltyard serve is running:": f"{url}/auditions/{name}"}
    if job.state in UNFINISHED:
        progress = f", {job.done or 0} of {job.total}" if job.total else ""
        steps[f"It is {job.state}{progress}. Look again with:"] = f"tiltyard auditions show {name}"
    if finished:
        steps["Write a file to share, or a .md for a model card:"] = f"tiltyard auditions show {name} --out report.html"
    if finished > 1:
        steps["Have people choose among the finalists:"] = f"tiltyard auditions battle {name}"
        steps["Or play them blind in SillyTavern:"] = f"tiltyard auditions play {name}"
    say("\nNext", "bold")
    for step, how in steps.items():
        say(f"  {step}")
        say(f"    {how}", "cyan")


def _quote(example: Example) -> Text:
    """Brackets mark the span where there is no colour."""
    before, shown, after = example.before, example.shown, example.after
    if len(before) > _AROUND:
        before = "…" + before[-_AROUND:].split(" ", 1)[-1]
    if len(shown) > _LONGEST_SHOWN:
        shown, after = shown[:_LONGEST_SHOWN], "…"
    if len(after) > _AROUND:
        after = after[:_AROUND].rsplit(" ", 1)[0] + "…"
    return _line(before) + _line(f"⟦{shown or 'an empty reply'}⟧", "black on yellow") + _line(after)


def _line(text: str, style: str = "") -> Text:
    """With no line breaks of its own, so that a reply or a name can't pass for the report."""
    return plain("↵".join(text.replace("\t", " ").splitlines()), style)


def _print(text: Text, indent: int = 0) -> None:
    for line in text.wrap(out, min(out.width, _WIDEST) - indent):
        line.rstrip()
        out.print(Text(" " * indent) + line, soft_wrap=True)


def _value(figure: Figure, form: str) -> str | None:
    return None if figure.value is None else form.format(figure.value)


def _count(rate: Figure) -> str:
    return f"{(rate.value or 0) * rate.n:.0f} of {rate.n}"
