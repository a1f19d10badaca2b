"""The compiled cores of the shipped bots. Not public."""
