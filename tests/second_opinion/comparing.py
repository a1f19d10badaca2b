"""Playing a step in every way that the players could, in the model and in the engine, and comparing the results."""

from collections import Counter
from dataclasses import asdict
from operator import methodcaller

from hypothesis import currently_in_test_context, event

from simulator.testing import ScriptError
from tests.second_opinion.naive.table import Lost

MOST_MODEL_WAYS = 130
MOST_ENGINE_WAYS = 30
LOST = "the game is lost"


def _picture(enemies, heroes, bystanders, spawns, cards, horde):
    """All that is compared, as one line."""
    return "; ".join(
        [
            *(f"{count} {name} in {zone}" for (zone, name), count in sorted(enemies.items())),
            *(f"{h.name} in {h.zone} with {h.wounds} wounds, {h.xp} XP, {h.power} Power" for h in heroes),
            *(f"{name} in {zone}" for zone, name in sorted(bystanders)),
            f"spawns {spawns}; {cards} cards left; horde {sorted(horde.items())}",
        ]
    )


def model_picture(table):
    enemies = Counter((enemy.zone, enemy.name) for enemy in table.enemies)
    bystanders = [(bystander.zone, bystander.name) for bystander in table.bystanders]
    spawns = [token.zone for token in table.spawns]
    return _picture(enemies, table.heroes, bystanders, spawns, len(table.cards), Counter(table.horde))


def engine_picture(p):
    if p.outcome == "loss":
        return LOST
    enemies = {(zone, name): count for zone, here in p.enemies.items() for name, count in here.items()}
    bystanders = [(zone, name) for zone, names in p.bystanders.items() for name in names]
    heroes = [hero for hero in p.heroes if hero.alive]
    return _picture(enemies, heroes, bystanders, p.spawns, sum(p.deck("spawn").values()), p.horde)


class Comparison:
    """One scene, played step by step on both sides."""

    def __init__(self, scene):
        self.table, self.position = scene.table(), scene.position()

    def step(self, in_model, in_engine):
        """Every result of the engine must be one of the model's, and none may be missing unless there are too many.

        Play then goes on from one of them. Returns whether it can.
        """
        allowed, drawn, open_question = self._model_results(in_model)
        if allowed is None:
            _count("too many to compare")
            return False
        reached, complete = self._engine_results(in_engine, drawn)
        _count("one" if len(allowed) == 1 else "all compared" if complete else "some compared")
        for picture in reached:
            assert picture in allowed, _report("the rules do not allow", picture, "they allow", allowed)
        for picture in allowed if complete and not open_question else ():
            assert picture in reached, _report("the engine does not offer", picture, "it offers", reached)
        picture = list(reached)[-1]
        self.table, self.position = allowed[picture], reached[picture]
        return picture != LOST

    def _model_results(self, step):
        """The tables that can result, the most cards drawn on the way, and whether the texts left a question open."""
        results, cards, bosses, open_question, untried = {}, 0, 0, False, [[]]
        for _ in range(MOST_MODEL_WAYS):
            table, script, made = self.table.copy(), untried.pop(), []

            def decide(options, script=script, made=made):
                if len(made) >= len(script):
                    untried.extend([*made, other] for other in range(1, options))
                made.append(script[len(made)] if len(made) < len(script) else 0)
                return made[-1]

            table.decide = decide
            try:
                step(table)
                results[model_picture(table)] = table
            except Lost:
                results[LOST] = None
            cards = max(cards, len(self.table.cards) - len(table.cards))
            bosses = max(bosses, len(self.table.bosses) - len(table.bosses))
            open_question |= table.open_question
            if not untried:
                drawn = [card["id"] for card in self.table.cards[:cards]] + self.table.bosses[:bosses]
                return results, drawn, open_question
        return None, [], False

    def _engine_results(self, step, drawn):
        """The positions that can result, and whether every way was tried."""
        results, untried = {}, [[]]
        for _ in range(MOST_ENGINE_WAYS):
            p, script = self.position.fork(), untried.pop(0)
            _play(p, step, drawn, script)
            made = [(choice.question.topic, choice.chosen) for choice in p.asked()]
            results[engine_picture(p)] = p
            for number, choice in list(enumerate(p.asked()))[len(script) :]:
                others = [option for option in choice.options if option != choice.chosen]
                untried += [[*made[:number], (choice.question.topic, option)] for option in others]
            if not untried:
                break
        return results, not untried


def after(scene, *steps):
    """The position after these steps, which have one name on both sides. It stops at one that cannot go on."""
    comparison = Comparison(scene)
    for step in steps:
        if not comparison.step(methodcaller(step), methodcaller(step)):
            break
    return comparison.position


def _count(ways):
    """Shown by --hypothesis-show-statistics."""
    if currently_in_test_context():
        event(f"ways to play a step: {ways}")


def _play(p, step, cards, choices):
    p.cards(*cards)
    for topic, option in choices:
        p.choose(topic, **asdict(option))
    try:
        step(p)
    except ScriptError as error:
        # How many cards are drawn can depend on the players' choices, and is compared with the rest.
        if "cards were not drawn" not in str(error):
            raise


def _report(problem, picture, instead, pictures):
    return "\n".join([f"{problem}:", f"  {picture}", f"{instead}:", *(f"  {other}" for other in list(pictures)[:6])])
