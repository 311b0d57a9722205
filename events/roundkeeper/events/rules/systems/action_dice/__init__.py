"""action-dice: three dice a turn, spent on actions and reactions, and no action twice."""
