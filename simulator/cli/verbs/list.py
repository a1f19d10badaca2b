"""`hordesim list`"""

from collections.abc import Iterator
from typing import Annotated

import typer

from simulator.cli import options
from simulator.errors import InputError, unknown

_USUAL = ("missions", "heroes", "packs", "bots")
_SYNONYMS = {"equipment": "cards", "survivors": "heroes", "quests": "missions", "strategies": "bots"}


def command(
    what: Annotated[
        str | None,
        typer.Argument(
            metavar="WHAT",
            help="missions, heroes, cards, skills, enemies, spawn-cards, tiles, rules, packs, bots, all, or a box.",
        ),
    ] = None,
    game: Annotated[str | None, typer.Option("--game", metavar="GAME", help="Only this game or expansion.")] = None,
    rules: options.Packs = None,
) -> None:
    """List missions, heroes, cards, house rules and bots."""
    from simulator.batch.cells.specs import packs_among
    from simulator.cli.tables import print_listing
    from simulator.content import GAMES, load_box, normalize_id
    from simulator.content.checking import games_of
    from simulator.content.expansions import expansions
    from simulator.content.listing import TOPICS, tile_lines

    known = (*TOPICS, "tiles", "bots")
    word = normalize_id(what or "")
    word = _SYNONYMS.get(word, word)
    boxes = (*GAMES, *expansions())
    if word in boxes:
        game, word = word, "all"
    if word not in (*known, "", "all"):
        raise InputError(unknown("list", word, [*known, "all", *boxes]))
    topics = known if word == "all" else [word] if word else _USUAL
    packs = packs_among(rules or ())
    for box in [load_box(name, packs) for name in ([game] if game else games_of(packs))]:
        for topic in topics:
            if topic in TOPICS:
                print_listing(f"{box.game} {topic}", TOPICS[topic](box))
    if "tiles" in topics:
        print_listing("tiles", tile_lines(packs))
    if "packs" in topics:
        print_listing("house rules in Python", _python_rules())
    if "bots" in topics:
        print_listing("bots", _bots())
    if not word:
        typer.echo(f"More: hordesim list {' | '.join(topic for topic in (*known, 'all') if topic not in _USUAL)}")


def _python_rules() -> Iterator[dict[str, object]]:
    from simulator.play.house.shipped import HOUSE_RULES

    for name, rule in HOUSE_RULES.items():
        yield {"name": name, "rule": rule.__doc__}


def _bots() -> Iterator[dict[str, object]]:
    from importlib.metadata import entry_points

    for entry in entry_points(group="hordesim.strategies"):
        try:
            about = " ".join((entry.load().__doc__ or "").strip().partition("\n\n")[0].split())
        except Exception as error:  # noqa: BLE001 - one broken package must not hide the other bots
            about = f"cannot be loaded: {error}"
        yield {"name": entry.name, "from": entry.dist.name if entry.dist else "", "plays": about}
