"""What to play: from the missions, line-ups, bots and variants that users name, to the cells of a grid."""
