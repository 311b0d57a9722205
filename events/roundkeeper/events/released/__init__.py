"""What is kept only so that programs written for an earlier release still work."""
