"""Zombicide: Black Plague."""
