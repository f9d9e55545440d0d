"""Random tables as a GM pastes them, and the adventure's."""

import pytest
from stories import start

from sixside._engine.game.commands.gm.tables import DrawTable, RollTable
from sixside._engine.game.commands.table.party import SetGm
from sixside._engine.rules.pasted_tables import read_pasted
from sixside.game import Undo, tell
from sixside.rules import BadInput

D66 = "\n".join(f"{tens}1-{tens}6 Row {tens}" for tens in range(1, 7))
HALL = "hall: {title: Hall, choices: {out: {do: Out, draw: loot, go: end}}}"
LOOT = "tables: {loot: [{text: Coins., gold: 3}, {text: Coins., gold: 3}]}"


@pytest.mark.parametrize(
    ("text", "roll", "rows"),
    [
        ("01–05 Gem\n06–95 Dust\n96-00 Crown", "d100", {1: "Gem", 6: "Dust", 100: "Crown"}),
        ("d100\n00-49 Low\n50-99 High", "d100-1", {0: "Low", 99: "High"}),
        ("−2–−1 Rout\n0 Waver\n1-3 Stand", "d6-3", {-2: "Rout", 0: "Waver"}),
        ("2d6-4\n-2 to 0 Rout\n1-8 Stand", "2d6-4", {-1: "Rout"}),
        ("d6 Morale\n-1 or less Rout\n0-5 Waver\n6+ Stand", "d6", {-9: "Rout", 0: "Waver", 9: "Stand"}),
        (D66, "d66", {16: "Row 1", 21: "Row 2"}),
        ("Weather\nd8\n1-7. Rain\n8. Frogs", "d8", {8: "Frogs"}),
        ("2d6\tMood\n2-6\tCross\n7-12\tKind\t(mostly)", "2d6", {7: "Kind, (mostly)"}),
        ("| d4 | Loot |\n|:--|---|\n| 1–3 | **A** \\| B |\n| 4 | 2d6 gold |", "d4", {1: "A | B", 4: "2d6 gold"}),
        (
            "1. A chest that holds\n20 gold pieces\n2. A half-\neaten pie",
            "d2",
            {1: "A chest that holds 20 gold pieces"},
        ),
        ("1 A chest with\n  20 coins\n2 A pie that\nwraps", "d2", {1: "A chest with 20 coins", 2: "A pie that wraps"}),
        ("1 - 2d6 gold\n2 - A hat", "d2", {1: "2d6 gold"}),
        ("1 10 wolves\n2 3 bears", "d2", {1: "10 wolves", 2: "3 bears"}),
        ("20 Things\n1) Hat\n2) Boot", "d2", {1: "Hat"}),
        ("Rain\nFog\nFrogs", "d3", {3: "Frogs"}),
        ("2 goblins\nA wolf\n3 bandits\nA bear", "d4", {1: "2 goblins", 3: "3 bandits"}),
        ("A wolf\n1-4 goblins\nA bear", "d3", {2: "1-4 goblins"}),
        ("Loot\td6\nDust\t1-5\nGold\t6", "d6", {5: "Dust"}),
        ('1-3\t"A ""big""\n2 foot hat"\n4\tBoot', "d4", {1: 'A "big" 2 foot hat'}),
        ("d6 wolves\nA bear", "d2", {1: "d6 wolves"}),
        ("d4 Weather\nRain\nFog\nSun\nFrogs", "d4", {1: "Rain"}),
        ("Who is there\n- 2 goblins, who\n  are lost\n* A wolf\n• A bear", "d3", {1: "2 goblins, who are lost"}),
        ("1. Hat\n1. Boot\n1. Sock", "d3", {3: "Sock"}),
        ("d4 | Hat | d4 | Hat\n1 | Cap | 3 | Fez\n2 | Helm | 4 | Hood", "d4", {2: "Helm", 3: "Fez"}),
        ("d4\n1\nCap\n2-4\nHelm", "d4", {1: "Cap", 3: "Helm"}),
        ("\ufeffd4 Hat\r\n1-2\xa0Cap\r\n\r\nd4 Hat\r\n3-4 Helm\r\n", "d4", {2: "Cap", 3: "Helm"}),
    ],
)
def test_a_table_is_read_as_it_is_printed(text, roll, rows):
    table = read_pasted(text)
    assert (table.roll, {total: table.row_for(total) for total in rows}) == (roll, rows)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("d6\n1-2 Rain\n\n4-6 Frogs", "Line 4, '4-6 Frogs': The table has a gap: no row holds 3"),
        ("1-3 Rain\n3-6 Frogs", "Line 2, '3-6 Frogs': This row overlaps the row 1–3"),
        ("d6\n1-5 Rain\n6-7 Frogs", "Line 3.*d6 cannot come to 7"),
        ("d8\nRain\nFog", "Line 1.*d8 has 8 totals, and this list has 2"),
        ("1-3 Rain\n6-4 Frogs", "Line 2.*backwards"),
        ("1. Rain\n2.", "Line 2.*cannot be empty"),
        ("Rain", "at least two rows"),
        (" \n", "Paste a table"),
    ],
)
def test_a_fault_is_given_with_its_line(text, why):
    with pytest.raises(BadInput, match=why):
        read_pasted(text)


def rolled(*commands):
    game = start(HALL, top=LOOT, real_dice=[]).submit(SetGm(True))
    for command in commands:
        game = game.submit(command)
    return game


def test_real_dice_pick_the_row_and_the_dice_in_its_words_are_rolled():
    line = tell(rolled(RollTable("Loot", "01-99 Dust\n00 3d1x10 gold and 1d1+1 d20-shaped hats, 2nd hand", total=0)))[
        -1
    ]
    assert line.text.startswith("Loot: 30 gold and 2 d20-shaped hats, 2nd hand")
    assert line.working.startswith("d100 came to 100; 3d1x10 came to 30")
    with pytest.raises(BadInput, match="d66 cannot come to 17"):
        rolled(RollTable("", D66, total=17))


def test_undo_is_not_a_reroll_and_a_secret_roll_is_not_told():
    roll = RollTable("Frogs", "d1000 frogs\nd1000 toads")
    assert tell(rolled(roll, Undo(), RollTable("Other", D66), roll))[-1] == tell(rolled(roll))[-1]
    assert tell(rolled(RollTable("Frogs", roll.text, secret=True))) == tell(rolled())


def test_an_adventures_table_can_be_read_out_or_made_to_happen():
    read = rolled(RollTable("", "", table="loot"))
    assert (tell(read)[-1].text, read.view().gold) == ("Loot: Coins.", 0)
    assert rolled(DrawTable("loot")).view().gold == 3
