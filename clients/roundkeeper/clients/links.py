"""Seat links and host links."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from roundkeeper.events.model.refusal import Refusal

_SOCKETS = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}


class Address(NamedTuple):
    page: str
    socket: str
    secret: str
    """What follows the `#`."""
    is_loopback: bool

    def link(self, token: str) -> str:
        return f"{self.page}#{token}"


def is_link(text: str) -> bool:
    return text.strip().partition("://")[0].lower() in _SOCKETS and "://" in text


def address_of(link: str) -> Address:
    """Parse a link. A refusal never quotes it, because it may hold a secret."""
    try:
        parts = urlsplit(link.strip())
        host, _ = parts.hostname, parts.port
    except ValueError:
        host = None
    if not host or not is_link(link):
        raise Refusal("bad_request", "That is not a link. One looks like http://HOST:PORT/#TOKEN.")
    folder = parts.path.removesuffix("/index.html").removesuffix("/ws").rstrip("/")
    socket, rest = _SOCKETS[parts.scheme], f"://{parts.netloc}{folder}/"
    page = ("https" if socket == "wss" else "http") + rest
    return Address(page, f"{socket}{rest}ws", unquote(parts.fragment), _is_loopback(host))


def _is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
