"""Real servers for the tests to start, on loopback, and to end by their own process."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import boto3
import psutil
import pytest
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from tailwatch.storage.private_files import wait_until

ACCESS_KEY, SECRET_KEY = "TESTACCESSKEY", "test-secret-key-of-no-account"
TOOLS = Path(sys.prefix) / "tools" / "bin"


def free_ports(count):
    probes = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [probe.getsockname()[1] for probe in probes]
    for probe in probes:
        probe.close()
    return ports


def program(name):
    """Under CI a missing program fails the test, so that nothing is skipped there."""
    found = shutil.which(name, path=f"{TOOLS}{os.pathsep}{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"{name} is not installed; `make test` installs it"
        )
    return found


@contextmanager
def running(command, log, **options):
    with Path(log).open("ab") as output:
        process = psutil.Popen(list(map(str, command)), stdout=output, stderr=subprocess.STDOUT, **options)
    try:
        yield process
    finally:
        kill_tree(process)


def kill_tree(process):
    if process.poll() is None:
        family = [process, *process.children(recursive=True)]
        for member in family:
            try:
                member.kill()
            except psutil.NoSuchProcess:
                continue
        process.wait()


def s3_variables(endpoint):
    return {
        "AWS_ENDPOINT_URL": endpoint,
        "AWS_ACCESS_KEY_ID": ACCESS_KEY,
        "AWS_SECRET_ACCESS_KEY": SECRET_KEY,
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "no_proxy": "127.0.0.1",
    }


def s3_client(endpoint):
    keys = {"aws_access_key_id": ACCESS_KEY, "aws_secret_access_key": SECRET_KEY, "region_name": "us-east-1"}
    return boto3.client(
        "s3", endpoint_url=endpoint, config=Config(retries={"max_attempts": 0}, proxies={}), **keys
    )


@contextmanager
def seaweedfs(folder):
    """Yields the endpoint of a server that checks signatures, with a bucket named fleet."""
    names = [f"{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")]
    ports = dict(zip(names, free_ports(len(names)), strict=True))
    options = [
        *(f"-{name}={port}" for name, port in ports.items()),
        *("-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-s3.ip.bind=127.0.0.1", "-master.telemetry=false"),
        *("-s3", "-s3.port.iceberg=0", "-master.volumeSizeLimitMB=64", "-volume.max=64", f"-dir={folder}"),
    ]
    endpoint = f"http://127.0.0.1:{ports['s3.port']}"
    client = s3_client(endpoint)

    def takes_an_object():
        try:
            if not client.list_buckets()["Buckets"]:
                client.create_bucket(Bucket="fleet")
            return client.put_object(Bucket="fleet", Key="ready", Body=b"yes" * 1000)
        except BotoCoreError, ClientError:
            return False

    variables = os.environ | s3_variables(endpoint)
    with running([program("weed"), "server", *options], folder / "log", cwd=folder, env=variables):
        assert wait_until(takes_an_object, 120, every=0.3), (folder / "log").read_text()
        yield endpoint
