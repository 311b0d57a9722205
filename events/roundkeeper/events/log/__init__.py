"""What a table stores: events, commits, and how they rebuild the state."""
