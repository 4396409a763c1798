import asyncio
import sqlite3

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tiltyard.errors import Conflict
from tiltyard.records import keys, submissions
from tiltyard.records.database import Database
from tiltyard.records.tables import Table
from tiltyard.submission.draft import check_draft


def test_the_migrations_build_exactly_the_declared_tables(home):
    with Database(home).engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Table.metadata) == []


def test_a_home_from_a_newer_version_is_refused(home):
    Database(home).close()
    with sqlite3.connect(home / "records.db") as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Conflict, match="Upgrade tiltyard"):
        Database(home)


def test_submissions_made_at_once_get_consecutive_versions(home, settings):
    async def submit_many():
        database, draft = Database(home), {"model_repo": "owner/name"}
        await database.write(keys.create, "ann", is_admin=False)
        add = (submissions.add, draft, check_draft(draft, settings), "ann")
        return await asyncio.gather(*(database.write(*add, by_admin=False) for _ in range(12)))

    assert sorted(int(each.rpartition("_v")[2]) for each in asyncio.run(submit_many())) == list(range(1, 13))
