"""House rules written in Python."""


class Effect:
    """The base class of a house rule that needs code."""
