import pytest

from roundkeeper.server.stores.interface import StoreError
from roundkeeper.server.stores.redis.urls import read_url
from tests.support.redis import free_port


@pytest.mark.parametrize(
    ("url", "seeds", "options"),
    [
        ("redis://db", [("db", 6379)], {}),
        (
            " REDIS://me:p%40ss@[::1]:7000/2\n",
            [("::1", 7000)],
            {"username": "me", "password": "p@ss", "db": 2},
        ),
        (
            "unix://:pw@/run/my%20redis.sock?db=1",
            [("/run/my redis.sock", 0)],
            {"password": "pw", "db": 1},
        ),
        ("rediss://db?ssl_ca_certs=/etc/ca.pem", [("db", 6379)], {"ssl_ca_certs": "/etc/ca.pem"}),
        ("redis+cluster://:pw@a:7000,b", [("a", 7000), ("b", 6379)], {"password": "pw"}),
        ("redis+sentinel://a,b:1/tables/4", [("a", 26379), ("b", 1)], {"db": 4}),
    ],
)
def test_a_url_gives_hosts_and_options(url, seeds, options):
    target = read_url(url)
    target.options.pop("connection_class", None)
    assert (list(target.seeds), target.options) == (seeds, options)


def test_sentinels_have_their_own_password():
    target = read_url("rediss+sentinel://:data@a/tables?sentinel_password=watch")
    assert (target.options["password"], target.sentinel_options["password"]) == ("data", "watch")
    assert target.description == "Redis tables under Sentinel at a:26379 over TLS"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("hunter2@db:6379", "must start with"),
        ("http://:hunter2@db", "must start with"),
        ("redis://:hunter2@", "no host"),
        ("redis://:hunter2@db:port", "port"),
        ("redis://me:hunter2", "port"),
        ("redis://me:1/hunter2@db", "%2F"),
        ("redis://me:1#hunter2@db", "%23"),
        ("redis://me:1?hunter2@db", "options"),
        ("redis://:hunter2@db/first", "database number"),
        ("redis://:hunter2@db?ssl_ca_certs=ca.pem", "options of redis://"),
        ("redis://:hunter2@a,b", "several hosts"),
        ("unix://redis.sock?password=hunter2", "unix:///"),
        ("redis+sentinel://:hunter2@a", "name the primary"),
        ("redis+cluster://:hunter2@a/1", "only database 0"),
    ],
)
def test_a_bad_url_is_refused_without_repeating_it(url, cause):
    with pytest.raises(StoreError, match=cause) as refusal:
        read_url(url)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("form", ["redis://{}", "redis+sentinel://{}/tables", "redis+cluster://{}"])
async def test_an_unreachable_redis_is_one_line_without_the_password(connect, form):
    place = f"127.0.0.1:{free_port()}"
    with pytest.raises(StoreError, match=rf"\ACannot use .* at {place}: .*\Z") as refusal:
        await connect(form.format(f":hunter2@{place}"))
    assert "hunter2" not in str(refusal.value)
