"""Which keys and voters move the board most, for an admin."""

import math

import numpy as np
from sqlalchemy.orm import Session

from tiltyard.arena.board.cast_votes import numbered
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.arena.schemas import Influence, InfluencePage, InfluenceQuery
from tiltyard.rating.influence import influences
from tiltyard.records import attention_checks, submissions, voters
from tiltyard.records.tables import VoterRow

PAGE_SIZE = 25


def read_page(session: Session, leaderboard: Leaderboard, query: InfluenceQuery) -> InfluencePage:
    standings, cast, credit = leaderboard.standings(session), leaderboard.people.cast(session), voters.credit(session)
    # Another reader may have loaded votes that this transaction can't see yet.
    cast = cast.where(cast.rows["voter"] <= voters.newest_number(session))
    if not len(cast):
        return InfluencePage(rows=[], total=0, pages=0)
    rows, by_key = cast.rows, query.by == "key"
    sources = numbered(rows[query.by])
    found = influences(cast.coded(), standings.ratings.strengths(), sources, cast.are_counted(credit))
    examples, owners = rows[np.unique(sources, return_index=True)[1]], cast.owner_codes(submissions.owners(session))
    on_own = np.bincount(sources, (owners[rows["a"]] == rows["key"]) | (owners[rows["b"]] == rows["key"]))
    counts, is_suspect = np.bincount(sources), np.isin(examples["key"], cast.key_codes(standings.suspects))
    voter_counts = np.bincount(sources[np.unique(rows["voter"], return_index=True)[1]])

    order = np.lexsort((-counts, -np.abs(found.points).round(), ~(is_suspect & by_key)))
    if search := query.search.strip():
        order = order[np.isin(order, sources[np.isin(rows["voter"], voters.matching(session, search))])]

    def describe(at: int) -> Influence:
        key, model = voters.developer(session, cast.keys[examples["key"][at]]), cast.models[found.model[at]]
        voter = None if by_key else voters.get(session, int(examples["voter"][at]))
        whose = VoterRow.id == voter.id if voter else VoterRow.developer_uid == key.uid
        taken, passed = attention_checks.results(session, whose)
        return Influence(
            developer_uid=key.uid,
            number=voter and voter.id,
            voter_id=(voter and voter.app_id) or None,
            voters=voter_counts[at],
            votes=counts[at],
            votes_on_own_models=on_own[at],
            moves=model,
            moves_name=standings.label(model),
            moved_by=round(found.points[at], 1),
            agreement=found.agreed[at] / found.compared[at] if found.compared[at] else None,
            compared=found.compared[at],
            attention_checks=taken,
            attention_checks_passed=passed,
            is_suspect=bool(is_suspect[at]),
            is_trusted=key.uid not in credit.untrusted_keys,
            voided_at=(voter and voter.voided_at) or key.voided_at,
        )

    shown = order[(query.page - 1) * PAGE_SIZE :][:PAGE_SIZE].tolist()
    return InfluencePage(rows=list(map(describe, shown)), total=len(order), pages=math.ceil(len(order) / PAGE_SIZE))
