"""Keys. These need only the records, so they work with or without a server."""

import contextlib
import secrets
from datetime import datetime
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy.orm import Session

from tiltyard.actions.caller import OPERATOR, Caller
from tiltyard.arena.schemas import Welcome
from tiltyard.errors import Conflict, NotFound, Unauthorized
from tiltyard.records import keys, welcome
from tiltyard.records.cipher import TokenCipher
from tiltyard.records.database import Database
from tiltyard.system.home import LocalAccess

_TICKET_SECONDS = 600
_Name = Annotated[
    str, Field(pattern=r"^\w[\w.@-]*$", max_length=64, description="Give up to 64 letters, digits, dots, dashes or @.")
]


class InviteRequest(BaseModel, frozen=True, extra="forbid"):
    name: _Name = Field(default_factory=lambda: f"guest-{secrets.token_hex(3)}")


class Invite(BaseModel, frozen=True):
    """`key` is the link's last part, and works as a bearer key for taking prepared battles and voting."""

    name: str
    link: str
    key: str


class KeyRequest(BaseModel, frozen=True, extra="forbid"):
    name: _Name
    admin: bool = Field(False, description="Give true or false.")


class NewKey(BaseModel, frozen=True):
    key: str


class KeySummary(BaseModel, frozen=True, from_attributes=True):
    id: str
    developer_uid: str
    is_admin: bool
    is_invite: bool
    created_at: datetime
    revoked_at: datetime | None


async def authenticate(database: Database, secret: str | None) -> Caller:
    row = await database.lookups.run(lambda session: keys.find(session, secret)) if secret else None
    if row is None:
        message = "this key is unknown or revoked." if secret else "no key was sent."
        fix = "Set TILTYARD_KEY, or send Authorization: Bearer KEY. Make one with: tiltyard keys create NAME"
        raise Unauthorized("bad_key", message, fix)
    return Caller(*row)


async def was_invite(database: Database, secret: str) -> bool:
    return await database.read(keys.is_invite, secret)


async def create_key(database: Database, caller: Caller, request: KeyRequest) -> NewKey:
    caller.require_admin()
    return NewKey(key=await database.write(_create, request.name, is_admin=request.admin, is_invite=False))


async def invite(database: Database, caller: Caller, request: InviteRequest, server_url: str) -> Invite:
    caller.require_admin()
    key = await database.write(_create, request.name, is_admin=False, is_invite=True)
    return Invite(name=request.name, link=f"{server_url.rstrip('/')}/invite/{key}", key=key)


def _create(session: Session, name: str, *, is_admin: bool, is_invite: bool) -> str:
    """A name is one voter, and is revoked as one, so an invite can't share it with a key."""
    held = keys.held_by(session, name)
    if is_invite and (name == OPERATOR.uid or any(not each.is_invite for each in held)):
        raise Conflict("name_taken", f"{name} is the name of a key.", "Give the friend another name.", field="name")
    if not is_invite and name != OPERATOR.uid and any(each.is_invite and not each.revoked_at for each in held):
        fix = f"Give another name, or first: tiltyard keys revoke {name}"
        raise Conflict("name_taken", f"{name} is the name of an invite.", fix, field="name")
    return keys.create(session, name, is_admin=is_admin, is_invite=is_invite)


async def read_welcome(database: Database) -> Welcome:
    return Welcome.model_validate(await database.read(welcome.read))


async def change_welcome(database: Database, caller: Caller, changes: Welcome) -> None:
    caller.require_admin()
    await database.write(welcome.save, changes.model_dump(exclude_unset=True))


async def operator_key(database: Database, home: Path) -> str:
    """The home's own, or a new one if that was revoked."""
    if earlier := LocalAccess.load(home):
        with contextlib.suppress(Unauthorized):
            await authenticate(database, earlier.key)
            return earlier.key
    return (await create_key(database, OPERATOR, KeyRequest(name=OPERATOR.uid, admin=True))).key


async def list_keys(database: Database, caller: Caller) -> list[KeySummary]:
    caller.require_admin()
    return [KeySummary.model_validate(row) for row in await database.read(keys.every)]


async def revoke_keys(database: Database, caller: Caller, id_or_name: str, home: Path) -> list[KeySummary]:
    """If the home's own key is among them it is replaced, so that its owner isn't locked out."""
    caller.require_admin()
    rows = await database.write(keys.revoke, id_or_name)
    if not rows:
        raise NotFound("no_such_key", "no key has that id or name.", "Find it with: tiltyard keys list")
    if (local := LocalAccess.load(home)) and (key := await operator_key(database, home)) != local.key:
        LocalAccess(url=local.url, key=key).save(home)
    return [KeySummary.model_validate(row) for row in rows]


def issue_ticket(cipher: TokenCipher, key: str) -> str:
    """A ticket stands in for a key in a sign-in link, once and for ten minutes."""
    return cipher.seal("ticket", f"{secrets.token_hex(16)} {key}")


async def redeem_ticket(database: Database, cipher: TokenCipher, ticket: str) -> str | None:
    """Its key, unless it is forged, old or spent."""
    ticket_id, _, key = (cipher.unseal("ticket", ticket, _TICKET_SECONDS) or "").partition(" ")
    fresh = await database.write(keys.spend, ticket_id) if key else False
    return key if fresh else None
