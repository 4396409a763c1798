"""A ticket stands in for a key in a sign-in link, once and for ten minutes."""

import secrets

from tiltyard.actions.yard import Yard
from tiltyard.records import keys

_SECONDS = 600


def issue(yard: Yard, key: str) -> str:
    return yard.tokens.seal("ticket", f"{secrets.token_hex(16)} {key}")


async def redeem(yard: Yard, ticket: str) -> str | None:
    """Its key, unless it is forged, old or spent."""
    ticket_id, _, key = (yard.tokens.unseal("ticket", ticket, _SECONDS) or "").partition(" ")
    fresh = await yard.database.write(keys.spend, ticket_id) if key else False
    return key if fresh else None
