"""The store for `s3://` locations. Credentials, region and endpoint come from boto3's usual places."""

import io
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING

import boto3
from botocore import exceptions
from botocore.config import Config

from tailwatch.config.workspace import S3Location
from tailwatch.errors import TailwatchError, TransientError
from tailwatch.storage.objects import (
    ChangedObjectError,
    ForbiddenObjectError,
    MissingObjectError,
    StoredObject,
)

if TYPE_CHECKING:
    from mypy_boto3_s3 import S3Client

_CLIENT = Config(retries={"mode": "standard"}, connect_timeout=10, max_pool_connections=16)
_KINDS: dict[str, type[TailwatchError]] = {
    "NoSuchKey": MissingObjectError,
    "AccessDenied": ForbiddenObjectError,
    "InvalidObjectState": ForbiddenObjectError,
    "RequestTimeout": TransientError,
}
_DAMAGED = (
    exceptions.FlexibleChecksumError,
    exceptions.IncompleteReadError,
    exceptions.ReadTimeoutError,
    exceptions.ResponseStreamingError,
)
_PASSING = (exceptions.ConnectionError, exceptions.HTTPClientError, *_DAMAGED)
_DOWNLOAD_RETRIES = 2


class S3Store:
    def __init__(self, location: S3Location) -> None:
        self.location = location
        with self._explained(""):
            self.client: S3Client = boto3.Session().client("s3", config=_CLIENT)

    def write(self, key: str, content: bytes | memoryview) -> None:
        with self._explained(key):
            self.client.upload_fileobj(io.BytesIO(content), self.location.bucket, self._full(key))

    def read(self, key: str, stamp: str | None = None) -> bytes:
        with self._explained(key):
            # boto3 retries a request, but not the reading of its body.
            for _ in range(_DOWNLOAD_RETRIES):
                with suppress(*_DAMAGED):
                    return self._download(key, stamp)
            return self._download(key, stamp)

    def list(self, prefix: str = "") -> Iterator[StoredObject]:
        folder = prefix.strip("/")
        pages = self.client.get_paginator("list_objects_v2").paginate(
            Bucket=self.location.bucket, Prefix=self._full(f"{folder}/" if folder else "")
        )
        with self._explained(folder):
            for page in pages:
                for found in page.get("Contents", ()):
                    if not found["Key"].endswith("/"):
                        key = found["Key"].removeprefix(self._full(""))
                        yield StoredObject(
                            key, found["Size"], found["LastModified"].timestamp(), found["ETag"].strip('"')
                        )

    def children(self) -> Iterator[str]:
        root = self._full("")
        pages = self.client.get_paginator("list_objects_v2").paginate(
            Bucket=self.location.bucket, Prefix=root, Delimiter="/"
        )
        with self._explained(""):
            for key in pages.search("[CommonPrefixes[].Prefix, Contents[].Key][]"):
                if key not in (None, root):
                    yield key.removeprefix(root)

    def delete(self, key: str) -> None:
        with self._explained(key):
            self.client.delete_object(Bucket=self.location.bucket, Key=self._full(key))

    def locate(self, key: str) -> str:
        return str(self.location / key)

    def _download(self, key: str, stamp: str | None) -> bytes:
        response = self.client.get_object(Bucket=self.location.bucket, Key=self._full(key))
        # `with response["Body"]` would give the raw stream, which checks neither length nor checksum.
        with closing(response["Body"]) as body:
            if stamp not in (None, response["ETag"].strip('"')):
                raise ChangedObjectError(f"{self.locate(key)} has been replaced.")
            return body.read()

    def _full(self, key: str) -> str:
        return f"{self.location.prefix}/{key}" if self.location.prefix else key

    @contextmanager
    def _explained(self, key: str) -> Iterator[None]:
        """boto3 has already retried what it can."""
        try:
            yield
        except exceptions.ClientError as error:
            code = error.response.get("Error", {}).get("Code", "")
            status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0)
            kind = _KINDS.get(code, TransientError if status >= 500 or status == 429 else TailwatchError)
            # The server's own message may repeat the access key.
            raise kind(f"{self.locate(key)}: S3 answered {code} (HTTP {status}).") from None
        except (exceptions.BotoCoreError, ValueError) as error:
            kind = TransientError if isinstance(error, _PASSING) else TailwatchError
            raise kind(f"{self.locate(key)}: {error}") from None
