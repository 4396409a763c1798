"""Replies as HTML. There is no HTML, link, image or heading, so a reply can't lead away or shout over its rival."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

# Role-play is looser than CommonMark, which has no emphasis in "* nods *" or in "*turns away.*Then".
_ACTION = re.compile(r"\*(?!\*)([^*`\n]*)\*(?!\*)")
_SPACED_START = re.compile(r"^( {0,3}\*) +(?=[^*\n]*\*(?:[^*\n]*\*[^*\n]*\*)*[^*\n]*$)", re.MULTILINE)


def _action(state: StateInline, silent: bool) -> bool:
    found = _ACTION.match(state.src, state.pos, state.posMax)
    # Without a letter it is arithmetic, and after another asterisk it is bold.
    if not found or not any(map(str.isalpha, found[1])) or state.src[max(0, state.pos - 1) : state.pos] == "*":
        return False
    if not silent:
        state.push("em_open", "em", 1)
        state.push("text", "", 0).content = found[1].strip()
        state.push("em_close", "em", -1)
    state.pos = found.end()
    return True


_markdown = MarkdownIt("zero", {"breaks": True})
_markdown.inline.ruler.before("emphasis", "action", _action)
_markdown.enable(["action", "emphasis", "backticks", "fence", "list", "blockquote", "newline", "escape"])


def as_html(text: str) -> Markup:
    return Markup(_markdown.render(_SPACED_START.sub(r"\1", text)))
