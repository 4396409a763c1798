"""Fields that can't be honoured, and that would change what a request means if they were ignored."""

from collections.abc import Mapping

from tiltyard.errors import InvalidInput

_NO_TOOLS = 'Leave it out, or set tool_choice to "none". In Open WebUI, turn off the model\'s Builtin Tools.'
_LACKING = {
    "tools": "calling tools",
    "functions": "calling tools",
    "web_search_options": "searching the web",
    "audio": "speech",
    "response_format": "forcing a format",
    "json_schema": "forcing a format",
    "guided_json": "forcing a format",
    "structured_outputs": "forcing a format",
    "grammar": "forcing a format",
    "grammar_string": "forcing a format",
    "logit_bias": "biasing tokens",
    "echo": "echoing the prompt",
    "suffix": "filling in before a suffix",
    "continue_final_message": "continuing a message",
}


def refuse_unsupported(body: Mapping[str, object]) -> None:
    """Front ends send many of these empty, which asks for nothing."""
    tools_are_off = "none" in (body.get("tool_choice"), body.get("function_call"))
    for field, what in _LACKING.items():
        value, is_tool = body.get(field), field in ("tools", "functions")
        if value and value != {"type": "text"} and not (is_tool and tools_are_off):
            fix = _NO_TOOLS if is_tool else "Leave it out."
            raise InvalidInput("unsupported", f"{what} is not supported.", fix, field=field)
