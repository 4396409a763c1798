"""Everything that a server shows of what it has stored."""


def everything_shown(server):
    def get(path):
        return server.http.get(path).raise_for_status().json()

    records = get("/submissions")["rows"]
    parts = ("events", "feedback", "flagged")
    paths = [f"/submissions/{record['submission_id']}/{part}" for record in records for part in parts]
    paths += ["/submissions", "/leaderboard", "/routes", "/voters", "/imports", "/characters", "/preparation"]
    return {path: get(path) for path in (*paths, "/export/votes", "/export/dpo", "/export/kto")}
