"""What cards and skills do, a class for each type of effect."""
