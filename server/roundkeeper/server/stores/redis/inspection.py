"""Start-up checks of each Redis primary: whether it is usable, and whether it could lose data."""

from roundkeeper.server.stores.interface import StoreError, Unavailable
from roundkeeper.server.stores.redis.client import Client
from roundkeeper.server.stores.redis.urls import Address, named

OLDEST_VERSION = 7

_POWER_CUT = "a power cut can lose the last commits"
_SAFE_SETTINGS = {
    "appendfsync": ("always", _POWER_CUT),
    "no-appendfsync-on-rewrite": ("no", _POWER_CUT),
    "aof-load-truncated": ("no", "a write that a crash cuts short can later displace a commit"),
}


async def _info(client: Client, address: Address) -> dict[str, str]:
    lines = (await client.ask(address, "INFO")).decode().splitlines()
    return dict(line.split(":", 1) for line in lines if ":" in line)


async def require_fit(client: Client, address: Address) -> None:
    info, name = await _info(client, address), f"Redis at {named(address)}"
    version = info["redis_version"]
    if int(version.split(".")[0]) < OLDEST_VERSION:
        raise StoreError(
            f"{name} is version {version}; Roundkeeper needs {OLDEST_VERSION}.0 or later."
        )
    if "sentinel_masters" in info:
        raise StoreError(f"{name} is a Sentinel; use redis+sentinel://HOST:PORT/NAME.")
    if info.get("cluster_enabled") == "1" and not client.topology.sharded:
        raise StoreError(f"{name} is part of a Cluster; use redis+cluster://.")
    if info.get("role") == "slave":
        raise StoreError(f"{name} is a replica, which takes no writes.")


async def risks(client: Client, address: Address) -> list[str]:
    info, name = await _info(client, address), f"Redis at {named(address)}"
    found = []
    if info.get("aof_enabled") == "0":
        found.append(
            f"{name} has appendonly off: a restart loses every commit since its last save."
        )
    else:
        found += await _journal_risks(client, address, name)
    policy = info.get("maxmemory_policy", "")
    if policy.startswith("allkeys"):
        found.append(
            f"{name} has maxmemory-policy {policy}: "
            "when full it deletes whole logs. Use noeviction."
        )
    replicas = int(info.get("connected_slaves", 0))
    if replicas < client.replicas:
        found.append(
            f"{name} has {replicas} of the {client.replicas} replicas asked for: "
            "commands get unavailable until it has them."
        )
    elif replicas and not client.replicas:
        found.append(
            f"{name} has replicas: a failover can lose the last commits unless --replicas is set."
        )
    return found


async def _journal_risks(client: Client, address: Address, name: str) -> list[str]:
    try:
        reply = [
            word.decode() for word in await client.ask(address, "CONFIG", "GET", *_SAFE_SETTINGS)
        ]
    except Unavailable:
        wanted = ", ".join(f"{setting} {safe}" for setting, (safe, _) in _SAFE_SETTINGS.items())
        return [f"{name} does not show its settings: check that it has {wanted}."]
    settings = dict(zip(reply[::2], reply[1::2], strict=True))
    return [
        f"{name} has {setting} {settings[setting]}: {risk}. Use {safe}."
        for setting, (safe, risk) in _SAFE_SETTINGS.items()
        if settings.get(setting, safe) != safe
    ]
