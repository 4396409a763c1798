"""What is sent to S3, as a stand-in on loopback hears it. tests/cluster has a real server."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tiltyard.errors import Conflict
from tiltyard.settings import Settings
from tiltyard.weights.store.bucket import Bucket


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.heard.append((self.command, self.path, self.headers))
        status, body = 200, b"<ListBucketResult/>" if "list-type" in self.path else b""
        if self.command == "GET" and not body:
            status, body = 403, b"<Error><Code>AccessDenied</Code></Error>"
        self.send_response(status)
        self.send_header("ETag", '"1"')
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_PUT = do_DELETE = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as running:
        running.heard, running.url = [], f"http://127.0.0.1:{running.server_port}"
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


def bucket_at(server):
    keys = {"s3_access_key_id": "ours", "s3_secret_access_key": "secret"}
    return Bucket(Settings(home="unused", s3_url="s3://models/yard", s3_endpoint=server.url, **keys))


def test_the_settings_outrank_another_accounts_variables(server, monkeypatch):
    for name in ("ACCESS_KEY_ID", "SECRET_ACCESS_KEY", "SESSION_TOKEN"):
        monkeypatch.setenv(f"AWS_{name}", "theirs")
    for name in ("ENDPOINT_URL", "ENDPOINT_URL_S3"):
        monkeypatch.setenv(f"AWS_{name}", f"{server.url}/theirs")
    bucket_at(server).delete("file")
    [(method, path, headers)] = server.heard
    assert (method, path) == ("DELETE", "/models/yard/file")
    assert "Credential=ours/" in headers["Authorization"]
    assert "theirs" not in str(headers)


def test_a_key_that_gets_403_for_a_missing_file_is_refused_at_the_start(server):
    with pytest.raises(Conflict, match=r"refused the key \(AccessDenied\)"):
        bucket_at(server).check()
