"""Decoding text in chunks of whole lines, so that a large file needs little memory beside its result."""

import io
from collections.abc import Iterator
from itertools import islice

import chardet
import numpy as np

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.limits import HEADER_LINES, MAX_LINE_LENGTH, MAX_QUOTED_LENGTH, refuse_over

CHUNK_BYTES = 2**21
_MAX_CHUNKS = 64
_STEP = 2**16
"""Little enough to stay in the processor's cache."""
_HEAD_LINES = HEADER_LINES + 8
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030")
"""A table has too few letters to tell more apart: with others listed, "°C" passes for Thai or Cyrillic."""
_NO_TEXT = "save it as UTF-8 CSV, Parquet or .xlsx, or set `encoding`"


def detect_encoding(content: bytes) -> str:
    """Trailing zeros, with which recorders pad their files, are ignored."""
    found = chardet.detect(content.rstrip(b"\0"), include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    if found["encoding"] is None:
        raise UnreadableFileError(f"the file is binary: {_NO_TEXT}")
    return found["encoding"]


def read_chunks(content: bytes, encoding: str) -> Iterator[bytes]:
    """At least one chunk, in UTF-8, with every kind of line ending as a line feed."""
    stream = io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace")
    size = max(CHUNK_BYTES, len(content) // _MAX_CHUNKS)
    try:
        chunk = _next_chunk(stream, size)
    except UnicodeError as error:
        raise UnreadableFileError(f"the file is not in {encoding} ({error}): {_NO_TEXT}") from None
    if not chunk or chunk.isspace():
        raise UnreadableFileError("the file is empty")
    while chunk:
        yield chunk
        chunk = _next_chunk(stream, size)


def first_lines(chunk: bytes) -> list[str]:
    """The lines in which a header is looked for, and a few more."""
    return b"".join(islice(io.BytesIO(chunk), _HEAD_LINES)).decode().split("\n")[:_HEAD_LINES]


def count_byte(character: bytes, text: bytes | memoryview) -> int:
    """Count one byte. Several times faster than `bytes.count`."""
    codes, wanted = np.frombuffer(text, np.uint8), ord(character)
    return sum(int(np.count_nonzero(codes[at : at + _STEP] == wanted)) for at in range(0, len(codes), _STEP))


def _next_chunk(stream: io.TextIOWrapper, size: int) -> bytes:
    """About `size` bytes, extended to the end of the last line and of any quoted cell that is open there."""
    chunk = io.BytesIO()
    while chunk.tell() < size and (text := stream.read(min(size, _STEP))):
        chunk.write(text.encode(errors="replace"))
    if chunk.write(_line(stream)):
        quotes, most = count_byte(b'"', chunk.getvalue()), chunk.tell() + MAX_QUOTED_LENGTH
        while quotes % 2 and chunk.tell() < most and chunk.write(line := _line(stream)):
            quotes += line.count(b'"')
    return chunk.getvalue()


def _line(stream: io.TextIOWrapper) -> bytes:
    line = stream.readline(MAX_LINE_LENGTH + 1)
    refuse_over(MAX_LINE_LENGTH, len(line), "characters in one line")
    return line.encode(errors="replace")
