"""dc20: four action points, refilled as a turn ends, and a little more for each 5 over."""
