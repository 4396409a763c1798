"""Importing is an admin's: every key may read the characters, and the votes' ratings stand on the board."""

import asyncio
from collections.abc import Sequence

from tiltyard.actions.caller import Caller
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.arena.imports import importing
from tiltyard.arena.imports.known_votes import MOST_VOTES
from tiltyard.arena.schemas import Import, require_importable
from tiltyard.characters.imported import Character
from tiltyard.files.imports import read_imports
from tiltyard.records import imports
from tiltyard.records.database import Database
from tiltyard.system.text import UserFile


async def import_files(
    database: Database, leaderboard: Leaderboard, caller: Caller, files: Sequence[UserFile]
) -> list[Import]:
    """One report for each file. If any is refused, nothing is stored."""
    caller.require_admin()
    require_importable(len(files), sum(file.size for file in files))
    read = await asyncio.to_thread(read_imports, files, MOST_VOTES)
    reports = None
    while reports is None:
        plan = await database.read(importing.ImportPlan, read, caller.uid)
        reports = await database.write(plan.store)
    del read, plan  # The fit needs their memory.
    await database.read(leaderboard.refresh_imported)
    return reports


async def list_imports(database: Database, caller: Caller) -> list[Import]:
    caller.require_admin()
    return list(map(importing.report, await database.read(imports.every)))


async def undo_import(database: Database, caller: Caller, import_id: str) -> Import:
    caller.require_admin()
    return await database.write(importing.undo, import_id)


async def list_characters(database: Database) -> list[Character]:
    return await database.read(imports.characters)


async def character(database: Database, character_id: str) -> Character:
    return await database.read(imports.character, character_id)


async def remove_character(database: Database, caller: Caller, character_id: str) -> Character:
    caller.require_admin()
    return await database.write(importing.remove_character, character_id)
