"""Players that choose among the legal actions and reactions of any rule system."""
