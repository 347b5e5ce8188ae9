"""Bytes from a file or a pipe, whose start can be looked at before they are read."""

import io
from typing import IO, Any

HEAD = 32


class Bytes(io.RawIOBase):
    """Reads a caller's binary stream without waiting for more than it has, or closing it."""

    def __init__(self, stream: Any) -> None:
        self._read = getattr(stream, "read1", stream.read)
        head = b""
        self._ended = False
        # A pipe that has sent a whole line may be waiting for its answer.
        while len(head) < HEAD and b"\n" not in head and not self._ended:
            more = self._read(HEAD - len(head))
            head, self._ended = head + (more or b""), not more
        self.head = self._unread = head

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._unread = self._unread[: len(buffer)], self._unread[len(buffer) :]
        if not data and not self._ended:
            data = self._read(len(buffer)) or b""
        buffer[: len(data)] = data
        return len(data)

    def text(self) -> IO[str]:
        """From UTF-8 or UTF-16. Other bytes become U+FFFD, which no label or seed may hold."""
        if self.head.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
            encoding = "utf-32"
        elif self.head.startswith((b"\xff\xfe", b"\xfe\xff")):
            encoding = "utf-16"
        elif b"\0" in self.head[:2]:
            encoding = "utf-16-le" if self.head[0] else "utf-16-be"
        else:
            encoding = "utf-8"
        return io.TextIOWrapper(io.BufferedReader(self), encoding, errors="replace", newline="")
