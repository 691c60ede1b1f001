"""The bytes of a body or an answer: in memory while they are few, then in a shared buffer or a file with no name."""

import mmap
import os
import tempfile
from contextlib import suppress
from typing import BinaryIO, ClassVar, Self

from service.model.errors import Busy

SMALL = 128 << 10
_MOST_ON_DISK = 2 << 30
_BUFFERS, _BUFFER_BYTES = 4, 2 << 20

_buffers: list[mmap.mmap] = []
_free_buffers: list[int] = []

# What a message must carry, besides any descriptor: the bytes, or else the number of their buffer and their count.
Contents = bytes | bytearray | tuple[int, int]


def share_buffers() -> None:
    """Call in a worker before it forks. Its runners can then read a body where it was received, with no file."""
    _buffers[:] = (mmap.mmap(-1, _BUFFER_BYTES) for _ in range(_BUFFERS))
    _free_buffers[:] = range(_BUFFERS)


class Spool:
    """A file passes between processes by its descriptor, and is gone when the last of them closes it."""

    on_disk: ClassVar[int] = 0
    """The bytes in all this process's spool files."""

    __slots__ = ("_buffer", "_owns_buffer", "data", "file", "size")

    def __init__(self, data: bytes = b"") -> None:
        self.data: bytes | bytearray = b""
        self.file: BinaryIO | None = None
        self.size = 0
        self._buffer: int | None = None
        self._owns_buffer = False
        if data:
            self._keep(data)

    @classmethod
    def of_descriptor(cls, descriptor: int) -> Self:
        spool = cls()
        spool.file, spool.size = os.fdopen(descriptor, "rb"), os.fstat(descriptor).st_size
        Spool.on_disk += spool.size
        return spool

    @classmethod
    def of_contents(cls, contents: Contents) -> Self:
        spool = cls()
        if isinstance(contents, tuple):
            spool._buffer, spool.size = contents
        else:
            spool.data, spool.size = contents, len(contents)
        return spool

    def contents(self) -> Contents:
        return self.data if self._buffer is None else (self._buffer, self.size)

    @property
    def is_small(self) -> bool:
        return self.size <= SMALL

    def check_room(self) -> None:
        """Raises Busy, and is then empty, if this is one file too many for the process to keep."""
        if self.file and Spool.on_disk > _MOST_ON_DISK:
            self.close()
            raise Busy("Too many large requests and answers are on their way. Try again shortly.")

    def write(self, piece: bytes) -> None:
        """Add to a body. Only a worker does, so a runner that is being killed can never spoil a buffer's next use.

        Raises OSError if the disk or the descriptors run out, and is then empty.
        """
        size = self.size + len(piece)
        if self.size <= SMALL < size <= _BUFFER_BYTES and _free_buffers:
            self._buffer, self._owns_buffer = _free_buffers.pop(), True
            _buffers[self._buffer][: self.size], self.data = self.data, b""
        if self._buffer is not None and size <= _BUFFER_BYTES:
            _buffers[self._buffer][self.size : size], self.size = piece, size
        else:
            self._keep(piece)

    def _keep(self, piece: bytes) -> None:
        if self.size + len(piece) <= SMALL:
            if not self.size:
                self.data = piece
            elif isinstance(self.data, bytearray):
                self.data += piece
            else:
                self.data = bytearray(self.data) + piece
            self.size += len(piece)
            return
        try:
            if self.file is None:
                earlier = self.read()
                self._let_go()
                self.file = tempfile.TemporaryFile()  # noqa: SIM115
                Spool.on_disk += self.size
                self.file.write(earlier)
            self.file.write(piece)
            self.file.flush()
        except OSError:
            self.close()
            raise
        self.size += len(piece)
        Spool.on_disk += len(piece)

    def read(self, start: int = 0, most: int | None = None) -> bytes:
        end = self.size if most is None else min(start + most, self.size)
        if self.file:
            return os.pread(self.file.fileno(), end - start, start)
        return bytes(self.data[start:end]) if self._buffer is None else _buffers[self._buffer][start:end]

    def __del__(self) -> None:
        self.close()

    def close(self) -> None:
        if self.file:
            Spool.on_disk -= self.size
            # Closing tries once more to write what a full disk refused.
            with suppress(OSError):
                self.file.close()
        self._let_go()
        self.file, self.size = None, 0

    def _let_go(self) -> None:
        if self._owns_buffer and self._buffer is not None:
            _free_buffers.append(self._buffer)
        self.data, self._buffer, self._owns_buffer = b"", None, False
