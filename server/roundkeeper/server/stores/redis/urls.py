"""Reading a Redis URL. No message here repeats any part of one, since it may hold a password."""

from typing import Any, Literal
from urllib.parse import parse_qsl, unquote, urlsplit

from msgspec import Struct
from redis.asyncio.connection import UnixDomainSocketConnection, parse_url

from roundkeeper.server.stores.interface import StoreError

Address = tuple[str, int]
"""A host and port, or a unix socket's path and 0."""

Kind = Literal["single", "sentinel", "cluster"]

_KINDS: dict[str, Kind] = {
    "redis": "single",
    "rediss": "single",
    "unix": "single",
    "redis+sentinel": "sentinel",
    "rediss+sentinel": "sentinel",
    "redis+cluster": "cluster",
    "rediss+cluster": "cluster",
}
_TLS_OPTIONS = (
    "ssl_ca_certs",
    "ssl_certfile",
    "ssl_keyfile",
    "ssl_cert_reqs",
    "ssl_check_hostname",
)


class Target(Struct, frozen=True):
    """What a Redis URL says: which servers to connect to, and how."""

    kind: Kind
    seeds: tuple[Address, ...]
    service: str
    """The name that the Sentinels know the primary by."""
    options: dict[str, Any]
    """Arguments for redis-py's connections, less the address."""
    sentinel_options: dict[str, Any]
    description: str


def read_url(url: str) -> Target:
    scheme = url.strip().partition("://")[0].lower()
    if scheme not in _KINDS:
        raise _bad("it must start with " + ", ".join(f"{known}://" for known in _KINDS))
    try:
        return _read(scheme, url.strip())
    except ValueError:
        raise _bad("a host, port or option's value cannot be read") from None


def _bad(cause: str) -> StoreError:
    return StoreError(f"The Redis URL is not valid: {cause}.")


def _read(scheme: str, url: str) -> Target:
    kind, plain = _KINDS[scheme], scheme.partition("+")[0]
    authority, _, rest = url.partition("://")[2].partition("/")
    if "#" in url or (plain != "unix" and "@" in rest.partition("?")[0]):
        raise _bad("write / ? # and @ in a password as %2F %3F %23 and %40")
    # Only the part after the hosts goes to urlsplit, which expects a single host.
    authority, mark, early_query = authority.partition("?")
    parts = urlsplit(f"x://x{mark}{early_query}" + (f"/{rest}" if rest else ""))
    login, at, hosts = authority.rpartition("@")

    allowed = ["db", "username", "password"]
    allowed += _TLS_OPTIONS if plain == "rediss" else ()
    allowed += ("sentinel_username", "sentinel_password") if kind == "sentinel" else ()
    if any(name not in allowed for name, _ in parse_qsl(parts.query, keep_blank_values=True)):
        raise _bad(f"the options of {scheme}:// are {', '.join(allowed)}")
    options: dict[str, Any] = dict(parse_url(f"{plain}://{login}{at}?{parts.query}"))
    sentinel_login = {
        name: options.pop(f"sentinel_{name}", None) for name in ("username", "password")
    }

    service, path = "", [unquote(part) for part in parts.path.split("/") if part]
    seeds: tuple[Address, ...]
    if plain == "unix":
        if hosts or not path:
            raise _bad("a socket is written as unix:///path/to/redis.sock")
        seeds, path = ((unquote(parts.path), 0),), []
        options["connection_class"] = UnixDomainSocketConnection
    else:
        seeds = tuple(
            _address(host, 26379 if kind == "sentinel" else 6379) for host in hosts.split(",")
        )
    if kind == "single" and len(seeds) > 1:
        raise _bad("several hosts need redis+sentinel:// or redis+cluster://")
    if kind == "sentinel":
        if not path:
            raise _bad("name the primary after the Sentinels, as in redis+sentinel://host/mymaster")
        service = path.pop(0)
    if path:
        if len(path) > 1 or not path[0].isdecimal():
            raise _bad("only a database number may follow")
        options.setdefault("db", int(path[0]))
    if kind == "cluster" and options.get("db"):
        raise _bad("a Cluster has only database 0")

    places = ",".join(map(named, seeds))
    description = {
        "single": f"Redis at {places}",
        "sentinel": f"Redis {service} under Sentinel at {places}",
        "cluster": f"Redis Cluster at {places}",
    }[kind] + (" over TLS" if plain == "rediss" else "")
    return Target(kind, seeds, service, options, options | sentinel_login | {"db": 0}, description)


def _address(text: str, default_port: int) -> Address:
    parts = urlsplit(f"//{text.strip()}")
    if not parts.hostname:
        raise _bad("it names no host")
    return parts.hostname, parts.port or default_port


def named(address: Address) -> str:
    host, port = address
    return f"{host}:{port}" if port else host
