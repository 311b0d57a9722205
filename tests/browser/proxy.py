"""A real nginx that serves a Roundkeeper under the path /table/."""

import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.support.redis import HOST, free_port

WEBSOCKETS = """proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;
    proxy_set_header Host $http_host; proxy_http_version 1.1;"""
CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server {{
        listen {host}:{port};
        location /table/ {{
            proxy_pass {target}/;
            {directives}
        }}
    }}
}}
"""


@contextmanager
def proxy(server, folder, directives, port=None):
    """Gives the port. Nothing outside /table/ is served."""
    port = port or free_port()
    config = folder / "nginx.conf"
    config.write_text(CONFIG.format(host=HOST, port=port, target=server.url, directives=directives))
    with subprocess.Popen(["nginx", "-e", "stderr", "-p", folder, "-c", config]) as nginx:
        try:
            while not _listening(port):
                assert nginx.poll() is None, "nginx did not start."
                time.sleep(0.02)
            yield port
        finally:
            nginx.terminate()


def _listening(port):
    with suppress(ConnectionRefusedError), socket.create_connection((HOST, port)):
        return True
    return False
