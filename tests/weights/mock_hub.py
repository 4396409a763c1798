"""A small Hugging Face hub on loopback, which serves folders and notes what was downloaded."""

import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN, COMMIT, EARLIER = "hf_letmein", "c" * 40, "e" * 40
PAGE = 1000


class MockHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos, self.gated, self.failing, self.downloads = {}, set(), set(), []
        self.private, self.earlier, self.describes_commits = set(), {}, True
        self.renamed, self.refusal = {}, None
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def environment(self, home):
        return {"HF_ENDPOINT": self.url, "HF_HOME": str(home), "HF_HUB_CACHE": str(home), "NO_PROXY": "127.0.0.1"}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        api, name, rest = re.match(r"(/api/models)?/([^/]+/[^/?]+)([^?]*)", self.path).groups()
        if hub.refusal:
            return self._answer(hub.refusal[0], b"<html>", hub.refusal[1])
        if name in hub.renamed:
            return self._answer(307, headers={"Location": self.path.replace(name, hub.renamed[name])})
        if name not in hub.repos or (name in hub.private and self.headers["Authorization"] != f"Bearer {TOKEN}"):
            return self._answer(404, headers={"X-Error-Code": "RepoNotFound"})
        commit = next(iter(re.findall("[0-9a-f]{40}", rest)), COMMIT)
        if rest == f"/revision/{commit}" and not hub.describes_commits:
            return self._answer(404)
        if not (folder := {COMMIT: hub.repos[name], EARLIER: hub.earlier.get(name)}.get(commit)):
            return self._answer(404, headers={"X-Error-Code": "RevisionNotFound"})
        names = sorted(file.name for file in folder.iterdir())
        if api and rest.startswith("/tree/"):
            start = int(self.path.partition("cursor=")[2] or 0)
            page = [{"type": "file", "path": each, "size": 0, "oid": COMMIT} for each in names[start : start + PAGE]]
            following = {"Link": f'<{hub.url}{api}/{name}{rest}?cursor={start + PAGE}>; rel="next"'}
            return self._answer(200, json.dumps(page).encode(), following if names[start + PAGE :] else None)
        if api and rest != "/auth-check":
            siblings = [{"rfilename": each} for each in names[:PAGE]]
            info = {"id": name, "sha": commit, "gated": name in hub.gated and "auto", "siblings": siblings}
            return self._answer(200, json.dumps(info).encode())
        if name in hub.gated and self.headers["Authorization"] != f"Bearer {TOKEN}":
            return self._answer(401, headers={"X-Error-Code": "GatedRepo"})
        if api:
            return self._answer(200)
        file = rest.rpartition("/")[2]
        data = (folder / file).read_bytes()
        headers = {"X-Repo-Commit": commit, "ETag": f'"{hashlib.sha256(data).hexdigest()}"'}
        if part := re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers["Range"] or ""):
            return self._answer(206, data[int(part[1]) : int(part[2]) + 1], headers)
        if self.command == "GET":
            if file in hub.failing:
                return self._answer(400)
            hub.downloads.append(f"{name}/{file}")
        return self._answer(200, data, headers)

    do_HEAD = do_GET

    def _answer(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, *_):
        pass
