"""Everything between a socket and a table."""
