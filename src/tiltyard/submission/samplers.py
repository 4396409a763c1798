"""The samplers, listed once. Submissions, sweeps, the submit page and /v1 all take them from here."""

import contextlib
import json
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, field_validator

from tiltyard.errors import Integer, InvalidInput, InvalidValue, Number

# The usual order, under llama.cpp's names, with the fields that turn each step on. It is vLLM's order, but for top_k,
# which picks the same tokens on either side of temperature and min_p, and is cheapest first.
STEPS = {
    "penalties": ("repetition_penalty", "presence_penalty", "frequency_penalty"),
    "dry": ("dry_multiplier",),
    "top_n_sigma": ("top_n_sigma",),
    "top_k": ("top_k",),
    "typ_p": ("typical_p",),
    "temperature": ("temperature",),
    "min_p": ("min_p",),
    "top_p": ("top_p",),
    "xtc": ("xtc_probability",),
}
# Settings that mean nothing while their step is off.
COMPANIONS = {
    "penalties": ("repeat_last_n",),
    "dry": ("dry_base", "dry_allowed_length", "dry_sequence_breakers", "dry_penalty_last_n"),
    "xtc": ("xtc_threshold",),
}
_SPELLINGS = {name.replace("_", ""): step for step, fields in STEPS.items() for name in (step, *fields)} | {
    "temp": "temperature",
    "nucleus": "top_p",
    "typ": "typ_p",
    "typical": "typ_p",
}
# SillyTavern's orders for llama.cpp list these too. Nothing here can turn them on.
_NEVER_ON = ("tfsz", "adaptivep", "infill")
_RANGE = "Give a whole number of tokens; 0 or -1 is the whole context."
_NO_BREAKER = "\U0010fffd"  # llama.cpp refuses an empty list, so it gets a character that no text has.


def added(default: object, **rules: Any) -> Any:
    """A field that is left out of dumps while it has its default, so that earlier submissions' dumps don't change."""
    return Field(default, exclude_if=lambda value: value == default, **rules)


def step_named(name: object) -> str | None:
    return _SPELLINGS.get(_plain(name))


def _plain(name: object) -> str:
    return re.sub(r"[-_\s]", "", str(name)).lower()


def listed(value: object) -> object:
    """SillyTavern keeps a list as JSON text. Any other text is a list of one."""
    if not isinstance(value, str):
        return value
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(parsed := json.loads(value), list):
            return parsed
    if re.match(r'\s*\[\s*"', value):
        raise InvalidValue("invalid_field", "this is not a list.", 'Write it as JSON, such as ["one", "two"].')
    return [value] if value else []


Penalty = Annotated[Number, Field(ge=-2, le=2, description="Give a number from -2 to 2.")]
_Breakers = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=200)], ...], BeforeValidator(listed)]
_Phrases = Annotated[tuple[Annotated[str, Field(pattern=r"\S", max_length=200)], ...], BeforeValidator(listed)]


class Samplers(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    """A new one takes llama.cpp's name, and a default that turns it off, so that stored submissions don't change."""

    temperature: Number = Field(1.0, ge=0, le=5, description="Give a number from 0 (greedy) to 5.")
    top_p: Number = Field(1.0, gt=0, le=1, description="Give a number above 0, up to 1 (off).")
    min_p: Number = Field(0.0, ge=0, le=1, description="Give a number from 0 (off) to 1.")
    top_k: Integer = Field(40, ge=-1, lt=2**31, description="Give a whole number; 0 or -1 is off.")
    presence_penalty: Penalty = 0.0
    frequency_penalty: Penalty = 0.0
    repetition_penalty: Number = Field(1.0, gt=0, le=2, description="Give a number above 0, up to 2; 1 is off.")
    repeat_last_n: Integer = added(0, ge=-1, lt=2**31, description=_RANGE)
    typical_p: Number = added(1.0, gt=0, le=1, description="Give a number above 0, up to 1 (off).")
    top_n_sigma: Number = added(0.0, ge=-1, le=100, description="Give a number up to 100, such as 1; 0 or -1 is off.")
    dry_multiplier: Number = added(0.0, ge=0, le=100, description="Give a number from 0 (off) to 100, such as 0.8.")
    dry_base: Number = added(1.75, ge=1, le=100, description="Give a number from 1 to 100, such as 1.75.")
    dry_allowed_length: Integer = added(2, ge=0, lt=2**31, description="Give a whole number of tokens, such as 2.")
    dry_sequence_breakers: _Breakers = added(
        ("\n", ":", '"', "*"), max_length=64, description='Give a list of up to 64 texts, such as ["\\n", ":"].'
    )
    dry_penalty_last_n: Integer = added(0, ge=-1, lt=2**31, description=_RANGE)
    xtc_probability: Number = added(0.0, ge=0, le=1, description="Give a number from 0 (off) to 1.")
    xtc_threshold: Number = added(0.1, ge=0, le=1, description="Give a number from 0 to 0.5, such as 0.1.")
    samplers: tuple[str, ...] = added((), description=f"Give a list of any of {', '.join(STEPS)}, first to last.")
    banned_strings: _Phrases = added(
        (), max_length=2000, description='Give a list of up to 2,000 phrases, none blank, such as ["a testament to"].'
    )

    @field_validator("samplers", mode="before")
    @classmethod
    def _name_steps(cls, value: object) -> object:
        if not isinstance(given := listed(value), list | tuple):
            return given
        names = [name for each in given for name in re.split(r"[;,]", str(each)) if _plain(name) not in _NEVER_ON]
        for name in names:
            if not step_named(name):
                fix = f"Give any of {', '.join(STEPS)}."
                raise InvalidValue("invalid_field", f"there is no sampler {name.strip()[:60]!r}.", fix)
        return tuple(dict.fromkeys(map(step_named, names)))

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        return ((name, getattr(self, name)) for name in self.model_dump())

    def order(self) -> list[str]:
        """Every step. One that `samplers` leaves out goes before the first step that usually follows it."""
        order, usual = list(self.samplers), list(STEPS)
        for place, step in enumerate(usual):
            if step not in order:
                order.insert(next((at for at, each in enumerate(order) if each in usual[place:]), len(order)), step)
        return order

    def steps_on(self) -> list[str]:
        changed = self._changed()
        return [step for step in self.order() if not changed.keys().isdisjoint(STEPS[step])]

    def values(self) -> dict[str, Any]:
        """With one spelling of each "off"."""
        negative_is_off = ("top_k", "top_n_sigma", "repeat_last_n", "dry_penalty_last_n")
        values = {name: getattr(self, name) for name in Samplers.model_fields}
        return values | {name: max(0, values[name]) for name in negative_is_off}

    def turned_on(self) -> dict[str, Any]:
        """The fields that make a difference."""
        steps = self.steps_on()
        idle = {name for step, names in COMPANIONS.items() if step not in steps for name in names}
        on = {name: value for name, value in self._changed().items() if name not in (*idle, "samplers")}
        return on if _is_usual(steps) else on | {"samplers": self.order()}

    def spelt_out(self, context_tokens: int) -> dict[str, Any]:
        """All of them, as llama.cpp reads them. To it a range of 0 turns the sampler off."""
        values = self.values()
        ranges = ("repeat_last_n", "dry_penalty_last_n")
        return values | {
            **{name: min(values[name] or context_tokens, context_tokens) for name in ranges},
            "top_n_sigma": values["top_n_sigma"] or -1,
            "dry_sequence_breakers": self.dry_sequence_breakers or (_NO_BREAKER,),
            "samplers": self.order(),
        }

    def values_for(self, engine: str, supported: Collection[str]) -> dict[str, Any]:
        """The engine's share. One that it lacks is refused by name, unless it is off."""
        for name in self.turned_on():
            if name not in supported:
                fix = "Leave it out, or serve the model with llama.cpp."
                message = f"{engine} has {'a fixed order of samplers' if name == 'samplers' else 'no such sampler'}."
                raise InvalidInput("unsupported_sampler", message, fix, field=f"generation_params.{name}")
        return {name: value for name, value in self.values().items() if name in supported}

    def _changed(self) -> dict[str, Any]:
        return {name: value for name, value in self.values().items() if value != _OFF[name]}


_OFF = Samplers(top_k=0).values()


def _is_usual(steps: Iterable[str]) -> bool:
    """Whether this order keeps the same tokens as the usual one."""
    order = list(steps)
    at = order.index("top_k") if "top_k" in order else 0
    while at and order[at - 1] in ("temperature", "min_p"):
        order[at - 1 : at + 1] = "top_k", order[at - 1]
        at -= 1
    return order == [step for step in STEPS if step in order]
