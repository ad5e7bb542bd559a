"""Text in pieces of whole lines, so that the work on a large file needs little memory beside its result."""

import io
from collections.abc import Iterator
from itertools import islice

import numpy as np

from tailwatch.errors import UnreadableFileError
from tailwatch.ingest.reading.limits import HEADER_LINES, MAX_LINE_LENGTH, MAX_QUOTED_LENGTH, refuse_over

PIECE_BYTES = 2**21
_MOST_PIECES = 64
_STEP = 2**16
"""Little enough to stay in the processor's cache."""
_HEAD_LINES = HEADER_LINES + 8


def pieces_of(content: bytes, encoding: str) -> Iterator[bytes]:
    """At least one, in UTF-8, with a line feed for each kind of line ending."""
    stream = io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace")
    size = max(PIECE_BYTES, len(content) // _MOST_PIECES)
    try:
        piece = _next_piece(stream, size)
    except UnicodeError:  # UTF-16 without a byte-order mark.
        piece = b"\0"
    _refuse_other_than_text(piece, encoding)
    while piece:
        yield piece
        piece = _next_piece(stream, size)


def first_lines(piece: bytes) -> list[str]:
    """Those in which a header is looked for, and a few more."""
    return b"".join(islice(io.BytesIO(piece), _HEAD_LINES)).decode().split("\n")[:_HEAD_LINES]


def occurrences(character: bytes, text: bytes | memoryview) -> int:
    """Several times faster than `bytes.count`."""
    codes, wanted = np.frombuffer(text, np.uint8), ord(character)
    return sum(int(np.count_nonzero(codes[at : at + _STEP] == wanted)) for at in range(0, len(codes), _STEP))


def _refuse_other_than_text(piece: bytes, encoding: str) -> None:
    start = piece[:4096].decode(errors="ignore")
    if start.count("\0") > len(start) / 20 or start.count("\ufffd") > len(start) / 3:
        raise UnreadableFileError(
            f"the file is binary, or text in another encoding than {encoding}: "
            "save it as UTF-8 CSV, Parquet or .xlsx, or set `encoding`"
        )
    if not start.strip() and not piece.decode().strip():
        raise UnreadableFileError("the file is empty")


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
