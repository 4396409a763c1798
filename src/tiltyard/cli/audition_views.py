"""How an audition's report looks in a terminal."""

from tiltyard.cli.terminal import say
from tiltyard.submission.auditions import Audition


def show_audition(audition: Audition) -> None:
    for paragraph in audition.answer:
        say(paragraph)
