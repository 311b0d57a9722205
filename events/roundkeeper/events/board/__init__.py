"""The grid of square cells: its geometry, and routes across it."""

from roundkeeper.events.board.geometry import (
    DIRECTIONS,
    SIZES,
    SPAN,
    clear_line,
    distance,
    footprint,
    heading,
    line,
    on_map,
    squeezes,
    turned,
)
from roundkeeper.events.board.routes import Ground

__all__ = [
    "DIRECTIONS", "SIZES", "SPAN", "Ground", "clear_line", "distance", "footprint", "heading",
    "line", "on_map", "squeezes", "turned",
]  # fmt: skip
