"""A mirror of llama.cpp's release on loopback, whose archives are laid out as its makers' are."""

import hashlib
import http.server
import io
import json
import tarfile
import threading

from tiltyard.serving.installer.builds import RELEASE


def tar_of(files, top=f"llama-{RELEASE}"):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"{top}/{name}")
            member.size, member.mode = len(text.encode()), 0o755
            archive.addfile(member, io.BytesIO(text.encode()))
    return packed.getvalue()


class Mirror(http.server.ThreadingHTTPServer):
    """Each item of `cuts` ends one download after that many bytes. `on_cut` is called before it hangs up."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.assets, self.requests, self.cuts = {}, {}, [], []
        self.honours_range, self.on_cut = True, lambda: None
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def publish(self, name, data):
        self.files[name] = data
        self.assets[name] = {"name": name, "size": len(data), "digest": f"sha256:{hashlib.sha256(data).hexdigest()}"}

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        mirror, name = self.server, self.path.removeprefix(f"/{RELEASE}/")
        start, cut = 0, None
        if name == "release.json":
            data = json.dumps({"tag_name": RELEASE, "assets": list(mirror.assets.values())}).encode()
        elif name in mirror.files:
            if mirror.honours_range:
                start = int(self.headers["Range"].removeprefix("bytes=").removesuffix("-"))
            data, cut = mirror.files[name][start:], mirror.cuts.pop(0) if mirror.cuts else None
            mirror.requests.append((name, start))
        else:
            self.send_error(404)
            return
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data[:cut])
        if cut is not None:
            mirror.on_cut()

    def log_message(self, *_):
        pass
