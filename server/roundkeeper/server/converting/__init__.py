"""Other tools' monsters, characters and spells, turned into a pack."""
