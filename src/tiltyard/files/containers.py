"""The JSON of a card that is inside a PNG or a CHARX archive. A picture is never decoded, only its text."""

import base64
import binascii
import contextlib
import io
import struct
import zipfile
import zlib
from collections.abc import Iterator

from PIL import PngImagePlugin

from tiltyard.errors import InvalidInput
from tiltyard.system.text import LARGEST_DOCUMENT, UserFile

LARGEST_PNG = 64 * 2**20
_SIGNATURE_BYTES = 8
_USUAL_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_FIX = "Export the card again, as PNG or JSON. Chat apps and image editors often strip it from the picture."

# Pillow's own limit, 1 MiB, is less than a card with a long lorebook.
PngImagePlugin.MAX_TEXT_CHUNK = LARGEST_DOCUMENT


def card_in_png(file: UserFile) -> UserFile:
    """Its JSON, under the picture's name."""
    file.require_at_most(LARGEST_PNG)
    texts = {keyword.lower(): text for keyword, text in _texts(file).items()}
    if not (text := texts.get("ccv3") or texts.get("chara")):
        raise InvalidInput("malformed_file", f"{file.name} is a picture with no chara or ccv3 text in it.", _FIX)
    data = text.encode("utf-8" if isinstance(text, PngImagePlugin.iTXt) else "latin-1")
    try:
        # Some writers leave out the padding, or base64 altogether.
        data = data if data.lstrip().startswith(b"{") else base64.b64decode(data + b"==", altchars=b"-_")
    except binascii.Error:
        raise InvalidInput("malformed_file", f"the card in {file.name} is not valid base64.", _FIX) from None
    return UserFile(file.name, io.BytesIO(data))


def _texts(file: UserFile) -> dict[str, str]:
    data = file.binary()
    data.seek(_SIGNATURE_BYTES)
    chunks = PngImagePlugin.PngStream(data)
    try:
        while (chunk := chunks.read())[0] != b"IEND":
            kind, position, length = chunk
            if kind in (b"tEXt", b"zTXt", b"iTXt"):
                chunks.crc(kind, chunks.call(kind, position, length))
            else:
                data.seek(length + 4, io.SEEK_CUR)  # And its checksum.
    except ValueError:
        limits = f"{LARGEST_DOCUMENT >> 20} MiB a chunk, or {PngImagePlugin.MAX_TEXT_MEMORY >> 20} MiB in all"
        raise InvalidInput(
            "over_limit", f"the text in {file.name} expands beyond the limit of {limits}.", _FIX
        ) from None
    except (SyntaxError, OSError, struct.error):
        raise InvalidInput("malformed_file", f"{file.name} is cut short or damaged.", _FIX) from None
    return dict(chunks.im_text)


def is_zip(file: UserFile) -> bool:
    """Risu puts a JPEG in front of some of its archives."""
    return file.starts_with(b"PK\x03\x04") or (file.starts_with(b"\xff\xd8\xff") and zipfile.is_zipfile(file.binary()))


@contextlib.contextmanager
def unzipped(file: UserFile) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(file.binary()) as archive:
            # Python expands the other methods whole, whatever size is asked for.
            if any(each.compress_type not in _USUAL_METHODS for each in archive.infolist()):
                message = f"{file.name} is compressed in a way that cards and workbooks don't use, or is damaged."
                raise InvalidInput("unreadable_file", message, "Save it again, or zip it with the Deflate method.")
            yield archive
    # A password gives RuntimeError, and an unknown feature NotImplementedError, which is one too.
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        message = f"{file.name} is an archive that is cut short, damaged or locked with a password."
        raise InvalidInput("unreadable_file", message, "Download or save it again.") from None


def card_in_charx(file: UserFile) -> UserFile | None:
    with unzipped(file) as archive:
        if "card.json" not in archive.namelist():
            if inner := next((name for name in archive.namelist() if name.endswith("/card.json")), None):
                message = f"{file.name} has its card in a folder, as {inner[:100]}."
                raise InvalidInput("malformed_file", message, "Zip the folder's contents, or give that card.json.")
            return None
        with archive.open("card.json") as card:
            found = UserFile(file.name, io.BytesIO(card.read(LARGEST_PNG + 1)))
    found.require_at_most(LARGEST_PNG)
    return found
