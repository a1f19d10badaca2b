"""Goals, triggers, and the conditions and results that they are made of."""
