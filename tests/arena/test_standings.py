"""The rating cache and retirement, on votes that are written straight into the records."""

import functools
from datetime import date, timedelta

import pytest
from sqlalchemy.orm import Session

from tests.support.arenas import add_models, add_votes
from tests.support.records import open_records
from tests.support.servers import eventually
from tiltyard.arena.board.pages import PageQuery, read_page
from tiltyard.arena.board.rating_cache import RatingCache
from tiltyard.arena.board.retirement import retire
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.evaluation.checks import find_checks, record_fields
from tiltyard.records import routes, submissions, voters
from tiltyard.records.tables import now
from tiltyard.submission.board import RatingScope
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.route import RouteRule


@pytest.fixture
def session(home):
    with open_records(home) as records, Session(records.engine) as opened:
        yield opened


def leaderboard(settings):
    return Leaderboard(settings, functools.partial(record_fields, find_checks(), settings))


def test_a_large_board_counts_a_vote_at_once_and_rates_it_soon(session, settings):
    a, b = add_models(session, settings, 2)
    cache = RatingCache(None, rated_at_once=10)
    add_votes(session, a, b, "ab" * 10)
    assert cache.read(session).ratings.of[a].rating == pytest.approx(1000)
    add_votes(session, a, b, "a" * 5)
    assert cache.read(session).results[a] == (25, 15, 0)
    assert cache.read(session).ratings.of[a].rating == pytest.approx(1000)
    eventually(lambda: cache.refresh(session) or cache.read(session).ratings.of[a].rating > 1020)
    assert cache.read(session).ratings.of[a] == pytest.approx(RatingCache(None).read(session).ratings.of[a])
    assert cache.read(session).results[b] == (25, 10, 0)


def test_voiding_takes_effect_at_once_even_on_a_large_board(session, settings):
    a, b = add_models(session, settings, 2)
    cache = RatingCache(None, rated_at_once=1)
    add_votes(session, a, b, "ab")
    add_votes(session, a, b, "a" * 9, voter="shill")
    assert cache.read(session).ratings.of[a].rating > 1050
    voters.ensure(session, "ann", "shill").voided_at = now()
    ratings, results, *_ = cache.read(session)
    assert (ratings.of[a].rating, results[a].battles) == (pytest.approx(1000), 2)


def test_a_start_goes_on_from_the_last_fit_unless_that_is_of_other_records(session, settings, tmp_path, monkeypatch):
    a, b = add_models(session, settings, 2)
    start = functools.partial(RatingCache, None, rated_at_once=5, file=tmp_path / "fit.npz")
    add_votes(session, a, b, "aab" * 4)
    first = start()
    assert first.at_hand(session) is None
    fitted = first.read(session)
    first.save(session)
    add_votes(session, a, b, "bbb")

    with monkeypatch.context() as patch:
        patch.delattr("tiltyard.arena.board.fitting.rate")
        again = start().read(session)
    assert (again.ratings.of, again.results[a]) == (fitted.ratings.of, (15, 8, 0))
    assert again.ratings.error_between(a, b) == fitted.ratings.error_between(a, b)

    saved = (tmp_path / "fit.npz").read_bytes()
    session.rollback()
    a, b = add_models(session, settings, 2)
    add_votes(session, a, b, "b" * 12)
    for damaged in (saved, saved[:200], b""):
        (tmp_path / "fit.npz").write_bytes(damaged)
        assert start().read(session).results[a] == (12, 0, 0)


def test_for_ones_own_votes_ones_taste_is_no_error(session, settings):
    a, b = add_models(session, settings, 2)
    add_votes(session, a, b, "aab" * 20, voter="me")
    voters.ensure(session, "ann", "me").app_id = ""
    board = leaderboard(settings)
    assert "more votes from other people" in board.standings(session).verdict([a, b]).text
    add_votes(session, a, b, "b" * 90)
    own = board.standings(session, RatingScope(voter="me"), "ann").verdict([a, b])
    assert (own.leader, own.is_settled, board.standings(session).verdict([a, b]).leader) == (a, True, b)
    assert board.standings(session, RatingScope(voter="me"), "bob").results == {}


def test_dates_choose_the_votes_and_include_both_days(session, settings):
    a, b = add_models(session, settings, 2)
    today, day, cache = now(), timedelta(days=1), RatingCache(None)
    for age, winners in ((2, "a"), (1, "bb"), (0, "aaaa")):
        add_votes(session, a, b, winners, when=today - age * day)

    def battles(since, until):
        return cache.read(session, RatingScope(votes_since=since, votes_until=until)).results.get(a, [0])[0]

    yesterday = (today - day).date()
    assert [battles(yesterday, None), battles(None, yesterday), battles(yesterday, yesterday)] == [6, 3, 2]
    assert [battles(date.min, date.max), battles(yesterday + 2 * day, None)] == [7, 0]


def test_an_anchor_without_votes_is_reported(session, settings):
    a, b, idle = add_models(session, settings, 3)
    add_votes(session, a, b, "aab")
    for anchor, notes in ((b, 0), (idle, 1)):
        standings = leaderboard(settings.model_copy(update={"anchor_model": anchor})).standings(session)
        assert len(standings.notes()) == notes
        assert (standings.record(submissions.get(session, b)).celo_rating == 1000) is (anchor == b)


def test_a_judge_stands_in_only_until_people_vote_and_never_ranks_routes_or_retires(session, settings):
    a, b, c = models = add_models(session, settings, 3)
    for loser in (a, c):
        add_votes(session, b, loser, "a" * 38 + "bb", source="judge")
    board = leaderboard(settings)
    standings, page = board.standings(session), read_page(session, board, PageQuery())
    assert (standings.compare(b, a).source, standings.compare(b, a).difference > 300) == ("judge", True)
    assert (page.source, page.rows[0].submission_id, page.ratings.head_to_head(b, a)) == ("judge", b, (38, 40))
    assert {(each.celo_rating, each.rank, each.num_battles) for each in page.rows} == {(None, None, 0)}
    retire(session, board, 1, settings.teardown_grace_hours)
    assert (standings.leaders(models), submissions.deployed_ids(session)) == ([], models)

    add_votes(session, a, b, "aab")
    standings, page = board.standings(session), read_page(session, board, PageQuery())
    assert (standings.compare(b, a).source, standings.compare(b, a).difference < 0) == ("people", True)
    assert standings.compare(b, c).source == "judge"
    assert (page.source, page.notes, page.verdict.leader) == ("people", [], a)


def test_a_loser_is_deactivated_then_torn_down_unless_it_is_pinned_or_routed(session, settings):
    best, loser, pinned, routed, fallback = models = add_models(session, settings, 5)
    for other in models[1:]:
        add_votes(session, best, other, "a" * 38 + "bb")
    submissions.set_pinned(session, pinned, True, "test")
    routes.save(session, "app", RouteRule(weights={routed: 1}, fallback=fallback))
    row, rules = submissions.get(session, loser), (leaderboard(settings), 1, settings.teardown_grace_hours)

    for _ in range(2):
        retire(session, *rules)
    assert submissions.deployed_ids(session) == [best, pinned, routed, fallback]
    assert row.status == "inactive"
    assert row.status_reason.startswith("retired: after 40 battles")

    row.status_changed_at -= timedelta(hours=settings.teardown_grace_hours)
    retire(session, *rules)
    assert (row.status, "after 40 battles" in row.status_reason) == ("torndown", True)

    for status in (Status.PENDING, Status.DEPLOYED):
        submissions.change_status(session, loser, status, "ann", "a second chance")
    retire(session, *rules)
    assert row.status == "deployed"

    submissions.change_status(session, loser, Status.INACTIVE, "ann", "resting")
    row.status_changed_at -= timedelta(days=365)
    retire(session, *rules)
    assert row.status == "inactive"
