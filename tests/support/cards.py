"""Character cards and SillyTavern chats, as their apps write them."""

import base64
import io
import json
import zlib

from PIL import Image, PngImagePlugin

CARD = {
    "name": "Zoë",
    "description": "{{char}} mends nets.\r\n<BOT> owes {{USER}} a favour.",
    "personality": "wry",
    "scenario": "<user> waits on {{Char}}'s quay.",
    "first_mes": "Evening, <USER>.",
    "mes_example": "<START>\n{{user}}: Busy?\n{{char}}: Always.\n<start>\n{{user}}: Rain?\n<char>: Soon.",
}


def versioned(version, **changes):
    fields = CARD | changes
    if version == 1:
        return fields
    return {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": fields | {"extensions": {}}}


def encoded(card):
    return base64.b64encode(json.dumps(card, ensure_ascii=False).encode())


def png(kind=b"tEXt", **texts):
    """The chunks come after the picture, where SillyTavern puts them."""
    picture = io.BytesIO()
    Image.new("RGB", (2, 2)).save(picture, "PNG")
    end = picture.getvalue()[-12:]
    picture.seek(-12, io.SEEK_END)
    for keyword, text in texts.items():
        after = {b"tEXt": b"\0", b"zTXt": b"\0\0", b"iTXt": b"\0\1\0\0\0"}[kind]
        PngImagePlugin.putchunk(
            picture, kind, keyword.encode(), after, text if kind == b"tEXt" else zlib.compress(text)
        )
    return picture.getvalue() + end


def chat(*said, header=None):
    """The character speaks first, and then they take turns. A dict stands for a whole line."""
    lines = [header or {"user_name": "Sam", "character_name": "Zoë", "create_date": "2026-1-2@03h04m05s"}]
    for number, each in enumerate(said):
        line = {"name": "Sam" if number % 2 else "Zoë", "is_user": bool(number % 2), "mes": each}
        lines.append(each if isinstance(each, dict) else line)
    return "\n".join(json.dumps(line, ensure_ascii=False) for line in lines)
