"""Gzip files and zip archives. Sizes are counted while unpacking, whatever the file claims."""

import copy
import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.limits import MAX_BYTES, MAX_MEMBERS, MAX_WORKBOOK_BYTES, refuse_over

GZIP, ZIP, EMPTY_ZIP = b"\x1f\x8b", b"PK\x03\x04", b"PK\x05\x06"

_DIRECTORY_ENTRY = b"PK\x01\x02"
_HIDDEN_OR_FOLDER = re.compile(r"(?i)(^|/)(\.[^./]|~\$|__macosx/|thumbs\.db$|desktop\.ini$)|/$")
_DOCUMENT = re.compile(
    r"(?i)\.(pdf|docx?|rtf|md|html?|xml|json|png|jpe?g|log|md5|sha\d+)$"
    r"|(^|/)(read.?me[^/]*|(notes?|manifest|checksums?)\.txt)$"
)


def is_archive(content: bytes) -> bool:
    """True for a zip file, unless it is a workbook."""
    if not content.startswith((ZIP, EMPTY_ZIP)):
        return False
    with _opened(content) as archive:
        names = set(archive.namelist())
    if {"mimetype", "content.xml"} <= names:
        raise UnreadableFileError("the file is an OpenDocument spreadsheet: save it as .xlsx or CSV")
    return "[Content_Types].xml" not in names


def is_document(name: str) -> bool:
    """Whether the name is that of a README or the like, which holds no data."""
    return bool(_DOCUMENT.search(name))


def members_of(content: bytes) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file, one at a time. All that they unpack to counts towards one limit."""
    total = 0
    with _opened(content) as archive:
        for member in archive.infolist():
            name = member.filename.replace("\\", "/")
            if not _HIDDEN_OR_FOLDER.search(name):
                whole = gunzipped(_read_limited(_open_member(archive, member), MAX_BYTES, total), total)
                total += max(len(whole), workbook_size(whole) if _is_workbook(whole) else 0)
                refuse_over(MAX_BYTES, total, "bytes once unpacked")
                yield name, whole


def gunzipped(content: bytes, before: int = 0) -> bytes:
    """`before` is how many bytes have been unpacked already, which count towards the limit."""
    refuse_over(MAX_BYTES, len(content), "bytes")
    if not content.startswith(GZIP):
        return content
    try:
        return _read_limited(gzip.GzipFile(fileobj=io.BytesIO(content)), MAX_BYTES, before)
    except (OSError, EOFError, zlib.error) as error:
        raise UnreadableFileError(f"the gzip file is damaged or cut short ({error}): send it again") from None


def unpacked(content: bytes) -> bytes:
    """The one table in a file, without the gzip or zip around it."""
    if not is_archive(content := gunzipped(content)):
        return content
    tables = (whole for name, whole in members_of(content) if not is_document(name))
    if (only := next(tables, None)) is None or next(tables, None) is not None or is_archive(only):
        raise UnreadableFileError("the zip archive must hold exactly one table here: unpack it")
    return only


def workbook_size(content: bytes) -> int:
    """The unpacked size of an .xlsx file."""
    total = 0
    with _opened(content) as archive:
        for member in archive.infolist():
            total += len(_read_limited(_open_member(archive, member), MAX_WORKBOOK_BYTES, total))
    return total


def _is_workbook(content: bytes) -> bool:
    return content.startswith(ZIP) and zipfile.is_zipfile(io.BytesIO(content)) and not is_archive(content)


@contextmanager
def _opened(content: bytes) -> Iterator[zipfile.ZipFile]:
    refuse_over(MAX_MEMBERS, content.count(_DIRECTORY_ENTRY), "files in it")
    try:
        yield zipfile.ZipFile(io.BytesIO(content))
    except (zipfile.BadZipFile, OSError, EOFError, zlib.error, ValueError, NotImplementedError) as error:
        raise UnreadableFileError(
            f"the file is a damaged workbook or zip archive ({str(error)[:200]!r}): send it again"
        ) from None


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise UnreadableFileError(f"{member.filename!r} in the zip archive has a password: send it without")
    # Python unpacks the other methods a block at a time, and one block of those can be gigabytes.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadableFileError(
            f"{member.filename!r} in the zip archive is not packed with Deflate: repack it"
        )
    # Python would stop at the stated size, and pass off the beginning of a file as all of it.
    unbounded = copy.copy(member)
    unbounded.file_size = 2**62
    return archive.open(unbounded)


def _read_limited(stream: IO[bytes] | gzip.GzipFile, limit: int, before: int) -> bytes:
    whole = io.BytesIO()
    with stream:
        while chunk := stream.read(2**20):
            refuse_over(limit, before + whole.tell() + whole.write(chunk), "bytes once unpacked")
    return whole.getvalue()
