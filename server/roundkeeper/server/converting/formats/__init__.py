"""Each tool's files, read into stat blocks and spells."""
