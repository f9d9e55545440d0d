"""Reading a pack's file."""

import json
from pathlib import Path
from textwrap import dedent, indent

import jsonschema
import pytest
import yaml
from homebrew import BARD, ENTRIES, HARD_TIMES, PLANS, POWERS, put_pack

from sixside._storage.files.document import BadFile
from sixside._storage.files.packs import pack_files
from sixside._text.powers import describe
from sixside.rules import BadInput, load_pack

EVERY_EXAMPLE = BARD + indent(POWERS, "    ") + ENTRIES


def read(text, name="mine.yaml"):
    Path(name).write_text(dedent(text), encoding="utf-8")
    return load_pack(Path(name))


def problems(text):
    with pytest.raises(BadFile) as refusal:
        read(text)
    return [(problem.line, problem.message) for problem in refusal.value.problems]


def with_power(power, section="abilities"):
    return f"extends: book\nclasses:\n  Monk:\n    attacks_with: AGI\n    {section}:\n      Move: {{{power}}}"


def test_every_mistake_comes_at_once_with_its_line_and_repair():
    found = problems("""\
        extends: book
        start_hp: 20
        classes:
          Bard:
            attacks_with: Dex
            spells:
              Rest: {target: everyone, heal: 1}
              Ditty: {target: enemy, efect: frozen}
              Arcane Bolt: {target: enemy, damage: 1}
              Hum: {heal: 1}
            abilities:
              Charm: {when: always, bonus: 1, helps: persuation}
        heroes:
          Pip: {hero_class: Barde}
        enemies:
          yeti: {dl: 9, hp: 4}
        """)
    repairs = ["Raise that", "STR, AGI", "self or ally, weakest", "mean 'effect'", "Rename this", "Add 'target:'"]
    repairs += ["mean 'persuasion'", "mean 'Bard'", "from 2 to 6"]
    assert [line for line, _ in found] == [2, 5, 7, 8, 9, 10, 12, 14, 16]
    assert [repair for repair, (_, message) in zip(repairs, found, strict=True) if repair not in message] == []


@pytest.mark.parametrize(
    ("power", "said"),
    [
        ("about: Nothing.", "does nothing"),
        ("dodge: yes", "It needs 'when: being hit'"),
        ("when: felling, target: enemy, damage: 1", "Nobody is picked"),
        ("when: always, bonus: 1", "Give both"),
        ("when: always, glow: yes, uses: 1", "It needs 'when: action', 'attack', 'hitting'"),
        ("when: always, glow: yes, says: Ting.", "'says:' does not go with"),
        ("target: enemy, effect: frozen, duration: 2", "Did you mean 'count'?"),
        ("target: self, heal: 1, count: 2", "how long an 'effect:' lasts"),
        ("target: self, heal: 16", "15 or less"),
        ("boon: illusion", "Put it under 'outside:'"),
        ("target: self, heal: 1, says: '{hero} smiles.'", "Use {who} or {target}"),
        ("target: self, heal: 1, only_if: would fall", "being hit or ally hit"),
        ("target: self, heal: 1, also: {target: enemy, damage: 1}", "picks one target"),
    ],
)
def test_a_power_that_makes_no_sense_is_refused(power, said):
    ((line, message),) = problems(with_power(power))
    assert (line, said in message) == (6, True), message


@pytest.mark.parametrize(
    ("power", "text"),
    [
        ("Target: All Enemies, damage: 2, uses: once", "Once a fight, take a turn: every enemy takes 2 damage."),
        ("roll: cha, target: self or ally, cure: all", "Roll CHA: you or an ally is rid of every bad effect."),
        ("when: being hit, target: enemy, effect: poisoned", "When you are hit, the attacker is poisoned for 3 turns."),
        ("when: ally hit, target: ally, heal: 1", "When a blow hits an ally, that ally regains 1 HP."),
        ("when: always, bonus: 2, helps: 'attacks, lore'", "+2 on attacks and on lore rolls."),
        (
            "when: attack, only_if: wounded, target: enemy, damage: 2, also: {target: self, effect: rattled}",
            "If you have half your HP or less, an attack that hits deals 2 more damage, and you have disadvantage on "
            "your next roll.",
        ),
    ],
)
def test_a_powers_text_follows_from_its_keys(power, text):
    pack = read(with_power(power))
    assert describe(pack, pack.talents["Move"]) == text


def test_an_enemys_powers_may_be_written_as_a_classs_are_and_it_keeps_its_capitals():
    hag = "extends: book\nenemies:\n  Bog Hag:\n    dl: 4\n    hp: 4\n    powers:\n"
    listed = read(hag + "      - {name: Slip, when: being hit, uses: 1, dodge: yes}").enemies["bog-hag"]
    by_name = hag + "      Slip:\n        when: being hit\n        uses: 1\n        dodge: yes\n"
    assert (read(by_name).enemies["bog-hag"], listed.name) == (listed, "Bog Hag")
    assert [line for line, _ in problems(by_name + "      Sip:\n        when: hitting\n        heel: 1")] == [13]
    assert "needs a 'name:'" in problems(hag + "      - {when: being hit, only_if: wounded, dodge: yes}")[0][1]


def test_an_extension_states_only_what_differs():
    book, pack = load_pack(), read(HARD_TIMES)
    assert (pack.start_hp, pack.max_hp, pack.enemies["goblin"].hp, pack.enemies["goblin"].dl) == (8, 15, 4, 3)
    assert describe(pack, pack.talents["Arcane Bolt"]) == "Twice a fight, an enemy takes 2 damage, whatever its DL."
    assert describe(pack, pack.talents["Backstab"]) == "Once a fight, when you hit, you deal 1 more damage."
    assert (pack.classes["Warrior"], pack.items) == (book.classes["Warrior"], book.items)


@pytest.mark.parametrize("change", ["spells: {Light Orb: none}", "spells: {Light Orb: {name: Lamp}}", "name: Wizard"])
def test_an_extension_keeps_all_that_an_adventure_can_name(change):
    found = problems(f"extends: book\nclasses:\n  Mage:\n    {change}")
    assert [line for line, message in found if "cannot be taken away or renamed" in message] == [4]


def test_a_pack_can_extend_its_neighbour_but_not_itself():
    read(BARD, "bard.yaml")
    assert "Bard" in read("extends: bard.yaml\npoints: 9").classes
    Path("bard.yaml").write_text("extends: mine")
    with pytest.raises(BadInput, match="comes round to extending itself"):
        load_pack("mine.yaml")


def test_the_limits_are_met_and_then_refused():
    def classes(count):
        power = "{attacks_with: STR, abilities: {Move %d: {target: self, heal: 1}}}"
        return "classes:\n" + "".join(f"  Class {n}: {power % n}\n" for n in range(count))

    assert len(read(classes(50)).classes) == 50
    assert problems(classes(51)) == [(1, "A pack can have 50 classes at most.")]
    assert "Update Sixside" in problems("format: 2\nextends: book")[0][1]


def test_the_schema_takes_every_example_and_marks_a_wrong_key(sixside):
    schema, made = json.loads(sixside("schema pack").out), sixside("packs new -o new.yaml")
    texts = [EVERY_EXAMPLE, HARD_TIMES, *(path.read_text() for path in (*pack_files().values(), Path("new.yaml")))]
    assert made.status == 0
    for text in texts:
        assert read(text).classes
        jsonschema.validate(yaml.safe_load(text), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(BARD.replace("damage:", "damag:")), schema)


def test_a_first_pack_is_begun_in_a_home_that_is_not_there_yet_and_a_second_does_not_replace_it(sixside):
    assert "play --pack bards" in sixside("packs new Bards").text
    assert "play --pack bards-2" in sixside("packs new Bards").text
    assert {"bards", "bards-2"} < {pack["id"] for pack in sixside("packs --json").json["packs"]}
    assert "--force goes with -o" in sixside("packs new Bards --force").refusal


def test_the_list_has_each_sound_pack_and_warns_of_the_others(sixside, home):
    bard = put_pack(home)
    put_pack(home, "broken", "extends: book\npoints: 99")
    put_pack(home, "book", BARD)
    listed = sixside("packs --json")
    paths = {pack["id"]: pack["path"] for pack in listed.json["packs"]}
    assert (list(paths), paths["bard"]) == (["book", "starhaul", "wayfarers", "bard"], str(bard))
    assert "broken.yaml:2: " in listed.err
    assert "is passed over" in listed.err
    assert read(Path(paths["book"]).read_text(), "copy.yaml").classes == load_pack().classes


def test_the_guides_goose_has_its_plans():
    assert [plan.strong for plan in read(BARD + PLANS).enemies["goose"].plans] == [False, True, False]
