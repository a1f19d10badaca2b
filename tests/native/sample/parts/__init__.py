"""A subfolder, as the engine has."""
