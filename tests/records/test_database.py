import asyncio
import contextlib
import threading

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text

from tests.support.arenas import add_models, add_votes
from tests.support.records import database_settings
from tiltyard.arena.board.rating_cache import RatingCache
from tiltyard.arena.schemas import Vote
from tiltyard.arena.votes.voting import cast_vote
from tiltyard.errors import Conflict, TooMany
from tiltyard.records import events, keys, submissions, workers
from tiltyard.records.database import Database
from tiltyard.records.locks import Locks
from tiltyard.records.tables import BattleRow, Table, VoteRow
from tiltyard.submission.draft import check_draft


def pytest_generate_tests(metafunc):
    metafunc.parametrize("kind", ["sqlite", "postgres"] if metafunc.config.option.postgres else ["sqlite"])


@pytest.fixture
def url(home, kind):
    return database_settings(home)["database_url"] if kind == "postgres" else None


@pytest.fixture
def database(home, url):
    with contextlib.closing(Database(home, url)) as opened:
        yield opened


@pytest.fixture
def battles(database, settings):
    def fill(session):
        add_votes(session, *add_models(session, settings, 2), "a" * 12)
        return session.scalars(select(BattleRow.id)).all()

    return asyncio.run(database.write(fill))


def at_once(*calls):
    async def gather():
        return await asyncio.gather(*calls, return_exceptions=True)

    return asyncio.run(gather())


def vote(database, battle, voter, cap=500):
    return database.ballots.run(
        lambda session: cast_vote(session, battle, Vote(winner="b", voter_id=voter), "ann", cap)
    )


def test_the_migrations_build_exactly_the_declared_tables(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Table.metadata) == []


def test_records_from_a_newer_version_are_refused(database, home, url):
    asyncio.run(database.write(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '9999'"))))
    with pytest.raises(Conflict, match="Upgrade tiltyard"):
        Database(home, url)


def test_submissions_made_at_once_get_consecutive_versions(database, settings):
    draft = {"model_repo": "owner/name"}
    asyncio.run(database.write(keys.create, "ann", is_admin=False))
    add = (submissions.add, draft, check_draft(draft, settings), "ann")
    made = at_once(*(database.write(*add, by_admin=False) for _ in range(12)))
    assert sorted(int(each.rpartition("_v")[2]) for each in made) == list(range(1, 13))


def test_text_that_a_database_cannot_hold_is_stored_with_a_mark(database, settings):
    [model] = asyncio.run(database.write(add_models, settings, 1))
    asyncio.run(database.write(events.add, model, "a\0b\ud83dc 🐎"))
    assert asyncio.run(database.read(events.after, model, 0))[-1].entry == "a�b�c 🐎"


def test_ids_go_past_32_bits(database, battles):
    def count_on(session):
        session.scalar(select(VoteRow).limit(1)).id = 2**40
        return session.scalar(select(func.max(VoteRow.id)))

    assert asyncio.run(database.write(count_on)) == 2**40


def test_one_vote_sent_many_times_at_once_counts_once(database, battles):
    assert sum(reveal.counted for reveal in at_once(*(vote(database, battles[0], "new") for _ in range(12)))) == 1


def test_votes_sent_at_once_cannot_pass_the_cap(database, battles):
    outcomes = at_once(*(vote(database, battle, "eager", cap=5) for battle in battles))
    assert sum(isinstance(each, TooMany) for each in outcomes) == 7


def test_a_vote_that_commits_late_is_not_skipped_by_the_rating_cache(database, battles, home, url):
    cache, inserted, may_commit = RatingCache(None), threading.Event(), threading.Event()

    def slow_vote(session):
        cast_vote(session, battles[0], Vote(winner="b", voter_id="slow"), "ann", 500)
        inserted.set()
        may_commit.wait()

    async def overtake():
        slow = asyncio.create_task(another_server.ballots.run(slow_vote))
        await asyncio.to_thread(inserted.wait)
        quick = asyncio.create_task(vote(database, battles[1], "quick"))
        await asyncio.wait([quick], timeout=0.5)
        await database.read(cache.read)
        may_commit.set()
        await asyncio.gather(slow, quick)
        return await database.read(cache.read)

    with contextlib.closing(Database(home, url)) as another_server:
        assert {each.battles for each in asyncio.run(overtake()).results.values()} == {14}


def test_a_lock_is_one_workers_until_it_is_released_or_the_worker_is_dead(database):
    async def contend():
        for name in ("one", "two"):
            await database.write(workers.add, name)
        one, two, got = Locks(database, "one"), Locks(database, "two"), []

        async def ask(locks):
            async with locks.if_free("artifact") as held:
                got.append(held)

        async with one.hold("artifact"):
            await ask(one)
            await ask(two)
        await ask(two)
        async with one.hold("artifact"):
            await database.write(workers.remove, ["one"])
            await ask(two)
        await ask(one)
        return got

    assert asyncio.run(contend()) == [False, False, True, True, False]
