"""Joining passages up as scenes.

A passage makes its changes on every visit, before its text is read. `arrive` makes them once, after the text. So they
go in `arrive` only where that comes to the same, and otherwise on every choice that leads to the scene.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from sixside._engine.adventure.links import reached_from

from .blocks import Block, Way
from .conditions import Check, Condition, all_of, any_of, negated, rewritten
from .draft import Choice, Draft, Scene
from .endings import THE_END, add_endings
from .outcomes import Outcome, at_the_start, shortest
from .prose import flags_read
from .story import BACK, RESTART, UNDO, LeftOut, Story
from .variables import Variables, free_id
from .walking import Walk

_MOST_CHOICES = 48


class Scenes:
    """The `most` passages that are nearest to the start. `walk` gives a passage's walk, or with None the setup's."""

    def __init__(self, story: Story, variables: Variables, walk: Callable[[str | None], Walk], most: int) -> None:
        self._story, self._variables, self._setup = story, variables, walk(None)
        self.draft = Draft(left_out=[*story.left_out, *self._setup.left_out])
        self._walks = self._choose(walk, most)
        self._ids = self.draft.ids
        for name in self._walks:
            self._ids[name] = free_id(name, {*self._ids.values(), *THE_END}, "scene")
        self._comers = self._who_comes_back()
        links = {name: set(self._onward(name)) for name in self._walks}
        self._once = {name for name in links if not any(name in links[each] for each in reached_from(name, links))}
        self._entries: dict[str, Outcome] = {}
        self._place_changes()
        for name in self._walks:
            self._add_choices(name)
        self._begin()
        add_endings(self.draft, story)

    def _choose(self, walk: Callable[[str | None], Walk], most: int) -> dict[str, Walk]:
        passages = self._story.passages
        walks: dict[str, Walk] = {}
        reached = [self._story.start]
        for name in reached:
            if name not in walks and len(walks) < most:
                walks[name] = walk(name)
                reached += [target for target in _targets(walks[name].block) if isinstance(target, str)]
        included = self._setup.included.union(*(each.included for each in walks.values()))
        linked = set(reached)
        strays = [name for name in passages if name not in linked and name not in included]
        walks |= {name: walk(name) for name in strays[: most - len(walks)]}
        # A stray passage may be the only one to link to a passage that others include.
        wanted = [t for each in walks.values() for t in _targets(each.block) if t in included and t not in walks]
        walks |= {name: walk(name) for name in [*dict.fromkeys(map(str, wanted))][: most - len(walks)]}
        for name in passages:
            if name not in walks and (name not in included or name in linked):
                self.draft.left_out.append(LeftOut(name, "This passage was left out, as one adventure holds no more."))
        self._strays = set(strays)
        return walks

    def _who_comes_back(self) -> dict[str, list[str]]:
        """For each passage with a link back, those that lead to it."""
        targets = {name: set(_targets(walk.block)) for name, walk in self._walks.items()}
        returning = (name for name in targets if targets[name] & {BACK, UNDO})
        return {name: [other for other in targets if name in targets[other] and other != name] for name in returning}

    def _onward(self, name: str) -> list[str]:
        onward = [target for target in _targets(self._walks[name].block) if isinstance(target, str)]
        return [target for target in onward if target in self._walks] + self._comers.get(name, [])

    def _place_changes(self) -> None:
        blocks = [
            walk.block for name, walk in self._walks.items() if name != self._story.start or name not in self._once
        ]
        steps = [step for block in blocks for way in block.ways for step in way.every_step()]
        cleared = {
            flag for step in (*steps, *(step for block in blocks for step in block.steps)) for flag in step.clear
        }
        for name, walk in self._walks.items():
            block, passage = walk.block, self._story.passages[name]
            scene = self.draft.scenes[self._ids[name]] = Scene(name, passage.title or name, list(block.text))
            self.draft.left_out += walk.left_out
            scene.notes = [
                *(each.message for each in walk.left_out if each.passage not in self._story.parts),
                *walk.notes,
            ]
            if name in self._strays:
                self.draft.lose(scene, "No links lead here from the start. It is a scene, but no party can reach it.")
            if name in self._once:
                first = name == self._story.start
                _arrive(scene, at_the_start([*self._setup.block.steps, *block.steps]) if first else block.steps)
            elif not any(way.opens for way in block.ways) and _is_for_good(block, cleared):
                scene.arrive = list(block.steps)
            else:
                self._entries[name] = self._as_one(self._on_the_way_in(name), f"enter {self._ids[name]}")

    def _on_the_way_in(self, name: str) -> list[Outcome]:
        """They are made before the visit is counted."""

        def earlier(check: Check) -> Check:
            return replace(check, number=check.number - 1) if check.visits and check.name == name else check

        block = self._walks[name].block
        closing = [Outcome(clear=(way.opens,)) for way, _ in _every_way(block) if way.opens]
        return shortest([*(replace(step, when=rewritten(step.when, earlier)) for step in block.steps), *closing])

    def _as_one(self, outcomes: list[Outcome], wanted: str) -> Outcome:
        found = shortest(outcomes) or [Outcome()]
        if len(found) == 1 and found[0].when is True:
            return found[0]
        # A table's `go` would be harder to find than a choice's.
        last = found[-1].go if found[-1].when is True else ""
        key = free_id(wanted, self.draft.tables, "steps")
        self.draft.tables[key] = shortest([*found[:-1], replace(found[-1], go="") if last else found[-1]])
        return Outcome(draw=key, go=last)

    def _moves(self, name: str, target: object, when: Condition) -> Iterator[tuple[Condition, list[Outcome]]]:
        """How the party gets from a passage to a link's target. A link back is a move for each way in."""
        if target in (BACK, UNDO):
            for number, comer in enumerate(comers := self._comers[name], 1):
                came = Check(self._came_from(name), "=", number) if comers[1:] else True
                yield all_of(when, came), [self._entries.get(comer, Outcome()), Outcome(go=self._ids[comer])]
        elif isinstance(target, str) and target in self._walks:
            steps = [self._entries.get(target, Outcome()), Outcome(go=self._ids[target])]
            if name in (comers := self._comers.get(target, [])) and comers[1:]:
                flag = self._came_from(target)
                steps.insert(0, Outcome(clear=(flag,), add={flag: comers.index(name) + 1}))
            yield when, steps
        else:
            yield when, [Outcome(go=THE_END[0])] if target else []

    def _came_from(self, name: str) -> str:
        return self._variables.helper((" way in", name), f"way into {name}")

    def _jumps(self, name: str, jumps: list[Way]) -> list[Outcome]:
        moves = (move for jump in jumps for move in self._moves(name, jump.target, jump.when))
        return [replace(self._as_one(steps, f"leave {self._ids[name]}"), when=when) for when, steps in moves]

    def _add_choices(self, name: str) -> None:
        block, scene = self._walks[name].block, self.draft.scenes[self._ids[name]]
        ways = list(_every_way(block))
        self._report_links(name, scene)
        # An ending is still one if a footer has links, or if it offers to start again.
        if all(way.shared or way.restarts for way, _ in ways):
            ways = []
        jumps = self._jumps(name, block.jumps) if name in self._once else []
        if name in self._once:
            scene.arrive = shortest([*scene.arrive, *jumps])
        else:
            ways += [(replace(jump, label="Continue"), True) for jump in block.jumps]
        leading = [jump.when for jump in jumps]
        for way, opened in ways:
            if len(scene.choices) > _MOST_CHOICES or (way.shared and way.restarts):
                continue
            when = all_of(opened, way.when, Check(way.opens, "=") if self._closes(name, way) else True)
            offered = [_offer(scene, choice) for choice in self._choices(name, way, when)]
            if any(offered) and (not way.stays or (way.body and (way.body.ways or way.body.jumps))):
                leading.append(when)
        if cut := scene.choices[_MOST_CHOICES:]:
            self.draft.lose(
                scene, f"A scene holds no more choices, so its links from '{cut[0].label}' on were left out."
            )
            del scene.choices[_MOST_CHOICES:]
        stuck = negated(any_of(*leading))
        if not scene.choices and stuck is not False:
            scene.ending = "victory"
        elif stuck is not False:
            scene.choices.append(Choice("The end", stuck, Outcome(go=THE_END[0])))

    def _report_links(self, name: str, scene: Scene) -> None:
        targets = set(_targets(self._walks[name].block))
        if RESTART in targets:
            self.draft.lose(scene, "What restarted the story now ends it.")
        if targets & {BACK, UNDO} and not self._comers[name]:
            self.draft.lose(scene, "A link back was left out, as nothing leads here.")
        elif UNDO in targets and any(self._walks[each].block.steps for each in (name, *self._comers[name])):
            self.draft.lose(scene, "A link that undid a move now only goes back, and undoes no changes.")
        for target in sorted(t for t in targets if isinstance(t, str) and t not in self._walks):
            self.draft.lose(scene, f"The link to '{target[:80]}' now ends the story, as that passage was left out.")

    def _is_single(self, name: str, way: Way) -> bool:
        """Whether a link that stays can be taken only once in the whole story, and so needs no flag."""
        return bool(way.opens and way.body and not way.body.ways and name in self._once)

    def _closes(self, name: str, way: Way) -> bool:
        return bool(way.opens) and not way.repeats and not self._is_single(name, way)

    def _choices(self, name: str, way: Way, when: Condition) -> Iterator[Choice]:
        body, once = way.body or Block(), self._is_single(name, way)
        steps = [*body.steps, Outcome(text=tuple(body.text)), *self._jumps(name, body.jumps)]
        if way.opens and not once:
            steps.insert(0, Outcome(set=(way.opens,)))
        for offered, move in self._moves(name, way.target, when):
            yield Choice(way.label, offered, self._as_one(steps + move, f"{self._ids[name]} {way.label}"), once)

    def _begin(self) -> None:
        """The start's changes must be made the first time too, when no choice has led to it."""
        name, setup = self._story.start, self._setup.block
        start = self.draft.scenes[self._ids[name]]
        start.notes += [*(each.message for each in self._setup.left_out), *self._setup.notes]
        if setup.text or setup.ways or setup.jumps:
            self.draft.lose(start, "The text and links of the story's setup were left out.")
            start.notes += [paragraph.text for paragraph in setup.text]
        if name in self._once:
            return
        own = self._walks[name].block.steps if name in self._entries else []
        steps = shortest(at_the_start([*setup.steps, *own]))
        if not any(flags_read(start.text) & step.changes for step in steps):
            start.arrive = steps + start.arrive
            return
        own = self._on_the_way_in(name) if name in self._entries else []
        steps = shortest([*at_the_start([*setup.steps, *own]), Outcome(go=self._ids[name])])
        opening = Scene(name, self._story.title, arrive=steps)
        self.draft.scenes = {free_id("opening", self.draft.scenes, ""): opening, **self.draft.scenes}


def _every_way(block: Block, opened: Condition = True) -> Iterator[tuple[Way, Condition]]:
    """Each with the condition that the link which reveals it has been taken."""
    for way in block.ways:
        yield way, opened
        if way.body and way.opens:
            yield from _every_way(way.body, Check(way.opens))


def _targets(block: Block) -> list[object]:
    ways = [way for way, _ in _every_way(block)]
    jumps = [jump for each in (block, *(way.body for way in ways if way.body)) for jump in each.jumps]
    return [way.target for way in (*ways, *jumps) if way.target is not None]


def _is_for_good(block: Block, cleared: set[str]) -> bool:
    """Whether it only sets flags that nothing clears, and that its own text does not ask about."""
    read = flags_read(block.text)
    return all(s.when is True and not (s.clear or s.add or s.changes & (cleared | read)) for s in block.steps)


def _arrive(scene: Scene, steps: list[Outcome]) -> None:
    """From the first paragraph that depends on the changes, the text waits until they are made."""
    changed = {flag for step in steps for flag in step.changes}
    at = next((at for at, each in enumerate(scene.text) if flags_read([each]) & changed), len(scene.text))
    scene.text, scene.arrive = scene.text[:at], shortest([*steps, Outcome(text=tuple(scene.text[at:]))])


def _offer(scene: Scene, choice: Choice) -> bool:
    if choice.when is False:
        return False
    same = (
        each for each in scene.choices[:_MOST_CHOICES] if (each.label, each.outcome) == (choice.label, choice.outcome)
    )
    if twin := next(same, None):
        twin.when = any_of(twin.when, choice.when)
    else:
        scene.choices.append(choice)
    return True
