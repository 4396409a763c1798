"""Works out what some files add, stores all of it or none, and takes it back."""

import hashlib
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sqlalchemy.orm import Session

from tiltyard.arena.imports.known_votes import KnownVotes
from tiltyard.arena.schemas import Import
from tiltyard.characters.imported import Character, Swipes, scenes_of, with_personas
from tiltyard.files.imports import ReadFile
from tiltyard.rating.imported import ImportedVotes
from tiltyard.records import imported_votes, imports, scenes
from tiltyard.records.tables import ImportedVotesRow, ImportRow, now


@dataclass(frozen=True)
class _Addition:
    row: ImportRow
    characters: Sequence[Character] = ()
    packs: Sequence[ImportedVotesRow] = ()
    notes: list[str] = field(default_factory=list)


class ImportPlan:
    """Made from a read, since comparing millions of votes takes too long to do while others wait to write."""

    def __init__(self, session: Session, files: Sequence[ReadFile], actor: str) -> None:
        self._actor, self._seen = actor, _state(session)
        self._character_ids, self._votes = set(self._seen[1]), KnownVotes(session)
        given = [each for _, content, _ in files if isinstance(content, list) for each in content]
        stored = imports.characters(session) if any(each.kind == "chat" for each in given) else []
        self._cards, self._swiped = [*stored, *given], {key for each in stored for key, _ in _swipes(each)}
        self._additions = list(map(self._addition, files))
        self._scene_ids = list(map(scenes.id_of, scenes_of(x for each in self._additions for x in each.characters)))

    def store(self, session: Session) -> list[Import] | None:
        """None if something else was imported or removed since the plan was made."""
        if _state(session) != self._seen:
            return None
        for each in self._additions:
            if each.row.added:
                session.add(each.row)
                session.flush()
                session.add_all(each.packs)
                imports.add_characters(session, each.row.id, each.characters)
        scenes.move(session, self._scene_ids, scenes.State.IMPROMPTU, only_from=scenes.State.WITHDRAWN)
        return [report(each.row, each.notes) for each in self._additions]

    def _addition(self, file: ReadFile) -> _Addition:
        name, content, remarks = file
        if isinstance(content, str):
            found = _Addition(self._row(name, content, 0, 0))
        else:
            found = self._characters_in(name, content) if isinstance(content, list) else self._votes_in(name, content)
        found.notes.extend(remarks)
        return found

    def _with_new_swipes(self, chat: Character) -> Character:
        """A chat that has grown is imported again, and its earlier swipes must not be exported twice."""
        fresh = {key: swipes for key, swipes in _swipes(chat) if key not in self._swiped}
        self._swiped.update(fresh)
        return chat.model_copy(update={"swipes": tuple(fresh.values())})

    def _characters_in(self, name: str, characters: list[Character]) -> _Addition:
        new = {each.character_id: each for each in characters if each.character_id not in self._character_ids}
        self._character_ids.update(new)
        described = with_personas(map(self._with_new_swipes, new.values()), self._cards)
        notes = [
            f"No card is named {each.name}, so its chat has no persona. Undo this, and import the two together."
            for each in described
            if each.kind == "chat" and not each.conversation.memory
        ]
        return _Addition(self._row(name, characters[0].kind, len(new), len(characters)), described, notes=notes)

    def _votes_in(self, name: str, votes: ImportedVotes) -> _Addition:
        new, known, bare, notes = self._votes.add(name, votes)
        row = self._row(name, "votes", len(new.a), len(votes.a), imported_votes.packed_bare(bare))
        packs = [*imported_votes.packed(row.id, new), *imported_votes.packed_known(row.id, known)]
        return _Addition(row, packs=packs, notes=notes)

    def _row(self, name: str, kind: str, added: int, given: int, bare_votes: bytes = b"") -> ImportRow:
        row = ImportRow(id=secrets.token_hex(6), file=name, kind=kind, actor=self._actor, created_at=now())
        row.added, row.known, row.bare_votes = added, given - added, bare_votes
        return row


def _swipes(chat: Character) -> Iterator[tuple[bytes, Swipes]]:
    for each in chat.swipes:
        asked = chat.conversation.chat_history[each.message - 1].message
        yield hashlib.sha256(repr((asked, each.rejected)).encode()).digest(), each


def report(row: ImportRow, notes: Sequence[str] = ()) -> Import:
    counts = {"kind": row.kind, "added": row.added, "known": row.known}
    who = {"actor": row.actor, "timestamp": row.created_at}
    return Import.model_validate(
        {"import_id": row.id if row.added else None, "file": row.file, "notes": notes} | counts | who
    )


def undo(session: Session, import_id: str) -> Import:
    """Votes that another listed file also holds stay, and become that file's."""
    row, gone = imports.get(session, import_id), imports.characters(session, import_id=import_id)
    notes = []
    for heir in (each for each in imports.every(session) if each.kind == row.kind == "votes" and each is not row):
        if heir.known and (kept := imported_votes.hand_over(session, row, heir)):
            notes.append(f"{heir.file} also holds {kept:,} of its votes, so those stay.")
    imports.remove(session, row)
    _withdraw_scenes(session, gone)
    return report(row, notes)


def remove_character(session: Session, character_id: str) -> Character:
    gone = imports.character(session, character_id)
    imports.remove_character(session, character_id)
    _withdraw_scenes(session, [gone])
    return gone


def _withdraw_scenes(session: Session, gone: list[Character]) -> None:
    """Votes on them stay. So do the scenes that a longer or shorter copy of the same chat still gives."""
    names = {each.name for each in gone}
    kept = set(scenes_of(each for each in imports.characters(session) if each.name in names)) if gone else set()
    scenes.move(session, [scenes.id_of(each) for each in scenes_of(gone) if each not in kept], scenes.State.WITHDRAWN)


def _state(session: Session) -> tuple[frozenset[str], set[str]]:
    return imports.ids(session, "votes"), imports.character_ids(session)
