"""A stream of text as blocks of whole UTF-8 lines, each short enough to work on without a stall."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from itertools import islice
from typing import BinaryIO, NamedTuple

import numpy as np

from app.files.tables import limits
from solver.messages import InputError, Message
from solver.progress import report

Seen = Callable[[bytes], object]
BLOCK_BYTES = 8_000_000
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932", "cp1252")
MAX_LINES_IN_A_CELL = 50
COLOUR_CODE = r"\x1b\[[0-9;?]*[A-Za-z]"
LF, CR = b"\n\r"

_CONTROL = re.compile(rb"[\x00\x01\x04-\x08\x0e-\x19\x1c-\x1f]")
_TELLS_NOTHING = re.compile(rb"(?m)^(?=.*[ -~]{3})[\x00-\x09\x0b-\x7f]*(?:\n|\Z)|(?:\0\0){2,}")


class Block(NamedTuple):
    first_line: int
    n_lines: int
    data: bytes  # Ends with a line feed.
    unended: bool = False  # The last line feed was added, not read.

    @classmethod
    def of(cls, first_line: int, data: bytes) -> "Block":
        ended = data if data.endswith(b"\n") else data + b"\n"
        return cls(first_line, _count(ended, LF), ended, data[-1:] not in b"\r\n")

    def lines(self, count: int | None = None) -> list[str]:
        return [line[:-1].decode(errors="replace") for line in islice(BytesIO(self.data), count)]

    def pieces(self, length: int) -> Iterator["Block"]:
        line = self.first_line
        for data in _whole_lines(_chunks(BytesIO(self.data), len(self.data), length)):
            piece = Block.of(line, data)
            line += piece.n_lines
            yield piece

    def part(self, first_line: int, end_line: int) -> "Block":
        first, end = (
            min(max(at - self.first_line, 0), self.n_lines) for at in (first_line, end_line)
        )
        data = self.data[self._start_of(first) : self._start_of(end)]
        return Block(self.first_line + first, end - first, data)

    def _start_of(self, index: int) -> int:
        """Counting from the nearer end saves a pass over the block."""
        if 2 * index < self.n_lines:
            return sum(map(len, islice(BytesIO(self.data), index)))
        start = len(self.data) - 1
        for _ in range(self.n_lines - index):
            start = self.data.rfind(b"\n", 0, start)
        return start + 1


def guess_encoding(start: bytes) -> str:
    # Lines of ASCII tell nothing, and many of them drown the few that hold accents.
    telling = _TELLS_NOTHING.sub(b"", start)
    if not telling.strip():
        return "utf-8"
    import chardet

    found = chardet.detect(telling, include_encodings=ENCODINGS, prefer_superset=False)["encoding"]
    # Only the start was seen, and ASCII is a part of UTF-8.
    return "utf-8" if found in (None, "ascii") else codecs.lookup(found).name


def read_blocks(stream: BinaryIO, size: int, encoding: str, seen: Seen) -> list[Block]:
    """`seen` gets the stream's bytes once each, in order, as they are read."""
    blocks: list[Block] = []
    line = 1
    try:
        for data in _whole_lines(_as_utf8(stream, size, encoding, seen)):
            if not blocks:
                data = data.removeprefix(codecs.BOM_UTF8)
                _refuse_binary(data[:8192])
            blocks.append(Block.of(line, data))
            line += blocks[-1].n_lines
            limits.check_lines(line - 1)
            report(min(stream.tell() / size, 1.0))
    except (LookupError, UnicodeError):
        raise InputError(
            Message("The file cannot be read in the encoding “{name}”.", name=encoding)
        ) from None
    return blocks


def _refuse_binary(start: bytes) -> None:
    """A log may hold a few lines of noise, as a board writes on starting."""
    lines = start.rstrip(b"\0\n").splitlines()
    noisy = sum(bool(_CONTROL.search(line)) for line in lines)
    clean = sum(bool(re.search(rb"\d", line)) and not _CONTROL.search(line) for line in lines)
    if noisy >= clean and len(_CONTROL.findall(start)) > len(start) // 50:
        raise InputError(Message("This is a binary file, not a table of text or a workbook."))


def _chunks(
    stream: BinaryIO, size: int, length: int, seen: Seen = lambda _: None
) -> Iterator[bytes]:
    start = 0
    while start < size:
        # Reading up to a line's end saves copying the chunk again later.
        # The first chunk is short, since it is copied when the preamble is cut off.
        end = stream.seek(start + length if start else length // 32) + len(stream.readline(length))
        stream.seek(start)
        seen(chunk := stream.read(min(end, size) - start))
        yield chunk
        start = end


def _as_utf8(stream: BinaryIO, size: int, encoding: str, seen: Seen) -> Iterable[bytes]:
    "".encode(encoding)  # Refuses codecs that are not for text, such as zip.
    if codecs.lookup(encoding).name in ("utf-8", "utf-8-sig"):
        return _chunks(stream, size, BLOCK_BYTES, seen)
    chunks = _chunks(stream, size, BLOCK_BYTES // 8, seen)  # Decoding holds the interpreter lock.
    return (text.encode() for text in codecs.iterdecode(chunks, encoding, "replace"))


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    rest = b""
    for chunk in chunks:
        data = _without_lone_returns(rest + chunk)
        if b"\0" in data:
            data = re.sub(rb"\0\0+", b"\0", data)  # Padding may be longer than any line.
        end = _last_record_end(data)
        rest = data[end:]
        limits.check_line_bytes(len(rest))
        if end:
            yield data[:end]
    # DOS programs end a file with Ctrl-Z, and loggers pad it with zeros.
    if rest := rest.rstrip(b"\x1a\0"):
        yield rest


def _without_lone_returns(data: bytes) -> bytes:
    """Old Macs and some instruments end a line with a carriage return alone."""
    if b"\r" not in data:
        return data
    codes = np.frombuffer(data, np.uint8)
    returns = np.flatnonzero(codes[:-1] == CR)
    lone = returns[codes[returns + 1] != LF]
    if not lone.size:
        return data
    codes = codes.copy()
    codes[lone] = LF
    return codes.tobytes()


def _last_record_end(data: bytes) -> int:
    """Where the last whole line ends, or an earlier one if that is inside a quoted cell."""
    end = last = data.rfind(b"\n") + 1
    quotes = _count(data[:end], ord('"')) if b'"' in data else 0
    for _ in range(MAX_LINES_IN_A_CELL):
        if quotes % 2 == 0:
            return end or last
        start = data.rfind(b"\n", 0, end - 1) + 1
        quotes -= data.count(b'"', start, end)
        end = start
    return last


def _count(data: bytes, code: int) -> int:
    """Several times faster than bytes.count, in pieces that stay in the cache."""
    codes, step = np.frombuffer(data, np.uint8), 2**18
    return sum(
        int(np.count_nonzero(codes[i : i + step] == code)) for i in range(0, len(data), step)
    )
