"""For any game that has no rule system here: the GM rules on what the books would."""
