"""A submission's formatter and samplers, as the file that SillyTavern's Master Import takes."""

import json
import re
from typing import Any

from pydantic import BaseModel

from tiltyard.prompt.formatter import Formatter
from tiltyard.submission.fields import GenerationParams
from tiltyard.submission.samplers import STEPS

_STORY_PARTS = "anchorBefore system wiBefore description personality scenario wiAfter persona anchorAfter"
_STORY = "".join("{{#if X}}{{X}}\n{{/if}}".replace("X", part) for part in _STORY_PARTS.split()) + "{{trim}}"
# The server that SillyTavern calls adds one itself.
_FIRST_TOKEN = re.compile(r"\A(?:<s>|<bos>|<\|begin_of_text\|>|<\uff5cbegin\u2581of\u2581sentence\uff5c>)")
_THEIR_NAMES = {
    "temperature": "temp",
    "repetition_penalty": "rep_pen",
    "repeat_last_n": "rep_pen_range",
    "frequency_penalty": "freq_pen",
    "presence_penalty": "presence_pen",
    "top_n_sigma": "nsigma",
}
# A preset that left these out would keep whatever the last one had set.
_OFF = {"top_a": 0, "tfs": 1, "dynatemp": False, "smoothing_factor": 0, "mirostat_mode": 0, "no_repeat_ngram_size": 0}
_KOBOLD_NUMBERS = {"penalties": [6], "top_k": [0, 1, 3], "typ_p": [4], "top_p": [2], "temperature": [5]}


class Presets(BaseModel, frozen=True):
    """`file` is for SillyTavern's Master Import, and `notes` say what it can't hold."""

    file: dict[str, Any]
    notes: list[str]


def as_presets(name: str, formatter: Formatter | None, params: GenerationParams) -> Presets:
    file = {"preset": {"name": name} | _samplers(params)}
    notes = [] if formatter else ["Its own server lays out the prompt, so there is only a sampler preset."]
    if formatter:
        file["instruct"] = {"name": name} | _instruct(formatter, params)
        file["context"] = {"name": name, "story_string": _STORY, "example_separator": "", "chat_start": ""} | {
            "story_string_position": 0,
            "use_stop_strings": False,
            "names_as_stop_strings": True,
            "always_force_name2": False,
            "trim_sentences": False,
            "single_line": "\n" in params.stopping_words,
        }
    if params.best_of > 1:
        notes.append(f"It picks the best of {params.best_of} replies with a reward model, which SillyTavern can't.")
    if params.thinking:
        notes.append("It thinks before it replies. Turn on SillyTavern's reasoning template for its family.")
    return Presets(file=file, notes=notes)


def _instruct(formatter: Formatter, params: GenerationParams) -> dict[str, object]:
    def halves(field: str, speaker: str | None = None) -> tuple[str, str]:
        """The text before the value and after it. In a group chat, {{name}} is whoever speaks."""
        macros = {"bot_name": "{{char}}", "user_name": "{{user}}", speaker: "{{name}}", None: ""}
        text = "".join(literal + macros.get(name, "\0") for literal, name in formatter.pieces(field))
        before, _, after = text.partition("\0")
        return before, after.replace("\0", "")

    user, bot = halves("user_template", "user_name"), halves("bot_template", "bot_name")
    (opening, between), examples = halves("memory_template"), halves("prompt_template")
    # A lone line break is only there to part the card from its examples, which SillyTavern puts elsewhere.
    ending = ("" if between == "\n" and not examples[0] else between) + "".join(examples)
    cue = halves("response_template", "bot_name")[0]
    stops = [word.strip("\n") for word in params.stopping_words] + re.findall(r"<[^<>\s]+>", bot[1])[:1]
    blank = ("first_output_sequence", "first_input_sequence", "last_input_sequence", "last_system_sequence")
    return dict.fromkeys(
        (*blank, "system_sequence", "system_suffix", "user_alignment_message", "activation_regex"), ""
    ) | {
        "input_sequence": user[0],
        "input_suffix": user[1],
        "output_sequence": bot[0],
        "output_suffix": bot[1],
        "last_output_sequence": "" if cue == bot[0] else cue,
        "story_string_prefix": _FIRST_TOKEN.sub("", opening),
        "story_string_suffix": ending,
        "stop_sequence": "\n".join(dict.fromkeys(filter(None, stops))),
        "sequences_as_stop_strings": False,
        "system_same_as_user": True,
        "names_behavior": "none" if "{{name}}" in bot[0] else "force",
        "skip_examples": False,
        "wrap": False,
        "macro": True,
    }


def _samplers(params: GenerationParams) -> dict[str, object]:
    order, values = params.order(), params.values()
    del values["banned_strings"]
    return _OFF | {
        **{_THEIR_NAMES.get(name, name): value for name, value in values.items()},
        "dry_sequence_breakers": json.dumps(params.dry_sequence_breakers),
        "banned_tokens": "\n".join(f'"{phrase}"' for phrase in params.banned_strings),
        # llama.cpp's order, text-generation-webui's, and KoboldCpp's.
        "samplers": order,
        "sampler_priority": [field for step in order for field in ([step] if step in ("dry", "xtc") else STEPS[step])],
        "sampler_order": [number for step in order for number in _KOBOLD_NUMBERS.get(step, ())],
        "temperature_last": order[-1] == "temperature",
        "genamt": params.generated_tokens,
        "max_length": params.max_input_tokens + params.generated_tokens,
    }
