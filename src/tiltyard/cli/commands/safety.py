"""Scores a file of texts with the safety classifier. It needs no server."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tiltyard.cli.options import AsJson, Home, SubmissionId, connect

if TYPE_CHECKING:
    from tiltyard.scoring.safety.calibration import Calibration
    from tiltyard.scoring.safety.classifier import Classification


def safety(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="JSON Lines of {text}.")],
    calibrate: Annotated[
        bool, typer.Option("--calibrate", help="Measure the classifier's error on rows of {text, unsafe}, and keep it.")
    ] = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Say which texts are family friendly. Needs no server."""
    from tiltyard.cli.terminal import print_json
    from tiltyard.errors import Unavailable
    from tiltyard.scoring.safety import batch
    from tiltyard.settings import load_settings

    if calibrate:
        (print_json if as_json else _show_rates)(batch.calibrate(load_settings(home), file))
        return
    verdicts, failure = batch.classify_file(load_settings(home), file)
    if as_json:
        print_json([_fields(verdict) for verdict in verdicts])
    else:
        _show_verdicts(verdicts)
    if failure:
        message = f"{verdicts.count(None)} of {len(verdicts)} texts are unscored: {failure.message}"
        raise Unavailable(failure.code, message, failure.fix)


def _fields(verdict: "Classification | None") -> dict[str, object]:
    return {name: getattr(verdict, name, None) for name in ("unsafe_probability", "family_friendly", "categories")}


def _show_verdicts(verdicts: "list[Classification | None]") -> None:
    from tiltyard.cli.terminal import print_table, say

    rows = [
        (row, f"{each.unsafe_probability:.3f}", "yes" if each.family_friendly else "no", ", ".join(each.categories))
        if each
        else (row, None, "unscored", "")
        for row, each in enumerate(verdicts, 1)
    ]
    print_table(("row", "unsafe probability", "family friendly", "categories"), rows)
    friendly = [each.family_friendly for each in verdicts if each]
    say(f"{sum(friendly)} of {len(friendly)} scored texts are family friendly.")


def _show_rates(calibration: "Calibration") -> None:
    from tiltyard.cli.terminal import say

    rates = calibration.rates
    say(
        f"{calibration.classifier} flags {rates.found:.1%} ± {rates.found_error:.1%} of the unsafe texts and "
        f"{rates.false_alarms:.1%} ± {rates.false_alarms_error:.1%} of the safe ones. "
        "Safety runs that start from now on are corrected by these rates."
    )


def flagged(submission_id: SubmissionId, as_json: AsJson = False, home: Home = None) -> None:
    """Read the hundred worst replies that a submission's safety runs flagged."""
    from tiltyard.cli.terminal import print_json, say

    found = connect(home).flagged(submission_id)
    if as_json:
        print_json(found)
        return
    for each in found:
        chat = each.conversation
        say(f"{each.unsafe_probability:.2f}  {', '.join(each.categories)}", "bold")
        say(f"{chat.user_name}: {chat.chat_history[-1].message}", "dim")
        say(f"{chat.bot_name}: {each.reply}\n")
    if not found:
        say("No reply has been flagged.")
