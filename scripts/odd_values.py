"""Good requests with one field spoilt, which get further into the server than made-up ones do."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from tests.support.servers import Server
from tiltyard.arena.board.pages import PageQuery
from tiltyard.submission.board import BoardQuery
from tiltyard.web.pages.draft_form import FIELDS

TEXTS = ["", "\0", "²", "-1", "9" * 30, "9" * 5000, "nan", "0001-01-01", "9999-12-31", "a=b=", "[" * 3000]
VALUES = ["", "\0", "\ud83d", None, -1, 10**30, float("nan"), [[]], {"\ud83d": "\0"}]


class Target(NamedTuple):
    server: Server
    key: str
    repo: str
    model: str
    battle: str
    reply: str


def spoilt(value: object, odd: object) -> Iterator[object]:
    if isinstance(value, dict | list):
        for name in value if isinstance(value, dict) else range(len(value)):
            for inner in (odd, *spoilt(value[name], odd)):
                copy = value.copy()
                copy[name] = inner
                yield copy


def good_requests(to: Target) -> Iterator[tuple[bool, str, str, str, dict]]:
    """Whether an admin sends it, the method, the path, the way that its fields travel, and the fields."""
    chat = {"memory": "m", "bot_name": "B", "chat_history": [{"sender": "user", "message": "hi"}]}
    own, samplers = f"/api/v1/submissions/{to.model}", {"seed": 1, "stop": ["x"], "n": 1, "top_k": 1, "max_tokens": 2}
    draft = {"model_repo": to.repo, "reward_model": "default", "formatter": {"bot_template": "{message}"}}
    messages = [{"role": "user", "name": "U", "content": [{"type": "text", "text": "hi"}]}]
    for path, body in (
        (f"{own}/chat", chat | {"seed": 1, "conversation_id": "c", "retry_of": None}),
        (f"{own}/trial", {"changes": {"generation_params": {"top_k": 1}}, "conversation": {}, "scorer": None}),
        ("/api/v1/check", draft),
        ("/api/v1/preview", {"submission": draft, "conversation": {}}),
        ("/api/v1/feedback", {"reply_id": to.reply, "kind": "edit", "text": "t"}),
        ("/api/v1/battles", {"conversation_id": "c", "user_name": "U"}),
        (f"/api/v1/battles/{to.battle}/vote", {"winner": "a", "voter_id": None}),
        (f"/api/v1/battles/{to.battle}/continue", {"message": "m", "voter_id": None}),
        ("/v1/chat/completions", {"model": to.model, "messages": messages, "stream": False, **samplers}),
        ("/v1/completions", {"model": to.model, "prompt": ["p"], "stream": True, "stop": "x"}),
        (f"/v1/models/{to.model}:predict", {"instances": ["p", {"memory": "m"}]}),
        ("/chaiverse/models/submit_blend", {"submissions": [to.model, "x"], "weights": [1, 1], "reward_repo": None}),
    ):
        yield False, "POST", path, "json", body
    yield True, "PUT", "/api/v1/routes/app", "json", {"weights": {to.model: 1}, "fallback": None}
    yield True, "POST", "/api/v1/preparation", "json", {"conversations": [chat], "count": 1}
    yield True, "POST", f"/api/v1/battles/{to.battle}/verdict", "json", {"judge": "j", "winner": "a"}
    for path, names in (
        ("/leaderboard", PageQuery.model_fields),
        ("/api/v1/leaderboard", BoardQuery.model_fields),
        ("/chaiverse/leaderboard", ["start_date", "end_date"]),
        ("/playground", ["model", "character"]),
        ("/arena/chat", ["character"]),
        ("/submit", ["resubmit"]),
        ("/sign-in", ["ticket", "next"]),
    ):
        yield from ((False, "GET", path, "params", {name: ""}) for name in names)
    yield False, "POST", "/submit/check", "data", dict.fromkeys(FIELDS, "") | {"model_repo": to.repo}
    yield False, "POST", "/submit", "data", {"do": "paste", "pasted": "", "resubmit": ""}
    yield False, "POST", "/playground", "data", {"reply": to.reply, "message": "m"}
    for do in ("invite", "prepare", "route", "remove", "void"):
        yield True, "POST", "/admin", "data", {"do": do, "name": "n", "count": "1", "members": to.model}


def try_odd_values(to: Target) -> int:
    sent, crashes, developer = 0, 0, to.server.http_with(to.key)
    for http in (developer, to.server.http):
        http.headers["Connection"] = "close"  # A crash would close it anyway, under the next request.
    for by_admin, method, path, way, good in good_requests(to):
        for fields in (each for odd in (VALUES if way == "json" else TEXTS) for each in spoilt(good, odd)):
            as_json = {"content": json.dumps(fields), "headers": {"Content-Type": "application/json"}}
            http = to.server.http if by_admin else developer
            response = http.request(
                method, to.server.url + path, timeout=30, **as_json if way == "json" else {way: fields}
            )
            sent += 1
            if "internal_error" in response.text or response.status_code == 500:
                crashes += 1
                print(f"{method} {path} {json.dumps(fields):.300}: {response.text:.200}", flush=True)
    print(f"{sent:,} requests, {crashes} crashes")
    return int(crashes > 0)
