"""Things that are allowed but are probably not what the submitter meant."""

import re
from collections.abc import Collection, Iterator

from tiltyard.prompt.formatter import TEMPLATE_FIELDS, Formatter, turn_openers
from tiltyard.prompt.reasoning import opened_by
from tiltyard.submission.fields import Submission

_LOOKS_LIKE_MARKER = re.compile(r"<\|[^|<>\s]+\|>|<(?:start|end)_of_turn>")
_TYPED_NEWLINE = "holds a backslash and an n, not a line break. In YAML, put it in double quotes."


def likely_mistakes(submission: Submission) -> Iterator[str]:
    for field, template in _templates(submission).items():
        if len(template) > 1 and template[0] == template[-1] and template[0] in "'\"":
            yield f"formatter.{field}: the quotes wrapped round it will be sent to the model."
        if "\\n" in template:
            yield f"formatter.{field}: it {_TYPED_NEWLINE}"
        if re.search(r"\{\{(char|user)\}\}", template, re.IGNORECASE):
            yield f"formatter.{field}: {{{{char}}}} and {{{{user}}}} stay literal. Use {{bot_name}} and {{user_name}}."
    params = submission.generation_params
    if any("\\n" in word for word in params.stopping_words):
        yield f"generation_params.stopping_words: one {_TYPED_NEWLINE}"
    if params.temperature == 0 and params.best_of > 1:
        yield "generation_params.best_of: at temperature 0 every candidate is the same, so 1 is as good and faster."
    if params.samplers and (missing := [step for step in params.steps_on() if step not in params.samplers]):
        order = ", ".join(step for step in params.order() if step in (*params.samplers, *missing))
        yield f"generation_params.samplers: it leaves out {', '.join(missing)}, so the order will be {order}."
    if params.xtc_probability and params.xtc_threshold > 0.5:
        yield "generation_params.xtc_threshold: above 0.5, XTC never removes a token. The usual value is 0.1."
    if not params.thinking and "max_thinking_tokens" in params.model_dump():
        yield "generation_params.max_thinking_tokens: it does nothing until you set thinking to true."
    if not params.thinking and opened_by(_templates(submission).get("response_template", "")):
        yield "formatter.response_template: the thought that it opens is closed at once, unless thinking is true."


def unknown_markers(submission: Submission, known: Collection[str]) -> Iterator[str]:
    written = {
        marker for template in _templates(submission).values() for marker in _LOOKS_LIKE_MARKER.findall(template)
    }
    # Metharme's tags are meant to be read as plain text.
    if foreign := sorted(written.difference(known, turn_openers(submission.formatter))):
        yield f"formatter: this model has no token for {', '.join(foreign)}, and will read plain text there."


def _templates(submission: Submission) -> dict[str, str]:
    formatter = submission.formatter
    return {field: getattr(formatter, field) for field in TEMPLATE_FIELDS} if isinstance(formatter, Formatter) else {}
