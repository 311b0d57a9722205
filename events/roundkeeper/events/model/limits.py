"""Limits on what users send, and the types that enforce them.

A limit may be lowered, but not raised past what a log can hold: see `capacity.py`.
"""

from typing import Annotated

from msgspec import Meta

from roundkeeper.events.model import capacity
from roundkeeper.events.model.capacity import Stored

CREATURES = 500
ITEMS = 100
OBJECTS = 1000
DEFINITIONS = 500
PACK_ENTRIES = 5000
PACKS = 20
"""How many packs one table may use."""
PLAYERS = 50
EFFECTS_PER_CREATURE = 50
NUMBERS_PER_CREATURE = 100
FACTS = 1000
CALLS = 20
"""How many of the GM's calls for rolls may wait at once."""
ZONES = 50
ZONE_CELLS = 51 * 51
MAP_SIDE = 250
NAME_LENGTH = 80
TEXT_LENGTH = 2000
PICTURE_LENGTH = 900_000
NUMBER = 1_000_000_000
DICE_PER_ROLL = 200
NOTATION_LENGTH = 100
NOTATION_DEPTH = 10
"""How deep the brackets of dice notation may go."""
THROWS_PER_REROLLED_DIE = 20
"""How often a die may need throwing, on average, before a face stands."""
REROLLS = 2000
"""The rerolls in one throw, after which a die counts as the lowest face that may stand.

Fair dice do not come near it, but those with which bots try an action out always show one face.
"""
REACTION_DEPTH = 8
"""How deep reactions to reactions may go."""
CHAINED_REACTIONS = 100
"""How many reactions to reactions one command may hold."""
AMENDED_COMMITS = 5000
"""How many commits in play an amendment may go back over."""
PAUSED_BYTES = 250_000
"""The size of the events since a paused action began, which stay in memory until it ends."""
OPEN_APPEALS = 3
"""How many of one seat's requests to the GM may wait for an answer."""
TAKE_BACK_COMMITS = 500
"""How far back a player's last action is looked for."""
REMARK_LENGTH = 300
ROUNDS_A_MINUTE = 10
MINUTES = 1_000_000
"""The longest that an effect can be timed for."""
DAYS_PASSED = 365
"""The most time that one command lets pass."""
COMMAND_EVENTS = 6000
COMMAND_BYTES = 4 * 2**20
COMMAND_DICE = 20_000

# In Python, `$` alone would let a final line break through.
_NO_CONTROLS = r"^[^\x00-\x1f\x7f-\x9f]*$(?!\n)"
Name = Annotated[
    str,
    Meta(min_length=1, max_length=NAME_LENGTH, pattern=_NO_CONTROLS),
    Stored(min_length=1, max_length=capacity.NAME_LENGTH, pattern=_NO_CONTROLS),
]
Label = Annotated[str, Meta(max_length=NAME_LENGTH), Stored(max_length=capacity.NAME_LENGTH)]
Text = Annotated[str, Meta(max_length=TEXT_LENGTH), Stored(max_length=capacity.TEXT_LENGTH)]
Remark = Annotated[str, Meta(max_length=REMARK_LENGTH), Stored(max_length=capacity.TEXT_LENGTH)]
Number = Annotated[
    int, Meta(ge=-NUMBER, le=NUMBER), Stored(ge=-capacity.NUMBER, le=capacity.NUMBER)
]
Count = Annotated[int, Meta(ge=0, le=NUMBER), Stored(ge=0, le=capacity.NUMBER)]
Seq = Annotated[int, Meta(ge=0, le=2**53 - 1)]
Distance = Annotated[int, Meta(ge=0, le=10_000)]
Coordinate = Annotated[int, Meta(ge=-10_000, le=10_000)]
Cell = tuple[Coordinate, Coordinate]
Cells = Annotated[
    tuple[Cell, ...],
    Meta(max_length=MAP_SIDE * MAP_SIDE),
    Stored(max_length=capacity.MAP_SIDE * capacity.MAP_SIDE),
]
Names = Annotated[
    tuple[Name, ...], Meta(max_length=CREATURES), Stored(max_length=capacity.CREATURES)
]
Numbers = Annotated[
    dict[Name, Number],
    Meta(max_length=NUMBERS_PER_CREATURE),
    Stored(max_length=capacity.NUMBERS_PER_CREATURE),
]
Amount = (
    Number
    | Annotated[str, Meta(max_length=NOTATION_LENGTH), Stored(max_length=capacity.NOTATION_LENGTH)]
)
"""A plain number or dice notation."""
Setting = bool | Number | Label | Annotated[tuple[Name, ...], Meta(max_length=100)]
Settings = Annotated[dict[Name, Setting], Meta(max_length=100)]
MapSide = Annotated[int, Meta(ge=1, le=MAP_SIDE), Stored(ge=1, le=capacity.MAP_SIDE)]
