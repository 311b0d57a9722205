"""A past to ask questions of, whether it is a live table, a GM's export or a player's."""
