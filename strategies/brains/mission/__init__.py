"""What is left to do, worked out from the goals."""
