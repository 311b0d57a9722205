"""Stated limits on what users send. Stored logs pass through these types: never lower one."""

from typing import Annotated

from msgspec import Meta

CREATURES = 500
OBJECTS = 1000
DEFINITIONS = 500
PLAYERS = 50
EFFECTS_PER_CREATURE = 50
NUMBERS_PER_CREATURE = 100
FACTS = 1000
MAP_SIDE = 250
NAME_LENGTH = 80
TEXT_LENGTH = 2000
PICTURE_LENGTH = 900_000
NUMBER = 1_000_000_000
DICE_PER_ROLL = 200
DIE_SIDES = 1000
NOTATION_LENGTH = 100
REACTION_DEPTH = 8
"""Of reactions to reactions."""
PAUSED_BYTES = 250_000
"""Of events since a paused action began. They are all kept in memory until it ends."""
COMMAND_EVENTS = 6000
COMMAND_BYTES = 4 * 2**20
COMMAND_DICE = 20_000

# In Python, `$` alone would let a final line break through.
Name = Annotated[
    str, Meta(min_length=1, max_length=NAME_LENGTH, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$(?!\n)")
]
Label = Annotated[str, Meta(max_length=NAME_LENGTH)]
Text = Annotated[str, Meta(max_length=TEXT_LENGTH)]
Number = Annotated[int, Meta(ge=-NUMBER, le=NUMBER)]
Count = Annotated[int, Meta(ge=0, le=NUMBER)]
Seq = Annotated[int, Meta(ge=0, le=2**53 - 1)]
Distance = Annotated[int, Meta(ge=0, le=10_000)]
Coordinate = Annotated[int, Meta(ge=-10_000, le=10_000)]
Cell = tuple[Coordinate, Coordinate]
Cells = Annotated[tuple[Cell, ...], Meta(max_length=MAP_SIDE * MAP_SIDE)]
Names = Annotated[tuple[Name, ...], Meta(max_length=CREATURES)]
Numbers = Annotated[dict[Name, Number], Meta(max_length=NUMBERS_PER_CREATURE)]
Amount = Number | Annotated[str, Meta(max_length=NOTATION_LENGTH)]
"""A plain number or dice notation."""
Setting = bool | Number | Label | Annotated[tuple[Name, ...], Meta(max_length=100)]
Settings = Annotated[dict[Name, Setting], Meta(max_length=100)]
