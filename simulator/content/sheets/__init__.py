"""Heroes, cards and spawn decks as spreadsheets, and back again as a pack."""
