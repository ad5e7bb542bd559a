"""Text in pieces of whole lines, so that the work on a large file needs little memory beside its result."""

import io
from collections.abc import Iterator
from itertools import islice

import chardet
import numpy as np
from numpy.typing import NDArray

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.limits import HEADER_LINES, MAX_LINE_LENGTH, MAX_QUOTED_LENGTH, refuse_over

PIECE_BYTES = 2**21
_MOST_PIECES = 64
_STEP = 2**16
"""Little enough to stay in the processor's cache."""
_HEAD_LINES = HEADER_LINES + 8
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030")
"""A table has too few letters to tell more apart: with others listed, "°C" passes for Thai or Cyrillic."""
_NO_TEXT = "save it as UTF-8 CSV, Parquet or .xlsx, or set `encoding`"


def encoding_of(content: bytes) -> str:
    """Recorders pad their files with zeros, which are no part of the text."""
    found = chardet.detect(content.rstrip(b"\0"), include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    if found["encoding"] is None:
        raise UnreadableFileError(f"the file is binary: {_NO_TEXT}")
    return found["encoding"]


def pieces_of(content: bytes, encoding: str) -> Iterator[bytes]:
    """At least one, in UTF-8, with a line feed for each kind of line ending."""
    stream = io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace")
    size = max(PIECE_BYTES, len(content) // _MOST_PIECES)
    try:
        piece = _next_piece(stream, size)
    except UnicodeError as error:
        raise UnreadableFileError(f"the file is not in {encoding} ({error}): {_NO_TEXT}") from None
    if not piece or piece.isspace():
        raise UnreadableFileError("the file is empty")
    while piece:
        yield piece
        piece = _next_piece(stream, size)


def first_lines(piece: bytes) -> list[str]:
    """Those in which a header is looked for, and a few more."""
    return b"".join(islice(io.BytesIO(piece), _HEAD_LINES)).decode().split("\n")[:_HEAD_LINES]


def line_edges(text: bytes | memoryview) -> NDArray[np.int32]:
    """Where each line begins, and where the last ends."""
    ends = np.flatnonzero(np.frombuffer(text, np.uint8)[:-1] == ord("\n")) + 1
    return np.concatenate([[0], ends, [len(text)]], dtype=np.int32)


def occurrences(character: bytes, text: bytes | memoryview) -> int:
    """Several times faster than `bytes.count`."""
    codes, wanted = np.frombuffer(text, np.uint8), ord(character)
    return sum(int(np.count_nonzero(codes[at : at + _STEP] == wanted)) for at in range(0, len(codes), _STEP))


def _next_piece(stream: io.TextIOWrapper, size: int) -> bytes:
    """It runs on to the end of its last line, and of a quoted cell that is open there."""
    piece = io.BytesIO()
    while piece.tell() < size and (text := stream.read(min(size, _STEP))):
        piece.write(text.encode(errors="replace"))
    if piece.write(_line(stream)):
        quotes, most = occurrences(b'"', piece.getvalue()), piece.tell() + MAX_QUOTED_LENGTH
        while quotes % 2 and piece.tell() < most and piece.write(line := _line(stream)):
            quotes += line.count(b'"')
    return piece.getvalue()


def _line(stream: io.TextIOWrapper) -> bytes:
    line = stream.readline(MAX_LINE_LENGTH + 1)
    refuse_over(MAX_LINE_LENGTH, len(line), "characters in one line")
    return line.encode(errors="replace")
