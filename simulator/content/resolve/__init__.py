"""From validated tables to the model: ids are checked, places become zones and defaults are filled in."""
