"""Amending the past: going back to a step, changing it, and playing the rest again."""
