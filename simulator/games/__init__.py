"""Each game's mechanisms and phases, beside its packs and missions."""
