"""What is wrong with a mission that is well formed: goals that cannot be met, and things that do nothing."""
