"""The Python client. Only the names here are public; requests are in `roundkeeper.events.wire`."""

from roundkeeper.clients.channel import Status
from roundkeeper.clients.host import Host, connect_host
from roundkeeper.clients.seat import Client, News, connect
from roundkeeper.events.model.refusal import Refusal

__all__ = ["Client", "Host", "News", "Refusal", "Status", "connect", "connect_host"]
