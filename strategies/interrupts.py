"""Left uncompiled on purpose."""


def allow_interrupts() -> None:
    """Python acts on Ctrl-C, and lets other threads run, only in interpreted code. A slow compiled bot calls this."""
