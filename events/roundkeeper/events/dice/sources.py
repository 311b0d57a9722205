"""Where the faces of dice come from."""

from hashlib import blake2b
from typing import Protocol

from roundkeeper.events.dice import Plan, Throw, throw


class Dice(Protocol):
    typed: bool

    def throw(self, plan: Plan, roller: str | None, occasion: str) -> Throw:
        """`occasion` names the roll by what it is for, so that a rewind does not change it."""


class KeyedDice:
    """Faces that follow from a table's secret, so that rewinding is no way to fish for dice."""

    typed = False

    def __init__(self, secret: bytes, epoch: int) -> None:
        self._secret = secret
        self._epoch = epoch

    def throw(self, plan: Plan, roller: str | None, occasion: str) -> Throw:
        drawn = 0

        def draw(sides: int) -> int:
            nonlocal drawn
            drawn += 1
            message = f"{self._epoch}\t{occasion}\t{drawn}\t{sides}".encode()
            digest = blake2b(message, key=self._secret, digest_size=8).digest()
            return int.from_bytes(digest) % sides + 1

        return throw(plan, draw)
