"""Where logs are kept: Redis streams or SQLite, behind one interface."""
