"""The rule kit, and the rule systems that are written with it."""
