"""The chance to win, and the prices of steps, kills, wounds, cards and XP."""
