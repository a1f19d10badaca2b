"""For every key and word of a file, two missions that differ in it alone, on a map where it has every chance to tell.

Keys come from the schema, so a new one needs a value here, unless it is a flag or a plain number.
"""

import dataclasses
from functools import partial
from typing import NamedTuple

from simulator.content.mechanisms import has
from simulator.content.schema import mission, pack
from simulator.content.schema.cards import (
    ANY_EFFECT_READS,
    ANY_MODIFIER_READS,
    ANY_USE_READS,
    AttackTable,
    CardTable,
    EffectTable,
    HeroTable,
    Item,
)
from simulator.content.schema.enemies import EnemyTable, LineTable, SpawnCardTable
from simulator.content.schema.script import (
    ANY_CONDITION_READS,
    ActionTable,
    BarTable,
    ConditionTable,
    ConsequenceTable,
    TriggerTable,
)
from simulator.content.schema.validate import keys_of
from simulator.core.kinds.ability import Active, Modifier, Passive
from simulator.games.registry import ACTIONS, CONDITIONS, EFFECTS, RESULTS, SPAWN_RULES, effects_of
from simulator.model.effects import FREE_ACTIONS, MOMENTS
from simulator.model.rules import Rules
from simulator.model.script import EVENTS
from simulator.model.value import LEVELS

# These say what a thing is called, or who may be seated, and have no part in play.
LABELS = {*keys_of(pack.Header), *keys_of(Item), "number", "difficulty", "hero_count", "pools", "max_heroes"}
LABELS |= {"worth"}  # only bots read it
LABELS |= {"minutes", "names", "doorless", "packs"}

BOW = {"type": "ranged", "range": [0, 1], "dice": 2, "accuracy": 4}
CLUB = {"type": "melee", "dice": 2, "accuracy": 3}
XP = {"type": "gain-xp", "once": True}
HORDE = {
    "enemies": {"walker": {"joins_horde": True}},
    "spawn_cards": {"enter": {"new": True, "count": 20, **dict.fromkeys(LEVELS, "horde")}},
}
TALLY = {"type": "add-counter", "counter": "turns"}
SPARES = ("key", "key", "gadget")
REWARD = {"type": "give-xp", "who": "living"}


class Probe(NamedTuple):
    word: str  # such as `attack.dice`
    where: str
    without: dict
    given: dict  # laid over `without`


def arena(game):
    hero = {"new": True, "health": 9, "attack": BOW, "equipment": [], "skills": {"blue": "knack"}}
    lines = {"blue": "2 walker", "yellow": "1 walker", "orange": "3 walker", "red": "2 runner"}
    return {
        "game": game,
        "hero_count": 2,
        "deadline": 5,
        "goals": [{"type": "survive", "rounds": 9}],
        "map": {
            "grid": "hall den . .\n. . . .\nshop shop . .",
            "start": "A1",
            "openings": ["A1-B1", "A1-A2"],
            "doors": [{"at": "A2-A3", "color": "white", "needs": []}],
            "spawns": ["D1", {"at": "C2", "color": "black", "active": True}, {"at": "D3", "color": "green"}],
            "objectives": ["A1", "A2", {"at": "B1", "color": "blue"}],
            "enemies": [{"at": "B2", "type": "walker", "count": 3}, {"at": "B2", "type": "runner"}],
            "equipment": ["A1"],
            "bystanders": [{"at": "A1", "card": "monk"}, {"at": "C2", "card": "nun"}],
            "areas": {"home": ["A1"]},
        },
        "rules": {"building_spawns": "every-room", "level_xp": [3, 6, 9]},
        "heroes": {"one": hero, "two": hero},
        "skills": {"knack": {"new": True}},
        "equipment": {"gadget": {"new": True, "count": 30}, "key": {"new": True, "vault": 2}},
        "bystanders": {"monk": {"new": True}, "nun": {"new": True}},
        "spawn_cards": {"surge": {"new": True, "count": 60, **lines}},
    }


def nest(path, value):
    for key in reversed(path.split(".")):
        value = {key: value}
    return value


def merged(base, *layers):
    for layer in layers:
        base = base | {
            key: merged(base[key], value) if isinstance(base.get(key), dict) and isinstance(value, dict) else value
            for key, value in layer.items()
        }
    return base


def other(table, key, values):
    if key in values:
        return values[key]
    default = keys_of(table)[key].default
    assert isinstance(default, int), f"give {key!r} of {table.__name__} a value to be probed with"
    return not default if isinstance(default, bool) else default + 2


def keys(name, table, place, base, values, where="", scenes=None, only=None):
    """`place` puts the table in a mission. `scenes` has more of the table, for keys that need it."""
    for key in only if only is not None else [key for key in keys_of(table) if key not in LABELS]:
        without = base | (scenes or {}).get(key, {})
        yield Probe(f"{name}.{key}", where, place(without), place(without | {key: other(table, key, values)}))


def given(*cards):
    return {
        "triggers": [{"event": "setup", "effects": [{"type": "give-card", "who": "living", "card": c} for c in cards]}]
    }


def holding(table, copies=1):
    """Puts a card or skill where both heroes can use it."""
    if table == "skills":
        return lambda item: {"skills": {"knack": item}}
    name = "gadget" if table == "equipment" else "thing"
    where = {"map": {"objects": [{"at": at, "card": name} for at in ("A1", "A2")]}}
    where = where if table == "objects" else given(*[name] * copies)
    return lambda item: {table: {name: {"new": True, **item}}, **where}


def tool(game):
    return {"heroes": {"one": {"equipment": ["axe"]}}} if has(game, "door rolls") else {}


def tower():
    """The heroes start on it, with bows that reach past the house."""
    parts = {"tower_tops": "A2", "stairs": "A1", "guard_rooms": "A3", "ramparts": "A2-B2"}
    ground = {"grid": ". . house .\n. . house .\nguard . . .", "openings": "A2-A3", "doors": [], "bystanders": []}
    ground |= {"start": ["A2", "D3"], "spawns": ["D1", "D2"], "objectives": []}
    return {"map": ground | parts, "heroes": {name: {"attack": BOW | {"range": [0, 3]}} for name in ("one", "two")}}


def rules(game):
    ogre = {"new": True, "boss": True, "figures": 2, "reach": 1, "wounds": 2}
    boss = {"enemies": {"ogre": ogre}, "spawn_cards": {"surge": {"blue": "boss", "yellow": "boss"}}}
    few = {"enemies": {"walker": {"figures": 4}}}
    frail = {"heroes": {"one": {"health": 1, "xp": 9, "equipment": ["key"]}}}
    rush = {"spawn_cards": {"surge": {"blue": "rush 2 walker"}}}
    far_apart = {"start": ["B1", "H2"], "bystanders": []}
    runaway = {"enemies": {"runner": {"flees": True}}}
    scenes = {
        **dict.fromkeys(("danger_counts_dead", "dead_drop_cards", "overkill"), frail),
        **dict.fromkeys(("max_bosses", "reach_attacks", "split_wounds"), boss),
        "bosses_return": merged(boss, {"spawn_cards": {"surge": {"count": 999}}}),
        "danger_counts_exited": merged(frail, {"map": {"exit": "A1"}}),
        "everyone_means": merged(frail, {"goals": [{"type": "occupy", "at": "D3"}]}),
        "ultrared": {"rules": {"level_xp": [1, 2, 3]}},
        "best_accuracy": {"skills": {"knack": {"effects": {"type": "roll", "amount": 2}}}},
        **{key: {"enemies": {"walker": {"toughness": 2}}} for key in ("hits_add_up", "spare_hits_pass")},
        "melee_priority": {"heroes": {"one": {"attack": CLUB}}},
        "rerolls_stack": {"skills": {"knack": {"effects": [{"type": "reroll"}, {"type": "reroll"}]}}},
        "split_ties": {"rules": {"split": "together"}},
        "shortage": few,
        "rush_and_shortage": merged(few, rush),
        "building_cards_activate": merged(rush, tool(game)),
        "building_spawns": tool(game),
        "extra_spawn_at": {"rules": {"extra_spawn_cards": 2}},
        "door_roll": holding("equipment")({"attack": CLUB, **({"door": 6} if tool(game) else {})}),
        **dict.fromkeys(("tower_sight", "shots_at_towers", "enemies_see_towers", "stairs_sight"), tower()),
        **dict.fromkeys(("guard_room_search", "guard_room_spawns"), tower()),
        **dict.fromkeys(("horde_shortage", "horde_ends_spawns"), merged(HORDE, few)),
        **dict.fromkeys(("escape_tokens", "token_limit", "kill_removes"), runaway),
        "max_joiners": {"triggers": {"event": "turn-start", "effects": "add-hero"}},
        "max_rounds": {"deadline": 0, "goals": [{"type": "occupy", "at": "D3"}]},
        "sight_first": {"map": {"grid": f"hall den {'. ' * 6}\n{'. ' * 8}\nshop shop {'. ' * 6}", **far_apart}},
        "power_dice": holding("equipment")({"attack": BOW}),
        **dict.fromkeys(("backpack", "max_equipment"), given("key", "key", "key", "key")),
    }
    values = {"level_xp": [1, 2, 3], "max_rounds": 2, "max_turn_actions": 1, "players": 2, "best_accuracy": 4}
    values |= {"max_xp": 1, "max_spawn_cards": 1, "max_bosses": 1, "escape_tokens": 1, "backpack": 0, "max_traits": 0}
    values |= {"token_limit": 0, "max_joiners": 0}
    for rule in dataclasses.fields(Rules):
        scene = scenes.get(rule.name, {})
        if rule.name not in (*LABELS, "banned_actions"):
            if pack.rule_choices(rule):
                first, *others = pack.rule_choices(rule)
            elif isinstance(rule.default, bool):
                first, others = rule.default, [not rule.default]
            else:
                first, others = rule.default, [values[rule.name] if rule.name in values else rule.default + 1]
            if rule.default in others:  # a game that lacks the rule loads only with its default
                first, others = rule.default, [first, *(value for value in others if value != rule.default)]
            for value in others:
                pair = [merged(scene, {"rules": {rule.name: one}}) for one in (first, value)]
                yield Probe(f"rules.{rule.name}", str(value), *pair)
    for kind in ACTIONS:
        if kind not in ("house-rule", "end-turn"):  # the first needs code, and the second cannot be banned
            busy = busy_scene(game) | {"rules": {"interleave": kind == "pause"}}
            yield Probe(f"rules.banned_actions={kind}", "", busy, merged(busy, {"rules": {"banned_actions": [kind]}}))


def busy_scene(game):
    """Every kind of action is on offer, and every event but fire happens."""
    cards = ["axe", "hand-crossbow", "hand-crossbow"] if has(game, "reloading") else ["key"]
    return {
        "heroes": {"one": {"equipment": cards, "health": 2}},
        "skills": {"knack": {"effects": XP}},
        "enemies": {"runner": {"flees": True}},
        "map": {"exit": "B1"},
        "actions": [{"name": "pray"}],
    }


def heroes():
    place = partial(nest, "heroes.one")
    values = {"health": 1, "xp": 3, "attack": CLUB, "equipment": ["key"], "body": "gadget", "skills": {"blue": []}}
    for probe in keys("hero", HeroTable, place, {}, values):
        scene = merged(given("gadget"), {"equipment": {"gadget": {"attack": CLUB}}}, holding("skills")({"effects": XP}))
        yield probe._replace(without=merged(scene, probe.without), given=merged(scene, probe.given))
    for level in LEVELS:
        yield Probe(f"hero.skills.{level}", "", {}, place({"skills": {level: "extra-action"}}))
    yield from attacks("hero", lambda attack: place({"attack": attack}))


def attacks(where, place):
    values = {"type": "melee", "range": [0, 2], "dice": 3, "accuracy": 2}
    scene = {"enemies": {"walker": {"toughness": 2}}} | holding("skills")(
        {"effects": {"type": "dice", "attack": "melee"}}
    )
    yield from keys("attack", AttackTable, lambda attack: merged(place(attack), scene), BOW, values, where)


def cards():
    values = {"attack": CLUB, "second_attack": BOW, "effects": XP, "slot": "body", "door": 3, "armor": 3, "breaks": 2}
    values |= {"tags": ["spell"], "count": 90, "level": "red"}
    scenes = {key: {"attack": CLUB} for key in ("second_attack", "slot", "breaks", "level")}
    scenes |= {"door_noisy": {"door": 6}, "tags": {"effects": XP | {"actions": 1}}}
    caster = holding("skills")({"effects": {"type": "extra-action", "action": "spell"}})
    lying = {"map": {"equipment": [{"at": "A1", "deck": "vault"}, "A1"], "bystanders": ["A1"]}}
    for table in pack.CARD_TABLES:
        place = holding(table)
        for probe in keys("card", CardTable, place, {}, values, table, scenes):
            scene = {"card.tags": caster, "card.vault": lying, "card.count": lying}.get(probe.word, {})
            if probe.word == "card.starting":
                scene = {"heroes": {"one": {"equipment": False}}}
            yield probe._replace(without=merged(probe.without, scene), given=merged(probe.given, scene))
        yield from attacks(table, lambda attack, table=table: holding(table, 2)({"attack": attack}))


def effects(game):
    least = {"sprint": {"amount": 2}, "ambush": {"enemies": "walker", "when": "turn"}, "iron-hide": {"amount": 5}}
    least |= {"starts-with": {"card": "key"}, "always-in-hand": {"card": "gadget"}, "jump": {"amount": 1}}
    least["draw-more"] = {"action": "search" if has(game, "searching") else "gain-trait"}
    values = {"amount": 3, "range": 2, "action": "move", "attack": "magic", "card": "own", "enemies": "runner"}
    values |= {"actions": 1, "power": 1, "also": {"type": "damage"}, "phase": "players"}
    values |= {"against": "runner", "if": "wounds", "per": "wounds", "aura": 1, "roll": 4, "gives": {"type": "roll"}}
    least |= {"grant": {"gives": {"type": "dice"}}, "immune": {"enemies": "walker"}}
    for kind in (*effects_of(Modifier), *effects_of(Passive), *effects_of(Active)):
        scene = effect_scene(game, kind)

        def place(effect, scene=scene):
            known = scene.get("skills", {}).get("knack", {}).get("effects", [])
            return merged(scene, {"skills": {"knack": {"effects": [*known, effect]}}})

        plain = {"type": kind, **least.get(kind, {}), **({"once": True} if kind in effects_of(Active) else {})}
        yield Probe(f"effect={kind}", "", scene, place(plain))
        if kind in effects_of(Modifier):
            never = {"type": "dice", "amount": 0, "once": True}
            yield Probe(f"effect={kind}", "boost", place(never), place(plain | {"once": True}))
            yield Probe(f"effect={kind}", "also", place(never), place(never | {"also": plain}))
        own = values | {"card": "gadget" if kind == "starts-with" else "key"}
        own |= {"action": "gain-trait" if has(game, "searching") else "search"} if kind == "draw-more" else {}
        yield from keys("effect", EffectTable, place, plain, own, kind, only=EFFECTS[kind].about.keys)
    for action in FREE_ACTIONS:
        scene = merged(tool(game), holding("equipment")({"attack": CLUB, "second_attack": BOW | {"type": "magic"}}))
        skill = holding("skills")({"effects": {"type": "extra-action", "action": action}})
        yield Probe(f"effect.action={action}", "", scene, merged(scene, skill))
    rush = {"spawn_cards": {"surge": {"blue": "rush 2 walker"}}}
    for table in ("skills", *pack.CARD_TABLES):
        weapon = {} if table == "skills" else {"attack": BOW}
        armed = given("gadget") | {"equipment": {"gadget": {"attack": BOW}}} if table == "skills" else {}

        def on_holder(effect, weapon=weapon, table=table, armed=armed):
            return merged(rush, armed, holding(table)({**weapon, "effects": effect}))

        for moment in list(MOMENTS)[1:]:
            place = (lambda effect: on_holder(effect, {})) if moment == "found" else on_holder
            yield Probe(f"effect.when={moment}", table, place([]), place(XP | {"when": moment}))
        yield Probe("effect=slippery", table, on_holder([]), on_holder({"type": "slippery"}))
        yield Probe("effect=dice", table, on_holder([]), on_holder({"type": "dice"}))
        uses = {"type": "heal", "when": "turn"}
        scenes = {"phase": {"when": "enemies-enter"}, "dice": {"roll": 4}}
        yield from keys("effect", EffectTable, on_holder, uses, values, table, scenes, ANY_USE_READS)
        yield from keys("effect", EffectTable, on_holder, {"type": "dice"}, values, table, only=ANY_MODIFIER_READS)
        for base in ({"type": "dice"}, XP):

            def for_one(effect, on_holder=on_holder, table=table):
                scene = on_holder(effect)
                if table == "skills":
                    return merged(scene, {"heroes": {"two": {"skills": {"blue": []}}}})
                gifts = [{**it, "effects": [it["effects"][0] | {"who": "one"}]} for it in scene.get("triggers", [])]
                return scene | {"triggers": gifts}

            scenes = {"others": {"aura": 1}}
            yield from keys("effect", EffectTable, for_one, base, values, table, scenes, ANY_EFFECT_READS)


def effect_scene(game, kind):
    def armed(attack, copies=1):
        return holding("equipment", copies)({"attack": attack})

    tough = {"enemies": {"walker": {"toughness": 3}}}
    bile = {"triggers": [{"event": "round-start", "effects": {"type": "place-bile", "at": ["A1", "A2", "B1", "B2"]}}]}
    packed = [{"type": "give-card", "who": "living", "card": "gadget", "count": 3}]
    return {
        **dict.fromkeys(("damage", "pierce"), tough),
        "dual": merged(armed(BOW, 2), {"rules": {"max_equipment": 2}} if has(game, "equipment limit") else {}),
        "assist": armed(CLUB),
        "free-reload": armed(BOW | {"reload": True}) if has(game, "reloading") else {},
        "point-blank": {"heroes": {"one": {"attack": BOW | {"range": [1, 1]}}}},
        "spare-bosses": {"enemies": {"runner": {"boss": True}}},
        "always-in-hand": merged(armed(CLUB), {"triggers": [{"event": "setup", "effects": packed}]}, tool(game)),
        "ignite": bile,
        "swap-card": given("key"),
    }.get(kind, {})


def enemies():
    values = {"figures": 4, "health": [3], "priority": 9, "spawns_as": "runner", "ambushes": 1, "toughness": 2}
    for name, boss in (("walker", False), ("ogre", True)):
        base = {"new": True, "boss": True, "figures": 3} if boss else {}
        scene = {"spawn_cards": {"surge": {"blue": "boss", "yellow": "boss"}}} if boss else {}
        scene = merged(scene, {"rules": {"split": "add"}})

        def place(table, name=name, scene=scene):
            return merged(scene, {"enemies": {name: table}})

        own = values | ({"boss": False, "figures": 1} if boss else {})
        only = [key for key in keys_of(EnemyTable) if key not in LABELS and not (boss and key == "boss")]
        scenes = {"hurt_by": {"health": 2}, "saved_whole": {"wounds": 2}}
        for probe in keys("enemy", EnemyTable, place, base, own, name, scenes, only):
            armor = {"skills": {"knack": {"effects": {"type": "iron-hide", "amount": 3}}}}
            more = armor if probe.word in ("enemy.ignores_armor", "enemy.saved_whole") else {}
            more = {"map": {"start": "B1"}} if probe.word == "enemy.breaks_walls" else more
            yield probe._replace(without=merged(probe.without, more), given=merged(probe.given, more))
        yield Probe(
            "enemy.toughness",
            f"{name} with health",
            place(base | {"health": 2}),
            place(base | {"health": 2, "toughness": 2}),
        )
        yield Probe("enemy.hurt_by", f"{name} without health", place(base), place(base | {"hurt_by": 2}))


def spawn_cards():
    place = partial(nest, "spawn_cards.surge")
    yield from keys("spawn", SpawnCardTable, place, {}, dict.fromkeys(LEVELS, "1 runner"))
    lines = {
        "nothing": {},
        "double": {},
        "horde": {},
        "boss": {},
        "activation": {"enemy": "walker"},
        "slam": {"enemy": "walker"},
    }
    lines |= {"enrage": {"enemy": "walker", "count": 1, "becomes": "runner"}}
    for kind in SPAWN_RULES:
        line = {"type": kind, **lines.get(kind, {"enemy": "walker", "count": 1})}
        scene = HORDE if kind == "horde" else {}
        yield Probe(f"line={kind}", "", place({"blue": "3 runner"}), merged(scene, place({"blue": line})))
        values = {"enemy": "runner", "count": 2, "becomes": "walker"}
        scenes = {"count": {"enemy": "walker", "count": 1}} if kind == "boss" else {}
        yield from keys("line", LineTable, lambda line: place({"blue": line}), line, values, kind, scenes, values)


def script(game):
    busy = busy_scene(game)

    def trigger(table):
        return busy | {"triggers": [{"event": "turn-start", "effects": REWARD, **table}]}

    causes = {"door-shut": [{"type": f"{verb}-door", "doors": "all"} for verb in ("open", "shut")]}
    causes |= {
        "hero-joined": "add-hero",
        "deck-empty": {"type": "give-card", "deck": "vault"},
        "counter-changed": TALLY,
    }
    for event in EVENTS:
        fire = [{"type": "spill", "range": 1, "once": True}, {"type": "ignite", "range": 1, "once": True}]
        scene = holding("skills")({"effects": fire}) if event == "fire-lit" else {}
        scene |= {"actions": [{"name": "pray", "effects": causes[event]}]} if event in causes else {}
        yield Probe(f"event={event}", "", busy | scene, trigger({"event": event}) | scene)
    values = {"if": {"type": "clear"}, "effects": REWARD | {"count": 2}, "event": "round-end", "subject": "one"}
    values |= {"at": "A2", "chance": 0.5, "name": "chant", "pay": "key", "once_each": "round", "range": [0, 1]}
    for key, value in {"card": "gadget", "objective": "red", "counter": "turns", "count": 2}.items():
        paid = [{"card": "any"}, {key: value} if key != "count" else {"card": "any", key: value}]
        yield Probe(f"pay.{key}", "", *[{"actions": {"name": "pray", "pay": pay}} for pay in paid])
    bar = {"at": "B1"}
    yield from keys("barred", BarTable, lambda table: {"barred": table}, bar, {"at": "A2", "until": "red"})
    yield from keys("trigger", TriggerTable, trigger, {}, values)
    action = {"name": "pray", "effects": REWARD}
    yield from keys("action", ActionTable, lambda table: {"actions": [table]}, action, values)

    least = {"reach-level": {"level": "yellow"}, "survive": {"rounds": 1}, "hold": {"cards": "gadget"}}
    least |= {"occupy": {"at": "A1"}, "event": {"event": "turn-start", "count": 4}, "spawns": {"at": "D3"}}
    least |= {"take-objectives": {"count": 1}, "clear": {"at": "A2"}, "rescue": {"count": 1}}
    least |= {"reach-exit": {"who": "any"}, "power": {"count": 3}}
    values = {"who": "one", "count": 2, "rounds": 3, "at": "B1", "color": "blue", "enemy": "runner", "cards": "monk"}
    values |= {"level": "red", "event": "action", "subject": "one", "stage": 1}
    values |= {"most": 1, "card": "key", "counter": "other"}
    least |= {"level": {"level": "yellow"}, "counter": {"counter": "turns", "count": 3}, "round": {"count": 3}}

    def test(condition):
        scene = trigger({"if": condition})
        return scene | {"triggers": [*scene["triggers"], {"event": "turn-start", "effects": TALLY}]}

    for kind, reads in reads_of(CONDITIONS).items():
        plain = {"type": kind, **least.get(kind, {})}
        yield Probe(f"condition={kind}", "", test([]), test(plain))
        scenes = {"count": {"who": "any"}} if "who" in reads else {}
        scenes |= {"enemy": {"clear": True}, "clear": {"who": "any"}} if kind == "occupy" else {}
        scenes |= {"cards": {"count": "all"}} if kind == "rescue" else {}
        scenes |= {"count": {"at": "D1"}, "outside": {"at": "D1"}} if kind == "spawns" else {}
        own = values | ({"at": "C2"} if kind == "spawns" else {})
        scenes |= {"color": {"at": "D1"}} if kind == "spawns" else {}
        scenes |= {"who": {"most": 0}} if kind == "friends" else {}
        own |= {"most": 4} if kind in ("counter", "round") else {}
        own |= {"most": 3} if kind == "power" else {}
        yield from keys("condition", ConditionTable, test, plain, own, kind, scenes, reads)
    common = [key for key in ANY_CONDITION_READS if key not in ("type", "name")]
    there = {"type": "occupy", "at": "A2", "who": "any"}
    places = {
        "goals": lambda table: {"goals": [{"type": "occupy", "at": "B1", "who": "any"}, table]},
        "losses": lambda table: {"losses": [table]},
        "if": test,
    }
    for where, place in places.items():
        scenes = {"stage": {"stays_met": True}}
        only = [key for key in common if (where, key) != ("losses", "stays_met")]  # a loss that holds has ended it
        yield from keys("condition", ConditionTable, place, there, values, where, scenes, only)

    least = {"give-card": {"card": "key"}, "place-card": {"card": "key"}, "place-enemy": {"enemy": "walker"}}
    least |= {"edit-deck": {"card": "key", "count": 90}, "move-spawn": {"to": "B2", "at": "D1"}}
    least |= {"remove-spawn": {"at": "D1"}, "wake-spawn": {"at": "D3"}, "place-noise": {"at": "D3", "count": 2}}
    least |= {key: {"doors": "A2-A3"} for key in ("unlock-door", "open-door")}
    least |= {key: {"doors": ["A1-A2", "B1-B2"]} for key in ("shut-door", "lock-door")}
    least |= {key: {"counter": "turns"} for key in ("add-counter", "set-counter")}
    least["give-skill"] = {"skill": "extra-action"}
    values = {"who": "two", "count": 3, "at": "C2", "to": "A2", "doors": "B2-B3", "color": "green", "enemy": "runner"}
    values |= {"card": "gadget", "deck": "vault", "per": "wounds", "counter": "other", "skill": "knack", "level": "red"}
    for kind, reads in reads_of(RESULTS).items():
        scene = merged(busy, {"heroes": {"one": {"health": 9}}, "enemies": {"runner": {"flees": False}}})
        scene |= holding("skills")({"effects": {"type": "ignite", "range": 1}}) if kind == "place-bile" else {}
        scene["map"] = {"doors": [{"at": "A2-A3", "locked": True}, {"at": "B2-B3", "color": "purple"}]}

        if kind in ("shut-door", "lock-door"):
            ajar = [{"at": at, "open": True} for at in ("A1-A2", "B1-B2")]
            scene["map"] = {"openings": "A1-B1", "doors": ajar}
        # What a hero has left to pay with, and what a counter holds, show in their XP.
        shown = [{"type": "give-xp", "per": per} for per in ("carrying", {"type": "counter", "counter": "turns"})]
        cards = {"event": "setup", "effects": [{"type": "give-card", "who": "living", "card": c} for c in SPARES]}

        def result(effects, scene=scene, shown=shown, cards=cards):
            return scene | {"triggers": [cards, *({"event": "turn-start", "effects": it} for it in (effects, shown))]}

        plain = {"type": kind, **least.get(kind, {})}
        yield Probe(f"result={kind}", "", result({"type": "give-xp", "count": 0}), result(plain))
        scenes = {"color": {"at": []}, "count": {"at": "D3"} if kind == "place-noise" else {}}
        own = values | ({"color": "black"} if kind == "move-spawn" else {})
        if kind.endswith("-door"):
            shuts = kind in ("shut-door", "lock-door")
            own |= {"at": "A2", "doors": "A1-A2" if shuts else "B2-B3"}
            scenes["at"] = {"doors": "all"}
        scenes |= {"color": {}} if kind == "discard-objective" else {}
        scenes |= {"choose": {"card": "", "deck": "equipment"}}
        scenes |= {"level": {"skill": "", "level": "yellow"}} if kind == "give-skill" else {}
        own |= {"level": "blue"} if kind == "give-skill" else {}
        scene["heroes"] = merged(scene["heroes"], {"one": {"skills": {"yellow": "extra-action"}}})
        own |= {"who": "ann" if has(game, "searching") else "batman"} if kind == "add-hero" else {}
        yield from keys("result", ConsequenceTable, result, plain, own, kind, scenes, reads)


def board(game):
    def place(table):
        return merged(tool(game), {"map": table})

    values = {"grid": "hall den . .\n. . .a .a\nshop shop . .", "start": "A2", "exit": "A1", "spawns": "B2"}
    values |= {"openings": "A1-A2", "doors": [], "walls": "A2-B2", "objectives": "A2", "hidden_colors": "green"}
    values |= {"enemies": [], "equipment": [], "bystanders": [], "objects": {"at": "A1", "card": "cart"}}
    values |= {"building_spawns": "shop", "vaults": {"crypt": {"doors": "A1"}}, "areas": {"home": "A2"}}
    scene = {"objects": {"cart": {"new": True}}, "rules": {"building_spawns": "marked"}}
    values["ramparts"] = "A2-B2"
    # Tiles stand for a grid, which test_tiles.py shows.
    for key in ("tower_tops", "stairs", "guard_rooms"):
        built = merged(tower(), {"rules": {"stairs_sight": "tower", "guard_room_spawns": True}})
        yield Probe(f"map.{key}", "", merged(built, {"map": {key: []}}), built)
    only = sorted(keys_of(mission.MapTable).keys() - LABELS - {"tiles", "tower_tops", "stairs", "guard_rooms"})
    yield from keys("map", mission.MapTable, lambda t: scene | place(t), {"start": "home"}, values, only=only)
    values = {"at": "B2", "color": "blue", "needs": "blue", "active": False, "wakes_on": "blue", "type": "runner"}
    values |= {"card": "key", "deck": "vault", "doors": "A2", "equipment": "random"}
    runaway = {"enemies": {"runner": {"flees": True}}}
    yield Probe("map.spawns.fixed", "", *[runaway | place({"spawns": {"at": "D1", "fixed": it}}) for it in (0, 1)])
    lists = {"doors": (mission.DoorTable, {"at": "A2-A3"}), "spawns": (mission.SpawnTable, {"at": "C2"})}
    lists |= {"objectives": (mission.ObjectiveTable, {"at": "A1"}), "equipment": (mission.PlacementTable, {"at": "A1"})}
    lists["enemies"] = (mission.FiguresTable, {"at": "C2", "type": "walker"})
    for key, (table, base) in lists.items():
        own = values | ({"at": "B2-B3"} if key == "doors" else {})
        only = [name for name in keys_of(table) if name != "fixed"]
        yield from keys(f"map.{key}", table, lambda token, key=key: place({key: [token]}), base, own, only=only)
    yield from keys(
        "map.vaults", mission.VaultTable, lambda vault: place(nest("vaults.crypt", vault)), {"doors": "A1"}, values
    )
    values = {"deadline": 2, "goals": [{"type": "survive", "rounds": 1}], "losses": {"type": "survive", "rounds": 1}}
    values |= {"barred": {"at": "B1"}}
    only = keys_of(mission.MissionFile).keys() - keys_of(pack.PackFile).keys() - LABELS - {"map"}
    yield from keys("mission", mission.MissionFile, dict, {}, values, only=sorted(only))


def probes(game):
    parts = (rules(game), heroes(), cards(), effects(game), enemies(), spawn_cards(), script(game), board(game))
    return [probe for part in parts for probe in part]


def reads_of(kinds):
    return {name: kind.about.keys for name, kind in kinds.items()}
