"""The networks that the bots ship with. `benchmarks/train.py` writes their file."""

import copyreg
import json
from functools import cache
from pathlib import Path

from strategies.brains.valuation.evaluation import Networks

NETWORKS_FILE = Path(__file__).with_name("networks.json")


@cache
def networks() -> Networks:
    return Networks(json.loads(NETWORKS_FILE.read_bytes()))


# A pickled game names them, so that its bot is still known by them afterwards.
copyreg.pickle(Networks, lambda _: (networks, ()))
