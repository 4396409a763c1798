"""Takes the place of `vllm serve` where no vLLM is installed. It runs no model: every candidate says "One"."""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

FLAGS = dict(each.split("=", 1) for each in sys.argv if "=" in each)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._answer({"data": [{"id": FLAGS["--served-model-name"]}]})

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        vocabulary = json.loads(Path(sys.argv[2], "tokenizer.json").read_text())["model"]["vocab"]
        self._answer({"choices": [{"token_ids": [vocabulary["One"]], "finish_reason": "stop"}] * asked.get("n", 1)})

    def _answer(self, document):
        allowed = self.path == "/health" or self.headers["Authorization"] == f"Bearer {os.environ['VLLM_API_KEY']}"
        self.send_response(200 if allowed else 401)
        self.end_headers()
        self.wfile.write(json.dumps(document).encode())


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(FLAGS["--port"])), Handler).serve_forever()
