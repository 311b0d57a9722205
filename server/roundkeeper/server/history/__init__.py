"""Reads a stored log: audit, past views, statistics, exports, imports and forks."""
