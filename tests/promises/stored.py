"""Everything that a server shows of what it has stored."""

import pytest


def everything_shown(server):
    def get(path):
        return server.http.get(path).raise_for_status().json()

    records = get("/submissions")["rows"]
    parts = ("events", "feedback", "flagged")
    paths = [f"/submissions/{record['submission_id']}/{part}" for record in records for part in parts]
    paths += ["/submissions", "/leaderboard", "/routes", "/voters", "/imports", "/characters", "/preparation"]
    return {path: get(path) for path in (*paths, "/export/votes", "/export/dpo", "/export/kto")}


def assert_within(old, new, where=""):
    """Later releases may add fields."""
    if isinstance(old, dict):
        for name, value in old.items():
            assert_within(value, new[name], f"{where}.{name}")
    elif isinstance(old, list):
        for place, (value, now) in enumerate(zip(old, new, strict=True)):
            assert_within(value, now, f"{where}[{place}]")
    else:
        assert new == (pytest.approx(old, rel=1e-3) if isinstance(old, float) else old), where
