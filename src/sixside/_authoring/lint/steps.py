"""A route in an author's words."""

from sixside._engine.rules.items import the
from sixside._engine.rules.names import listing

from .plot import Plot
from .searching import Edge, Route
from .stepping import CALM, DICE, LOSE_STAKE, ROW
from .variables import GOLD, HEROES, LEVEL, PLANS, RULES, Var

_MOVES = {
    ("fight", "won"): "Win the fight",
    ("fight", "lost"): "Lose the fight",
    ("fight", "fled"): "Flee",
    ("round", ""): "Fight on",
    ("puzzle", "solved"): "Solve the puzzle",
    ("puzzle", "failed"): "Give up on the puzzle",
    ("puzzle", "wrong"): "Answer wrongly",
    ("onward", ""): "Go on",
    ("back", ""): "Turn back",
    ("splurge", ""): "Spend the party's gold in the shop",
}
_RESULTS = {"success": "succeed", "failure": "fail", "critical": "roll a critical", "mishap": "have a mishap"}


def steps_of(plot: Plot, route: Route) -> tuple[str, ...]:
    party = [_supposed(plot, var, value) for var, value in route.party.items()]
    moves = []
    for edge in route.edges:
        moves += [f"{edge.source.scene}: {_told(plot, edge)}"] if _is_a_step(edge) else []
        rows = [
            (key[1], row) for who, key, row in edge.picks if who == DICE and isinstance(key, tuple) and key[0] == ROW
        ]
        moves += [f"{edge.source.scene}: Draw row {row} of the table '{table}'" for table, row in rows]
        struck = [name for (_, name), timer in plot.timers.items() if timer.place in edge.passed]
        moves += [f"{edge.source.scene}: The clock '{name}' is full" for name in struck if edge.move != LOSE_STAKE]
    return (*[f"Begin with {listing(party)}"] * bool(party), *moves)


def _is_a_step(edge: Edge) -> bool:
    return edge.open and edge.move[0] not in ("begin", "arrive")


def _supposed(plot: Plot, var: Var, value: int) -> str:
    verb, name = var[0], var[1].replace("-", " ")
    fixed = {
        GOLD: "gold to spend" if value else "no gold",
        HEROES: f"a party of {value}",
        LEVEL: f"heroes of level {value}",
        RULES: "the d6 rules" if value else "the 2d6 rules",
        PLANS: f"enemy plans {'on' if value else 'off'}",
    }
    if var in fixed:
        return fixed[var]
    if verb == "knows":
        return f"{'someone' if value else 'nobody'} who knows {name}"
    if verb == "did":
        return f"{'someone' if value else 'nobody'} who did {var[1]}"
    name = plot.adventure.items[var[1]].name if verb == "has" else name
    return f"{name} x{value}" if value > 1 else f"{'one' if value else 'no'} {name}"


def _told(plot: Plot, edge: Edge) -> str:
    kind, what = edge.move
    if kind in ("buy", "spend"):
        return f"{'Buy' if kind == 'buy' else 'Sell or use up'} {the(plot.adventure.items[what].name)}"
    if kind == "stake":
        return f"Let the enemies add {what} to the stake's clock" if what else "Lose the stake"
    if kind != "choose":
        return _MOVES[edge.move]
    stage = plot.stages[edge.source.scene]
    option = (stage.options if edge.source.phase == CALM else stage.fight_options)[what]
    rolled = [f", and {_RESULTS[value]}" for who, key, value in edge.picks if who == DICE and key == option.place]
    return option.choice.label + " (not listed)" * edge.is_idea + "".join(rolled)
