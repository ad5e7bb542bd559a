"""Downloads from a server that damages them on the way."""

import base64
import threading
import zlib
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tailwatch.config.workspace import S3Location
from tailwatch.errors import TransientError
from tailwatch.storage.stores import open_store
from tests import servers

CONTENT = b"tail,cycle,EGT\nT1,1,616.5\n" * 100
DAMAGE = {"cut off": CONTENT[:1000], "one digit changed": CONTENT.replace(b"616", b"916", 1)}


@pytest.fixture
def bodies(monkeypatch):
    """What the server sends for each request in turn, under the headers of the sound object."""
    bodies = []

    class Server(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(200)
            self.send_header("Content-Length", len(CONTENT))
            self.send_header("ETag", '"one"')
            self.send_header(
                "x-amz-checksum-crc32", base64.b64encode(zlib.crc32(CONTENT).to_bytes(4)).decode()
            )
            self.end_headers()
            self.wfile.write(bodies.pop(0))

    with HTTPServer(("127.0.0.1", 0), Server) as server:
        for name, value in servers.s3_variables(f"http://127.0.0.1:{server.server_port}").items():
            monkeypatch.setenv(name, value)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield bodies
        server.shutdown()


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_download_is_fetched_again(bodies, damage):
    bodies += [DAMAGE[damage], CONTENT]
    assert open_store(S3Location("fleet", "inbox")).read("a.csv", "one") == CONTENT


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_download_that_is_damaged_every_time_is_refused_as_worth_trying_later(bodies, damage):
    bodies += [DAMAGE[damage]] * 10
    with pytest.raises(TransientError, match=r"s3://fleet/inbox/a\.csv"):
        open_store(S3Location("fleet", "inbox")).read("a.csv")
