"""Readers for the files that people write: encounters and rosters."""
