"""The prose of stat blocks and spells, read into definitions for `srd5`."""
