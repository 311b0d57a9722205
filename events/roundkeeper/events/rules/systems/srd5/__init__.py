"""Fifth edition, after the System Reference Document 5.1."""
