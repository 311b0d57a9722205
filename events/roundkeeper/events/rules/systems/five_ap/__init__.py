"""five-ap: five action points a turn, shared by actions and reactions."""
