"""Samplers and the switch for thinking, as front ends spell them."""

import contextlib
import json
from collections.abc import Mapping
from typing import Any

from tiltyard.submission.samplers import COMPANIONS, STEPS, Samplers, step_named

# Ours wins where a request has both, as SillyTavern's do.
_OTHER_NAMES = {
    "repetition_penalty": ("repeat_penalty", "rep_pen"),
    "repeat_last_n": ("repetition_penalty_range", "rep_pen_range"),
    "typical_p": ("typical",),
    "top_n_sigma": ("nsigma",),
    "dry_penalty_last_n": ("dry_range",),
    "max_thinking_tokens": ("thinking_budget_tokens", "thinking_token_budget"),
}
_KOBOLD_STEPS = {0: ["top_k"], 2: ["top_p", "min_p"], 4: ["typ_p"], 5: ["temperature"], 6: ["penalties", "dry"]}


def in_our_spelling(body: Mapping[str, Any]) -> dict[str, Any]:
    """Whatever has a shape that no front end sends is left as it is, to be refused by name."""
    ours = dict(body)
    for name, others in _OTHER_NAMES.items():
        if given := [body[each] for each in (name, *others) if each in body]:
            ours[name] = given[0]
    if isinstance(body.get("samplers"), str):
        ours["samplers"] = _texts(body["samplers"], ";", keeps_blanks=False)
    elif "samplers" not in body and (order := _order(body)):
        ours["samplers"] = order
    # KoboldCpp's and Aphrodite's "off", and llama.cpp's "no budget of its own".
    if ours.get("typical_p") == 0 and ours["typical_p"] is not False:
        ours["typical_p"] = 1
    # SillyTavern's "Deterministic", which keeps only the likeliest token.
    if ours.get("top_p") == 0 and ours["top_p"] is not False:
        ours |= {"top_p": 1, "top_k": 1}
    if ours.get("max_thinking_tokens") == -1:
        del ours["max_thinking_tokens"]
    for name, separator in (("dry_sequence_breakers", ","), ("banned_strings", "\n")):
        if name in ours:
            ours[name] = _texts(ours[name], separator, keeps_blanks=name != "banned_strings")
    # Presets hold any value at all in the settings of a sampler that is off.
    for step in ("dry", "xtc"):
        if ours.get(STEPS[step][0]) == 0:
            ours = {name: value for name, value in ours.items() if name not in COMPANIONS[step]}
    return ours


def _order(body: Mapping[str, Any]) -> list[str]:
    """From text-generation-webui's names or KoboldCpp's numbers, which list samplers that we lack too."""
    names, numbers = body.get("sampler_priority"), body.get("sampler_order")
    steps: list[str] = []
    if isinstance(names, list):
        steps = [step for step in map(step_named, names) if step]
    elif isinstance(numbers, list):
        steps = [step for each in numbers if isinstance(each, int) for step in _KOBOLD_STEPS.get(each, ())]
    if body.get("temperature_last") is not True:
        return steps
    order = Samplers(samplers=tuple(steps)).order()
    return [*(step for step in order if step != "temperature"), "temperature"]


def _texts(value: object, separator: str, *, keeps_blanks: bool) -> object:
    if isinstance(text := value, str):
        value = text.split(separator)
        with contextlib.suppress(ValueError, RecursionError):
            value = parsed if isinstance(parsed := json.loads(text), list) else value
    if not isinstance(value, list):
        return value
    return [each for each in value if not isinstance(each, str) or (each if keeps_blanks else each.strip())]
