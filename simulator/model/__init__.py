"""The plain, immutable, picklable description of one mission under one set of rules."""
