"""The `hordesim` command."""

from simulator.cli.app import main

__all__ = ["main"]
