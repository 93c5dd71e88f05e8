"""Asks Linux when a connection last received data, as `ss --info` does.

A busy worker reads a request some tenths of a second after it came, which at a deadline is too
late. The kernel notes the moment however busy the machine is. Granian does not hand out its
sockets, so the connection is found by its ports, as sock_diag(7) describes.
"""

import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from ipaddress import ip_address
from wsgiref.types import WSGIEnvironment

from django.utils import timezone

_NETLINK_SOCK_DIAG, _BY_FAMILY, _DUMP, _TCP_INFO = 4, 20, 0x301, 2
_ESTABLISHED_OR_HALF_CLOSED = 1 << 1 | 1 << 8
# Where things are in an answer, and `tcpi_last_data_recv` in its TCP_INFO attribute.
_PEER_AT, _ATTRIBUTES_AT, _QUIET_AT = 40, 88, 56
# The kernel counts in ticks of up to this length, so an age may be too high by one.
_TICK = timedelta(milliseconds=10)
_ATTEMPTS = 3


def last_received(environ: WSGIEnvironment, noted: datetime) -> datetime:
    """When the request's last byte came: never before it did, and never after `noted`."""
    with suppress(OSError, KeyError, ValueError):
        peer = environ["REMOTE_ADDR"], int(environ["REMOTE_PORT"])
        for _ in range(_ATTEMPTS):
            asked = timezone.now()
            quiet = timedelta(milliseconds=min(_ages(int(environ["SERVER_PORT"]), *peer)))
            answered = timezone.now()
            noted = min(noted, answered - quiet + _TICK)
            # Otherwise this thread was held up, and the result is late by as much.
            if answered - asked < _TICK:
                break
    return noted


def _ages(port: int, peer: str, peer_port: int) -> Iterator[int]:
    """The milliseconds since data came, for each connection that fits."""
    if sys.platform == "linux":
        address = ip_address(peer).packed
        family = socket.AF_INET if len(address) == 4 else socket.AF_INET6
        query = struct.pack(
            "=BBBxI", family, socket.IPPROTO_TCP, 1 << _TCP_INFO - 1, _ESTABLISHED_OR_HALF_CLOSED
        ) + struct.pack("!HH44x", port, peer_port)
        with socket.socket(socket.AF_NETLINK, socket.SOCK_RAW, _NETLINK_SOCK_DIAG) as kernel:
            kernel.send(struct.pack("=IHH8x", 16 + len(query), _BY_FAMILY, _DUMP) + query)
            answers = kernel.recv(2**15, socket.MSG_DONTWAIT)
        for answer in _records(answers, "=IH", _BY_FAMILY):
            if answer.startswith(address, _PEER_AT):
                for info in _records(answer[_ATTRIBUTES_AT:], "=HH", _TCP_INFO):
                    yield struct.unpack_from("=I", info, _QUIET_AT)[0]


def _records(data: bytes, header: str, wanted: int) -> Iterator[bytes]:
    """Those of one type. Each begins with its length and type, and is padded to four bytes."""
    while data:
        length, kind = struct.unpack_from(header, data)
        if kind == wanted:
            yield data[:length]
        data = data[(length + 3) & ~3 :]
