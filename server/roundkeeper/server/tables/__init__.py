"""Tables in memory: loading them, running their commands and telling their audiences."""
