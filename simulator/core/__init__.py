"""The rules that every game has. What only some have is in `simulator.mechanisms`."""
