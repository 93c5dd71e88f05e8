"""Finds where the server listens, and the names under which it can be reached there."""

import errno
import ipaddress
import os
import socket

import ifaddr

EVERY_INTERFACE = {"0.0.0.0", "::"}


class CannotListenError(Exception):
    pass


def free_address(host: str, port: int) -> str:
    """Return the address that `host` stands for, having made sure that the port is free there.

    Granian would share a port with another Granian, and each would get half of the requests.
    """
    try:
        family, kind, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        with socket.socket(family, kind) as probe:
            if os.name == "posix":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(address)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListenError(
                f"Port {port} is already in use. Stop the program that uses it, or choose another "
                f"port: `deckwarden serve --port {port + 1}` or `make run PORT={port + 1}`."
            ) from error
        raise CannotListenError(f"Cannot listen on {host}:{port}: {error.strerror}.") from error
    return str(address[0])


def public_addresses(host: str) -> list[str]:
    """Return what to type into a browser to reach a server that listens on `host`."""
    if host not in EVERY_INTERFACE:
        return [f"[{host}]" if ":" in host else host]
    on_network = [
        address.ip
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not ipaddress.ip_address(address.ip).is_loopback
    ]
    return on_network or ["127.0.0.1"]


def host_names(host: str) -> list[str]:
    """Return the Host headers that requests to a server on `host` may carry."""
    if host not in EVERY_INTERFACE:
        return public_addresses(host)
    name = socket.gethostname().lower()
    return [*public_addresses(host), host, name, f"{name.partition('.')[0]}.local"]
