"""Everything that a server shows of what it has stored."""

import pytest

# These come from random draws at each reading, and another NumPy may draw others.
_DRAWN = {"chance_best", "position_lower", "position_upper"}


def everything_shown(server):
    def get(path):
        return server.http.get(path).raise_for_status().json()

    records = get("/submissions")["rows"]
    parts = ("events", "feedback", "flagged")
    paths = [f"/submissions/{record['submission_id']}/{part}" for record in records for part in parts]
    paths += ["/submissions", "/leaderboard", "/routes", "/voters", "/imports", "/characters", "/preparation"]
    paths += ["/jobs?ended_too=true", "/auditions", "/play", "/influence"]
    paths += [f"/auditions/{each['audition_id']}?transcripts=true" for each in get("/auditions")]
    shown = {path: get(path) for path in (*paths, "/export/votes", "/export/dpo", "/export/kto")}
    # These sentences are made from the figures at each reading, and a later release may reword them.
    del shown["/play"]["verdict"], shown["/leaderboard"]["answer"], shown["/leaderboard"]["imported_answer"]
    for path in paths:
        if path.startswith("/auditions/"):
            del shown[path]["answer"]
    return shown


def assert_within(old, new, where=""):
    """Later releases may add fields."""
    if isinstance(old, dict):
        for name in old.keys() - _DRAWN:
            assert_within(old[name], new[name], f"{where}.{name}")
    elif isinstance(old, list):
        for place, (value, now) in enumerate(zip(old, new, strict=True)):
            assert_within(value, now, f"{where}[{place}]")
    else:
        assert new == (pytest.approx(old, rel=1e-3) if isinstance(old, float) else old), where
