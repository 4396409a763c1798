"""OpenAI-compatible servers: llama.cpp's own, and a mock for faults and for judges with known tastes."""

import contextlib
import http.server
import json
import threading

from anyio.from_thread import start_blocking_portal

from tests.support.engines import machine
from tiltyard.serving.engines.launch import Launch
from tiltyard.serving.engines.process import start_engine
from tiltyard.weights.convert.conversion import convert
from tiltyard.weights.convert.plan import inspect
from tiltyard.weights.sources.origin import Origin
from tiltyard.weights.store.artifacts import MODEL_FILE

API_KEY = "sk-not-a-real-key"


@contextlib.contextmanager
def llama_cpp_endpoint(repo, folder):
    convert(inspect(Origin(repo=str(repo))), folder, lambda done: None)
    launch = Launch(model=folder / MODEL_FILE, context_tokens=32768, threads=1, api_key=API_KEY, tuning=None)
    with start_blocking_portal() as loop:
        child, url = loop.call(start_engine, machine().settings, launch, 600)
        try:
            yield url
        finally:
            loop.call(child.kill)


def saying(*texts):
    return 200, {}, [json.dumps({"choices": [{"message": {"content": text}} for text in texts]}).encode()]


def streaming(*pieces, ending=b"data: [DONE]\n\n"):
    """A piece is text, a whole delta, or something to wait for."""

    def events():
        for piece in pieces:
            if callable(piece):
                piece()
            else:
                delta = piece if isinstance(piece, dict) else {"content": piece}
                yield f"data: {json.dumps({'choices': [{'delta': delta}]})}\n\n".encode()
        yield ending

    return 200, {"Content-Type": "text/event-stream"}, events()


def judging(prefers):
    """A judge that is given both replies, and answers with a word."""

    def answer(body):
        asked = body["messages"][0]["content"]
        material = json.loads(asked[asked.index("{") : asked.rindex("}") + 1])
        return saying(prefers(material["A"], material["B"]))

    return answer


class MockEndpoint(contextlib.AbstractContextManager):
    """`answer` takes a request's body, and gives the status, the headers and the pieces of the response."""

    def __init__(self, *, keeps_alive=False):
        """One that `keeps_alive` needs a Content-Length in each answer."""
        self.callers = []
        self.answer, self.requests = lambda body: saying("Hello"), []
        mock = self

        class Handler(http.server.BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1" if keeps_alive else "HTTP/1.0"

            def do_POST(self):
                mock.callers.append((self.client_address, self.headers.get("Cookie")))
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                mock.requests.append((self.headers.get("Authorization"), body))
                status, headers, pieces = (
                    mock.answer(body) if self.path.endswith("/chat/completions") else (404, {}, [])
                )
                self.send_response(status)
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()
                with contextlib.suppress(OSError):
                    self.wfile.writelines(pieces)

            def log_message(self, *_):
                pass

        self._server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.url = f"http://{self.host}/v1"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
