"""Ways for a night to go wrong. Each runs one night in a process of its own, and harms it."""

import http.client
import multiprocessing
import os
import resource
import signal
import subprocess
import threading
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil

from tailwatch.errors import TailwatchError
from tailwatch.orchestration.local_runner import run_night
from tailwatch.stages.ingest import stage as ingest
from tailwatch.stages.scoring import selection
from tailwatch.stages.scoring import stage as scoring
from tailwatch.stages.training import stage as training
from tailwatch.stages.validation import stage as validation
from tailwatch.storage import postgres
from tailwatch.storage.feed_files import feed_names, load_feed
from tailwatch.storage.private_files import wait_until

# The libraries are loaded once, so that a random moment falls in the work and not in the imports.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["tests.resilience.preload"])
EXPECTED_FAILURE = 3
_STAGE_WORK = {
    "validate": (validation, "validate_feed"),
    "train": (training, "train_feed"),
    "score": (scoring, "publish_feed"),
}


def _night(workspace, variables, harm):
    os.environ.update(variables)
    if not any(load_feed(workspace, name).simulated for name in feed_names(workspace)):
        # The toy's few rows would otherwise be one commit, with nothing to cut between.
        ingest.BATCH_BYTES, selection.CHUNK_SAMPLES = 1, 800
    if harm:
        harm()
    try:
        run_night(workspace)
    except TailwatchError:
        os._exit(EXPECTED_FAILURE)


def _strike_during(stage, seconds, signal_number, whole_night=False):
    """Signal the task that long into the stage. One that is done sooner waits for it."""
    module, name = _STAGE_WORK[stage]
    work, night = getattr(module, name), os.getpid()

    def strike():
        if whole_night and os.getppid() == night:
            os.kill(night, signal_number)
        os.kill(os.getpid(), signal_number)

    def struck(*arguments, **options):
        timer = threading.Timer(seconds, strike)
        timer.start()
        summary = work(*arguments, **options)
        timer.join()
        return summary

    setattr(module, name, struck)


def warm_up():
    """The first process waits for the libraries to load."""
    process = PROCESSES.Process()
    process.start()
    process.join()


def start_night(site, harm=None, **variables):
    """`harm` is called in the night's process, before it begins."""
    process = PROCESSES.Process(target=_night, args=(site.workspace, os.environ | variables, harm))
    process.start()
    return process


def ended(process):
    process.join(900)
    assert process.exitcode in (0, EXPECTED_FAILURE, -signal.SIGKILL)
    return process.exitcode


def killed(site, moment):
    night = start_night(site)
    night.join(moment)
    night.kill()
    return ended(night)


def killed_in_training(site, moment, rng):
    """The task alone, as for want of memory, or the night with it."""
    return ended(
        start_night(site, partial(_strike_during, "train", moment, signal.SIGKILL, rng.random() < 0.5))
    )


def hung(site, stage, moment, limit_seconds):
    """A stopped process keeps its locks and its open transaction, and heeds no alarm."""
    hasty = site.with_settings(task_minutes=limit_seconds / 60)
    return ended(start_night(hasty, partial(_strike_during, stage, moment, signal.SIGSTOP)))


def database_crashed(site, moment, server):
    night = start_night(site)
    night.join(moment)
    postmaster = psutil.Process(int((server.home / "postgres/data/postmaster.pid").read_bytes().split()[0]))
    for process in [postmaster, *postmaster.children()]:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    assert wait_until(lambda: not postgres.is_running(server) or not postmaster.is_running(), 60)
    postgres.database_url(server)
    return ended(night)


def disk_full(site, rng):
    """The lake is a small file system where one can be mounted. Elsewhere, writes past a size fail."""
    lake = site.workspace.lake
    held = {file: file.read_bytes() for file in lake.rglob("*") if file.is_file()}
    size = sum(len(content) + 4096 for content in held.values()) + rng.randrange(4096, 60_000)
    if subprocess.run(
        ["mount", "-t", "tmpfs", "-o", f"size={size}", "tmpfs", lake], capture_output=True
    ).returncode:
        limit = rng.randrange(500, 8000)
        return ended(start_night(site, partial(resource.setrlimit, resource.RLIMIT_FSIZE, (limit, limit))))
    try:
        _write(held)
        outcome = ended(start_night(site))
        held = {file: file.read_bytes() for file in lake.rglob("*") if file.is_file()}
    finally:
        subprocess.run(["umount", lake], check=True)
    _write(held)
    return outcome


def s3_failing(site, rng):
    with _flaky(os.environ["AWS_ENDPOINT_URL"], rng, share=rng.uniform(0.05, 0.4)) as endpoint:
        return ended(start_night(site, AWS_ENDPOINT_URL=endpoint, AWS_MAX_ATTEMPTS=rng.choice("12")))


def _write(files):
    for file, content in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)


@contextmanager
def _flaky(endpoint, rng, share):
    """A proxy that refuses some requests, and cuts others off after the server has acted on them."""

    class Relay(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def relay(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            fault = rng.choice(["refuse", "cut"]) if rng.random() < share else None
            if fault == "refuse":
                self.send_error(503)
                return
            with closing(http.client.HTTPConnection(endpoint.removeprefix("http://"))) as upstream:
                upstream.request(self.command, self.path, body, dict(self.headers))
                response = upstream.getresponse()
                content = response.read()
            self.close_connection = True
            if content or not fault:
                self.send_response_only(response.status)
                for header in response.getheaders():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(content[: len(content) // 2] if fault else content)

        do_GET = do_PUT = do_POST = do_DELETE = relay  # noqa: N815

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()
