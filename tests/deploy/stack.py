"""The services of compose.yaml, run without containers. Only addresses and paths are changed."""

import os
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, suppress
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path

from websockets.asyncio.client import connect

from tests.deploy.files import DEPLOY, compose_services, dockerfile, moved
from tests.support.certificates import self_signed
from tests.support.redis import HOST, RedisProcess, free_port, wait_until
from tests.support.server import clean_environment
from tests.support.wire import Wire

HOST_KEY, PASSWORD = "the-host-key", "the-redis-password"
_PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"])
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Container:
    """A command that listens on a port, with its output in a file."""

    def __init__(self, command, port, log, **variables):
        self.command, self.port, self.log = command, port, log
        self.environment = clean_environment(**variables | {"PATH": _PATH})

    def __enter__(self):
        with self.log.open("ab") as output:
            self.process = subprocess.Popen(
                self.command, env=self.environment, stdout=output, stderr=output
            )
        return self

    def __exit__(self, *_):
        self.stop()

    start = __enter__

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def listens(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(OSError), socket.create_connection((HOST, self.port)):
            return True
        return False

    def healthy(self):
        [check] = dockerfile("HEALTHCHECK")
        return subprocess.run(check, env=self.environment, capture_output=True).returncode == 0


class Stack(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.http_port, self.https_port = free_port(), free_port()
        self.origin = f"https://{HOST}:{self.https_port}"
        self.services = compose_services(
            REDIS_PASSWORD=PASSWORD, HOST_KEY=HOST_KEY, PUBLIC_URL=self.origin
        )
        self.tls = ssl.create_default_context(cafile=self_signed(folder)[0])

    def up(self):
        self.redis = self.enter_context(self._redis())
        self.nodes = [self.enter_context(self._node(name)) for name in ("node-1", "node-2")]
        proxy = self.enter_context(self._proxy())
        wait_until(lambda: all(each.listens() for each in [*self.nodes, proxy]), "the stack", 60)
        return self

    def get(self, path, *, plain_port=None):
        """By default through the proxy, over TLS."""
        if plain_port:
            connection = HTTPConnection(HOST, plain_port)
        else:
            connection = HTTPSConnection(HOST, self.https_port, context=self.tls)
        connection.request("GET", path, headers={"Connection": "close"})
        with connection.getresponse() as response:
            return response.status, response.headers, response.read()

    async def browser(self, token=None, origin=None, **join):
        url = f"wss://{HOST}:{self.https_port}/ws"
        wire = Wire(await connect(url, ssl=self.tls, origin=origin or self.origin, proxy=None))
        if token:
            await wire.ok("join", token=token, **join)
        return wire

    def _redis(self):
        service = self.services["redis"]
        _, config, *options = service["command"]
        mounts = {inside: outside for outside, inside, *_ in _split(service["volumes"])}
        options = [HOST if option == "0.0.0.0" else option for option in options]
        return RedisProcess(self.folder / "redis", *options, config=DEPLOY / mounts[config])

    def _node(self, name):
        service, port = self.services[name], free_port()
        variables = dict(pair.split("=") for line in dockerfile("ENV") for pair in line)
        variables |= service["environment"]
        variables |= {
            "ROUNDKEEPER_HOST": HOST,
            "ROUNDKEEPER_PORT": str(port),
            "ROUNDKEEPER_DATA": str(self.folder / name),
            "ROUNDKEEPER_REDIS": moved(
                variables["ROUNDKEEPER_REDIS"], {"@redis:6379": f"@{HOST}:{self.redis.port}"}
            ),
        }
        return Container(service["entrypoint"], port, self.folder / f"{name}.log", **variables)

    def _proxy(self):
        (site, *_), (_, tls, _) = _split(self.services["proxy"]["volumes"])
        places = {
            "node-1:8000": f"{HOST}:{self.nodes[0].port}",
            "node-2:8000": f"{HOST}:{self.nodes[1].port}",
            "listen 80": f"listen {HOST}:{self.http_port}",
            "listen 443": f"listen {HOST}:{self.https_port}",
            tls: self.folder,
        }
        paths = "".join(f"{kind}_temp_path {kind};" for kind in _TEMPORARY)
        config = self.folder / "nginx.conf"
        config.write_text(
            "daemon off; pid nginx.pid; events {} "
            f"http {{ access_log off; {paths}\n{moved((DEPLOY / site).read_text(), places)} }}"
        )
        command = ["nginx", "-e", "stderr", "-p", self.folder, "-c", config]
        return Container(command, self.https_port, self.folder / "nginx.log")


def _split(volumes):
    return [volume.split(":") for volume in volumes]
