"""Real Redis servers on loopback: alone, under Sentinel, and as a Cluster."""

import random
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS
from redis.retry import Retry

HOST = "127.0.0.1"
SHIPPED_CONFIG = Path(__file__).parents[2] / "deploy/redis.conf"


def free_port():
    """A port below the range of outgoing connections, so it stays free while its server is down."""
    while True:
        port = random.SystemRandom().randrange(12_000, 32_000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind((HOST, port))
            return port


def wait_until(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while True:
        with suppress(redis.RedisError):
            if condition():
                return
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)


def _url(kind, servers, password=None, tls=None, path=""):
    hosts = ",".join(f"{HOST}:{server.port}" for server in servers)
    login = f":{password}@" if password else ""
    url = f"redis{'s' if tls else ''}{kind}://{login}{hosts}{path}"
    return f"{url}?ssl_ca_certs={tls[0]}" if tls else url


def _login(password):
    return ["--requirepass", password, "--masterauth", password] if password else []


class RedisProcess:
    """`args` are redis-server's own, and override deploy/redis.conf. It keeps its port.

    With `tls`, a certificate and its key, it speaks only TLS, to its peers too.
    """

    def __init__(self, folder, *args, config=SHIPPED_CONFIG, tls=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = _url("", [self], tls=tls)
        self.process = None
        self.args = [str(arg) for arg in args]
        # A copy, because a Sentinel has the servers that it directs rewrite their files.
        self.config = Path(shutil.copy(config, self.folder / "redis.conf"))
        self.tls = tls
        password = dict(zip(self.args, self.args[1:], strict=False)).get("--requirepass")
        self.client = redis.Redis(
            HOST,
            self.port,
            password=password,
            ssl=bool(tls),
            ssl_ca_certs=tls and tls[0],
            protocol=2,
            retry=Retry(NoBackoff(), 0),
            socket_timeout=10,
        )

    def command_line(self):
        settings = {"bind": HOST, "port": self.port}
        if self.tls:
            certificate, key = self.tls
            settings |= {
                "port": 0,
                "tls-port": self.port,
                "tls-cert-file": certificate,
                "tls-key-file": key,
                "tls-ca-cert-file": certificate,
                "tls-auth-clients": "no",
                "tls-replication": "yes",
                "tls-cluster": "yes",
            }
        options = [str(part) for name, value in settings.items() for part in (f"--{name}", value)]
        return ["redis-server", str(self.config), *options, *self.args]

    def start(self, *, dies_at_size_limit=False):
        """At a file size limit, a write fails as on a full disk, or else Redis dies in it."""
        log = self.folder / "redis.log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                self.command_line(),
                cwd=self.folder,
                stdout=output,
                stderr=output,
                restore_signals=dies_at_size_limit,  # Python itself ignores SIGXFSZ
            )

        def answers():
            assert self.process.poll() is None, log.read_text()
            return self.client.ping()

        wait_until(answers, "Redis to start")
        return self

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
        self.client.connection_pool.disconnect()

    def stop(self):
        if self.process:
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(5)
        self.kill()

    @property
    def pid(self):
        return self.process.pid

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def __enter__(self):
        return self if self.running else self.start()

    def __exit__(self, *_):
        self.kill()


class Group:
    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()


class SentinelGroup(Group):
    """A primary, one replica and three Sentinels, which fail over only when a test says so."""

    def __init__(self, folder, password=None, tls=None):
        options = _login(password)
        self.servers = [RedisProcess(folder / f"redis-{i}", *options, tls=tls) for i in range(2)]
        self.primary, self.replica = self.servers
        self.sentinels = []
        for i in range(3):
            config = folder / f"sentinel-{i}.conf"
            config.write_text(
                f"sentinel monitor tables {HOST} {self.primary.port} 2\n"
                "sentinel failover-timeout tables 2000\n"
                + (f"sentinel auth-pass tables {password}\n" if password else "")
            )
            self.sentinels.append(
                RedisProcess(folder / f"sentinel-{i}", "--sentinel", config=config, tls=tls)
            )
        self.processes = self.servers + self.sentinels
        self.url = _url("+sentinel", self.sentinels, password, tls, "/tables")

    def start(self):
        self.primary.start()
        self.rejoin()
        for sentinel in self.sentinels:
            sentinel.start()
        self.settle()

    def rejoin(self):
        """Start the server that is down, as a replica of the other."""
        own = self.replica.args
        self.replica.args = [*own, "--replicaof", HOST, str(self.primary.port)]
        self.replica.start()
        self.replica.args = own
        wait_until(lambda: self.replica.client.info()["master_link_status"] == "up", "the replica")

    def settle(self):
        """Wait until every Sentinel could lead a failover."""

        def ready(sentinel):
            state = sentinel.client.sentinel_master("tables")
            replicas = sentinel.client.sentinel_slaves("tables")
            return (
                (state["port"], state["num-other-sentinels"]) == (self.primary.port, 2)
                and state["flags"] == "master"
                and [replica["flags"] for replica in replicas] == ["slave"]
            )

        wait_until(lambda: all(map(ready, self.sentinels)), "the Sentinels to agree")

    def fail_over(self):
        """Kill the primary and wait for the Sentinels to promote the replica."""
        self.primary.kill()
        self._suspect_after(500)

        def promoted(sentinel):
            return sentinel.client.sentinel_master("tables")["port"] == self.replica.port

        wait_until(lambda: all(map(promoted, self.sentinels)), "a promotion", 60)
        self._suspect_after(30_000)
        self.primary, self.replica = self.replica, self.primary

    def _suspect_after(self, milliseconds):
        """Sentinels left this impatient would take a busy machine for a dead primary."""
        for sentinel in self.sentinels:
            sentinel.client.sentinel_set("tables", "down-after-milliseconds", milliseconds)


class RedisCluster(Group):
    """Three primaries that share the slots evenly."""

    def __init__(self, folder, password=None, tls=None):
        self.bus_ports = [free_port() for _ in range(3)]
        options = ["--cluster-enabled", "yes", *_login(password)]
        self.processes = [
            RedisProcess(folder / f"shard-{i}", *options, "--cluster-port", port, tls=tls)
            for i, port in enumerate(self.bus_ports)
        ]
        self.url = _url("+cluster", self.processes, password, tls)
        self.owners = [
            self.processes[slot * 3 // REDIS_CLUSTER_HASH_SLOTS]
            for slot in range(REDIS_CLUSTER_HASH_SLOTS)
        ]

    def start(self):
        for epoch, shard in enumerate(self.processes, 1):
            shard.start()
            slots = [slot for slot, owner in enumerate(self.owners) if owner is shard]
            cluster(shard, "ADDSLOTSRANGE", slots[0], slots[-1])
            cluster(shard, "SET-CONFIG-EPOCH", epoch)
        for i, shard in enumerate(self.processes):
            cluster(self.processes[i - 1], "MEET", HOST, shard.port, self.bus_ports[i])
        self.settle()

    def settle(self):
        wait_until(
            lambda: all(b"cluster_state:ok" in cluster(shard, "INFO") for shard in self.processes),
            "the Cluster to form",
        )

    def moving(self, slot):
        """Move a slot to the next shard a key at a time, yielding at each half-moved state."""
        source = self.owners[slot]
        target = self.processes[self.processes.index(source) - 1]
        source_id, target_id = cluster(source, "MYID"), cluster(target, "MYID")
        cluster(target, "SETSLOT", slot, "IMPORTING", source_id)
        cluster(source, "SETSLOT", slot, "MIGRATING", target_id)
        yield
        while keys := cluster(source, "GETKEYSINSLOT", slot, 1):
            source.client.execute_command("MIGRATE", HOST, target.port, keys[0], 0, 10_000)
            yield
        for shard in dict.fromkeys([target, source, *self.processes]):
            cluster(shard, "SETSLOT", slot, "NODE", target_id)
        self.owners[slot] = target


def cluster(shard, *args):
    return shard.client.execute_command("CLUSTER", *args)
