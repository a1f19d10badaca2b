"""Left uncompiled on purpose."""


def come_up_for_air() -> None:
    """Python acts on Ctrl-C, and lets other threads run, only in interpreted code. A slow compiled bot calls this."""
