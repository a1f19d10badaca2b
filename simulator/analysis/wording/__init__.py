"""Figures, cells and goals as people read them."""
