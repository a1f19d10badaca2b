"""What the horde will do to heroes who end the round in a zone."""
