"""The port that the server listens on, and the address that goes in its links."""

import errno
import ipaddress
import os
import socket
import struct
import sys
from contextlib import suppress

from roundkeeper.server.settings import Settings

BACKLOG = 1024
_HOME_NETWORKS = (ipaddress.ip_network("192.168.0.0/16"), ipaddress.ip_network("10.0.0.0/8"))


class CannotListen(Exception):
    """The port could not be opened. The message is one line for the operator."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} on {host} is already in use. Choose another with --port."
            ) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise CannotListen(f"Cannot listen on {authority(host, port)}: {cause}.") from None


def authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def page_address(settings: Settings, port: int) -> str:
    """Where browsers find the page, with its last slash."""
    if settings.public_url:
        return settings.public_url.rstrip("/") + "/"
    host = settings.host
    if host in ("", "0.0.0.0", "::"):
        host = lan_address(own_addresses())
    return f"http://{authority(host, port)}/"


def lan_address(addresses: list[str]) -> str:
    """Pick the address that a phone on the local network is likeliest to reach.

    A home or office network is preferred to a container's bridge.
    """

    def rank(text: str) -> tuple[bool, ...]:
        address = ipaddress.ip_address(text)
        away_from_home = (address not in network for network in _HOME_NETWORKS)
        return address.is_link_local, address.is_loopback, *away_from_home

    return min([*addresses, "127.0.0.1"], key=rank)


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, as the system knows them. Nothing is sent to find out."""
    addresses: list[str] = []
    if sys.platform == "win32":
        with suppress(OSError):
            addresses = socket.gethostbyname_ex("")[2]
    else:
        import fcntl

        get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # it has no IPv4 address
                    reply = fcntl.ioctl(handle, get_address, struct.pack("256s", name.encode()))
                    addresses.append(socket.inet_ntoa(reply[20:24]))
    return addresses
