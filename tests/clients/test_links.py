import pytest

from roundkeeper.clients.links import address_of
from roundkeeper.events.model.refusal import Refusal


@pytest.mark.parametrize(
    ("link", "socket"),
    [
        ("http://127.0.0.1:8000/#t", "ws://127.0.0.1:8000/ws"),
        (" HTTP://[::1]:8000#t\n", "ws://[::1]:8000/ws"),
        ("https://example.org/table/index.html#t", "wss://example.org/table/ws"),
        ("wss://example.org/table/ws#t", "wss://example.org/table/ws"),
    ],
)
def test_a_link_gives_its_socket_and_keeps_a_proxys_prefix(link, socket):
    assert address_of(link)[1:3] == (socket, "t")


@pytest.mark.parametrize("link", ["", "s3cret", "ftp://host/#s3cret", "http://host:port/#s3cret"])
def test_anything_else_is_refused_without_being_repeated(link):
    with pytest.raises(
        Refusal, match=r"^That is not a link\. One looks like http://HOST:PORT/#TOKEN\.$"
    ):
        address_of(link)
