"""The sides of tiles, and the boards that they are laid into."""
