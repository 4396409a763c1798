"""How a blind route and a player's tally look in a terminal."""

from tiltyard.cli.terminal import print_table, say
from tiltyard.submission.figures import with_interval
from tiltyard.submission.play import PlayedReply, Tally
from tiltyard.submission.route import Route

_SHOWN_REPLIES, _EXCERPT = 5, 60


def show_setup(route: Route, url: str, key: str | None) -> None:
    say(f"{route.name} is a blind route over {', '.join(route.weights)}.")
    say("\nIn SillyTavern, open API Connections (the plug) and enter:", "bold")
    for label, value in {
        "API": "Chat Completion",
        "Chat Completion Source": "Custom (OpenAI-compatible)",
        "Custom Endpoint": url,
        "Custom API Key": key or "one from: tiltyard keys create local",
        "Model ID": route.name,
    }.items():
        say(f"  {label:<24}{value}")
    say("\nThe key can't be shown again." if key else "")
    say("Keep tiltyard serve running, and play as usual. To see which model you keep most: tiltyard play")


def show_tally(tally: Tally) -> None:
    say(tally.verdict, "bold")
    if tally.models:
        say("")
        print_table(
            ("model", "kept", "replies", "keep rate (95%)"),
            (
                (x.name, x.kept, x.replies, with_interval(x.keep_rate, x.keep_rate_lower, x.keep_rate_upper, ".0%"))
                for x in tally.models
            ),
        )
    if not tally.latest:
        say("Make one with tiltyard auditions play ID, or with tiltyard route set NAME ID1 ID2 --blind.", "dim")
        return
    say("\nYour latest replies. To learn who wrote one: tiltyard who NUMBER")
    print_table(
        ("number", "reply", "outcome", "author"),
        ((number, _excerpt(x), x.outcome, x.name) for number, x in enumerate(tally.latest[:_SHOWN_REPLIES], 1)),
    )


def show_author(reply: PlayedReply, *, was_open: bool) -> None:
    say(f'{reply.name} wrote "{_excerpt(reply)}"')
    if was_open:
        say("You hadn't chosen yet, so this turn won't be counted.", "dim")


def _excerpt(reply: PlayedReply) -> str:
    text = " ".join(reply.text.split())
    return text if len(text) <= _EXCERPT else f"{text[:_EXCERPT]}…"
