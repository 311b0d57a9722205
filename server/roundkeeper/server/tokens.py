"""Table ids, seat tokens, and how secrets are compared."""

import hmac
import re
import secrets

from roundkeeper.events.model.state import GM, SPECTATOR, Encounter

_TABLE_ID = re.compile(r"[0-9a-z]{1,32}")


def new_table_id() -> str:
    return secrets.token_hex(8)


def table_id_for(salt: str, content: bytes) -> str:
    """The same id for the same content. The salt keeps players from guessing at that content."""
    return hmac.digest(salt.encode(), content, "sha256").hex()[:16]


def is_table_id(text: str) -> bool:
    """Only such text may become part of a key in the store."""
    return _TABLE_ID.fullmatch(text) is not None


def new_token(table: str) -> str:
    return f"{table}.{secrets.token_hex(16)}"


def table_of(token: str) -> str | None:
    table = token.partition(".")[0]
    return table if is_table_id(table) else None


def same_secret(given: str, kept: str) -> bool:
    """Compared in constant time. Nothing matches an empty secret, such as a revoked token."""
    return bool(kept) and hmac.compare_digest(given.encode(), kept.encode())


def seat_of(token: str, tokens: dict[str, str]) -> str | None:
    return next((seat for seat, kept in tokens.items() if same_secret(token, kept)), None)


def seats_named_in(encounter: Encounter) -> list[str]:
    players = (creature.player for creature in encounter.creatures.values() if creature.player)
    return list(dict.fromkeys([GM, SPECTATOR, *players]))


def seat_order(seat: str) -> tuple[bool, bool, str]:
    """The GM, then the players by name, then the spectator."""
    return seat != GM, seat == SPECTATOR, seat.casefold()
