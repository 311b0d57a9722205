"""Reads a table's history in the same way from a live link, a GM's export or a player's."""
