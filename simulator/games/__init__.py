"""Each game's own phases and actions, beside its packs and missions."""
