"""Hub tokens and endpoint keys are encrypted with a key that is kept beside the records, never in them."""

import base64
import hashlib
import secrets
from pathlib import Path

from cryptography.fernet import Fernet, InvalidToken

from tiltyard.errors import Conflict
from tiltyard.system.home import write_private

KEY_FILE = "secret.key"


class TokenCipher:
    def __init__(self, home: Path, secret_key: str | None = None) -> None:
        """Without the setting, the key is the home's own."""
        file = home / KEY_FILE
        if not secret_key and not file.exists():
            write_private(file, secrets.token_hex(32))
        digest = hashlib.sha256((secret_key or file.read_text()).strip().encode()).digest()
        self._fernet = Fernet(base64.urlsafe_b64encode(digest))

    def encrypt(self, token: str | None) -> str | None:
        return self._fernet.encrypt(token.encode()).decode() if token else None

    def seal(self, purpose: str, text: str) -> str:
        """For a browser to hold. What is sealed for one purpose can't be opened for another."""
        return self._fernet.encrypt(f"{purpose} {text}".encode()).decode().rstrip("=")

    def unseal(self, purpose: str, sealed: str, lifetime: int | None) -> str | None:
        """None if it is forged, or older than `lifetime` seconds."""
        try:
            found, _, text = (
                self._fernet.decrypt((sealed + "=" * (-len(sealed) % 4)).encode(), lifetime).decode().partition(" ")
            )
        except InvalidToken:
            return None
        return text if found == purpose else None

    def decrypt(self, stored: str | None) -> str | None:
        try:
            return self._fernet.decrypt(stored).decode() if stored else None
        except InvalidToken:
            message = "its hf_token or api_key was encrypted with another secret key than this server's."
            raise Conflict("token_unreadable", message, "Resubmit it with them.") from None
