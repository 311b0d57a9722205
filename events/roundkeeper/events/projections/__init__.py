"""What each audience may see. Every exit goes through `sight`."""
