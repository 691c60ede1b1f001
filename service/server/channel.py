"""Messages between a worker and one of its runners."""

import errno
import pickle
import socket
from typing import Any

from service.server.spool import Spool

_LENGTH_BYTES = 4


def send(channel: socket.socket, message: object, spool: Spool | None = None) -> None:
    pickled = pickle.dumps((message, spool.contents() if spool else b""))
    framed = len(pickled).to_bytes(_LENGTH_BYTES) + pickled
    sent = socket.send_fds(channel, [framed], [spool.file.fileno()]) if spool and spool.file else 0
    if sent < len(framed):
        channel.sendall(framed[sent:])


def receive(channel: socket.socket) -> tuple[Any, Spool]:
    """Raises EOFError if the other end has gone."""
    try:
        prefix, descriptors, flags, _ = socket.recv_fds(channel, _LENGTH_BYTES, 1)
    except ConnectionResetError:
        raise EOFError from None
    if flags & socket.MSG_CTRUNC:
        raise OSError(errno.EMFILE, "No descriptor was free for a spool.")
    spool = Spool.of_descriptor(descriptors[0]) if descriptors else None
    length = int.from_bytes(prefix)
    pickled = channel.recv(length, socket.MSG_WAITALL) if prefix else b""
    if not prefix or len(pickled) < length:
        if spool:
            spool.close()
        raise EOFError
    message, contents = pickle.loads(pickled)
    return message, spool or Spool.of_contents(contents)
