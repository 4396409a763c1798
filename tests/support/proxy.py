"""A real nginx that speaks TLS on loopback, with a certificate made for the test."""

import contextlib
import shutil
import socket
import subprocess

import pytest

from tests.support.servers import eventually

_CONFIG = """
daemon off; master_process off; pid {folder}/pid; error_log {folder}/errors;
events {{}}
http {{
  access_log off;
  client_body_temp_path {folder}; proxy_temp_path {folder};
  fastcgi_temp_path {folder}; uwsgi_temp_path {folder}; scgi_temp_path {folder};
  server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate {folder}/certificate; ssl_certificate_key {folder}/key;
    location / {{
      if (-f {folder}/down) {{ return 502; }}
      proxy_pass {upstream};
      proxy_set_header X-Forwarded-Proto https;
      proxy_buffering off;
    }}
  }}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.contextmanager
def nginx(folder, port, upstream):
    """It answers 502 while the file that it gives exists."""
    if not (program := shutil.which("nginx") or shutil.which("/usr/sbin/nginx")):
        pytest.skip("nginx is not on the PATH")
    files = ["-keyout", folder / "key", "-out", folder / "certificate"]
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1", *files]
    subprocess.run(request, check=True, capture_output=True)
    (folder / "config").write_text(_CONFIG.format(folder=folder, port=port, upstream=upstream))
    with subprocess.Popen([program, "-c", folder / "config", "-e", folder / "errors"]) as process:
        try:
            eventually(lambda: (folder / "pid").exists() or process.poll() is not None)
            assert process.poll() is None, (folder / "errors").read_text()
            yield folder / "down"
        finally:
            process.terminate()
