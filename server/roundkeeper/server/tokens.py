"""Table ids, seat tokens, and how secrets are compared."""

import hmac
import re
import secrets

from roundkeeper.events.model.state import GM, SPECTATOR, Encounter

_TABLE_ID = re.compile(r"[0-9a-z]{1,32}")


def new_table_id() -> str:
    return secrets.token_hex(8)


def table_id_for(salt: str, content: bytes) -> str:
    """Derive a table's id from some content, so that the same content gives the same id.

    The salt stops a player who knows the id from testing guesses at the content.
    """
    return hmac.digest(salt.encode(), content, "sha256").hex()[:16]


def is_table_id(text: str) -> bool:
    """Whether text has the form of a table's id, and so is safe to use in a store's keys."""
    return _TABLE_ID.fullmatch(text) is not None


def new_token(table: str) -> str:
    return f"{table}.{secrets.token_hex(16)}"


def table_of(token: str) -> str | None:
    table = token.partition(".")[0]
    return table if is_table_id(table) else None


def same_secret(given: str, kept: str) -> bool:
    """Compare secrets in constant time. An empty one, such as a revoked token, never matches."""
    return bool(kept) and hmac.compare_digest(given.encode(), kept.encode())


def seat_of(token: str, tokens: dict[str, str]) -> str | None:
    return next((seat for seat, kept in tokens.items() if same_secret(token, kept)), None)


def seats_named_in(encounter: Encounter) -> list[str]:
    players = (creature.player for creature in encounter.creatures.values() if creature.player)
    return list(dict.fromkeys([GM, SPECTATOR, *players]))


def seat_order(seat: str) -> tuple[bool, bool, str]:
    """A sort key: the GM, then the players by name, then the spectator."""
    return seat != GM, seat == SPECTATOR, seat.casefold()
