"""Standard output and error, whatever their encoding and whether or not anyone is reading."""

import codecs
import os
import sys
from contextlib import suppress
from typing import TextIO

from app.core.text.cleaning import one_line, spelt_out
from solver.messages import InputError, Message


def write(text: str) -> None:
    try:
        _send(sys.stdout, text, quote="'")  # A bare " would end a quoted cell of CSV.
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(
            Message("Could not write the output: {reason}.", reason=error.strerror or error)
        ) from error


def tell(message: Message) -> None:
    with suppress(OSError):
        _send(sys.stderr, one_line(message) + "\n")


def _send(stream: TextIO | None, text: str, quote: str = '"') -> None:
    if stream is None:
        return
    encoding = codecs.lookup(stream.encoding or "utf-8").name
    if not encoding.startswith("utf"):
        # Not the stream's own code page: redirected code and tables will be read as UTF-8.
        text, encoding = spelt_out(text.replace("“", quote).replace("”", quote)), "ascii"
    try:
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except OSError:
        # Python flushes again at exit, and would then report the same failure with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
