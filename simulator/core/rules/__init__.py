"""What happens on the board: combat, wounds, moving, doors, the horde and spawning."""
