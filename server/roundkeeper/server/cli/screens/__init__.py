"""The programs that take over a terminal: the live table and the replay."""
