"""The worth of each action on offer, and the lesser choices that need a plan."""
