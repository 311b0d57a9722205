"""Turns the lines typed at `roundkeeper play` into requests."""
