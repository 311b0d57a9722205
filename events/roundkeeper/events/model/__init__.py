"""What a table is made of: its state, definitions, encounter files and limits."""
