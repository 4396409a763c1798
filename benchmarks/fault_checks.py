"""Measures the fault checks' accuracy on a part of the model-labelled set, and their cost.

Run it from the project's root, as `python benchmarks/fault_checks.py held_out`.
"""

import argparse
import itertools
import statistics
import sys
import time
from collections.abc import Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from scripts.fault_labels import LABELS, Case, read_cases
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.faults import FAULTS, FaultChecker, Inspection

LONG_WORDS, TIMED_WORDS, CHAT_TOKENS = 150, 300, 8000
Result = tuple[Case, Inspection]


def share(count: int, total: int) -> str:
    return f"{count / total:.2f} ({count}/{total})" if total else "-"


def accuracy(results: Sequence[Result], name: str) -> list[str]:
    """Precision and recall. A check that says it can't work has missed the fault."""
    pairs = [
        (name in case.reply.faults, any(fault.name == name for fault in inspection.faults))
        for case, inspection in results
        if name not in case.reply.unsure
    ]
    right = pairs.count((True, True))
    return [share(right, right + pairs.count((False, True))), share(right, right + pairs.count((True, False)))]


def print_accuracy(results: Sequence[Result]) -> None:
    written = [each for each in results if each[0].reply.source == "written"]
    real = [each for each in results if each[0].reply.source != "written"]
    print(f"{len(results)} replies: {len(written)} written and {len(real)} real.\n")
    print("| fault | cases | precision | recall | written: precision | recall | real: precision | recall |")
    print("|---" * 8 + "|")
    for name in FAULTS:
        cases = sum(name in case.reply.faults for case, _ in results)
        cells = [cell for part in (results, written, real) for cell in accuracy(part, name)]
        print("|", " | ".join([f"`{name}`", str(cases), *cells]), "|")
    print()
    for title, least in ((f"good replies of {LONG_WORDS} words or more", LONG_WORDS), ("all good replies", 0)):
        alarms = [bool(found.faults) for case, found in results if case.is_good and found.words >= least]
        print(f"False alarms on {title}: {sum(alarms)} of {len(alarms)}, {sum(alarms) / max(len(alarms), 1):.1%}.")


def print_mistakes(results: Sequence[Result]) -> None:
    for case, inspection in results:
        text, found = case.reply.text, {fault.name: fault for fault in inspection.faults}
        for name in FAULTS:
            if name not in case.reply.unsure and (name in found) != (name in case.reply.faults):
                kind, shown = (
                    ("false", text[found[name].start : found[name].end]) if name in found else ("missed", text)
                )
                print(f"{case.file} #{case.number}, {kind} {name}: {shown[:300]!r}")


def print_cost(encoder: Encoder, results: Sequence[Result]) -> None:
    """Times the part's good prose, in its own chat or behind other chats' replies, with nothing cached."""
    good = sorted((each for each in results if each[0].is_good), key=lambda each: -each[1].words)
    padding, tokens = [], 0
    for case, _ in itertools.cycle(good[::-1]):
        if (tokens := tokens + len(encoder.tokenize(case.reply.text))) > CHAT_TOKENS:
            break
        padding.append(case.conversation.then("bot", case.reply.text).chat_history[-1])
    for title, earlier in (("its own chat", []), (f"a chat of {CHAT_TOKENS:,} tokens", padding)):
        costs = []
        for number, (case, _) in enumerate(good[:30]):
            others = sorted(good, key=lambda each: (each[0] is not case, each[0].file != case.file))
            words = "\n\n".join(other.reply.text for other, _ in others).split(" ")[:TIMED_WORDS]
            fresh = [turn.model_copy(update={"message": f"{turn.message} {number}"}) for turn in earlier]
            chat, checker = (
                case.conversation.with_history(*fresh, *case.conversation.chat_history),
                FaultChecker(encoder),
            )
            started = time.process_time()
            checker.check(chat, " ".join(words))
            costs.append((time.process_time() - started) * 1000)
        median = statistics.median(costs)
        print(f"CPU for a {TIMED_WORDS}-word reply in {title}: median {median:.0f} ms, most {max(costs):.0f} ms.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", help="tuning or held_out")
    parser.add_argument("--mistakes", action="store_true", help="list each false alarm and each missed fault")
    arguments = parser.parse_args()
    if not (cases := list(read_cases(arguments.part))):
        parser.error(f"there are no labelled replies in {LABELS / arguments.part}")
    encoder = Encoder.load(threads=1)
    checker = FaultChecker(encoder)
    results = [(case, checker.check(case.conversation, case.reply.text)) for case in cases]
    print_accuracy(results)
    print_cost(encoder, results)
    if arguments.mistakes:
        print()
        print_mistakes(results)


if __name__ == "__main__":
    main()
