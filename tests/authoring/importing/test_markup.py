"""Links, variables and conditions in each story format."""

import pytest

LINKS = {
    "Harlowe": [
        "[[Go->Hall]]",
        "[[Hall<-Go]]",
        "[[Go|Hall]]",
        "[[Go -> Hall]]",
        "[[Hall <- Go]]",
        "[[''Go''->Hall]]",
        "(if: true)[[[Go->Hall]] or stay]",
        "(if: true)[[Go->Hall]]",
        "[[[Go->Hall]]]<way|",
        '(link-goto: "Go", "Hall")',
        '(link-reveal-goto: "Go", "Hall")[(set: $a to 1)]',
        '(link: "Go")[(go-to: "Hall")]',
        '(text-colour: red) + (Link: "Go")[(GOTO: "Ha" + "ll")]',
        '(t8n: "dissolve")[[Go->Hall]]',
        '|way>[Go] on. (click: ?way)[(goto: "Hall")]',
        'Go on. (click-goto: "Go", "Hall")',
        '(set: $to to "Hall")(link-goto: "Go", $to)',
    ],
    "SugarCube": [
        "[[Go|Hall]]",
        "[[Go|Hall][$a++]]",
        '<<link "Go" "Hall">><</link>>',
        "<<link [[Go|Hall]]>><</link>>",
        '<<button "Go">><<goto "Hall">><</button>>',
        "<<button 'Go'>><<goto [[Hall]]>><</button>>",
        '<a data-passage="Hall">Go</a>',
        "[img[Go|door.png][Hall]]",
        '<<choice "Hall" "Go">>',
        "<<actions [[Go|Hall]]>>",
        '<<set $to to "Hall">>[[Go|$to]]',
        '<<print "[[Go|Hall]]">>',
    ],
    "Chapbook": [
        "[[Go->Hall]]",
        "> [[Go->Hall]]",
        "{link to: 'Hall', label: 'Go'}",
        "[if true]\n[[Go->Hall]]\n[else]\nNo.",
    ],
}


@pytest.mark.parametrize(("name", "link"), [(name, link) for name, links in LINKS.items() for link in links])
def test_every_form_of_link_is_a_choice(twee, name, link):
    story = twee(name, f":: Start\n{link}\n:: Hall\nHere.")
    assert story.labels == ["Go"]
    assert story.choose("Go").text == "Here."


@pytest.mark.parametrize(
    ("name", "link"),
    [
        ("Harlowe", '(link-undo: "Back")'),
        ("Harlowe", "(link-goto: 'Back', (history:)'s last)"),
        ("SugarCube", "<<back>>"),
        ("SugarCube", '<<return "Back">>'),
        ("SugarCube", "[[Back|previous()]]"),
        ("Chapbook", "{back link}"),
    ],
)
def test_a_link_back_leads_to_wherever_the_party_came_from(twee, name, link):
    story = twee(name, f":: Start\n[[Map]] [[Yard]]\n:: Yard\n[[Map]] [[Out]]\n:: Map\n{link}\n:: Out")
    assert story.choose("Map", "Back").title == "Start"
    assert story.choose("Yard", "Map").labels == ["Back"]
    assert story.choose("Back").title == "Yard"


@pytest.mark.parametrize(
    "source",
    [
        "(set: $n to it + 1)Knock $n.(if: $n >= 2)[ [[In]]]",
        "<<set $n += 1>>Knock $n.<<if $n gte 2>> [[In]]<</if>>",
        "n: n + 1\n--\nKnock {n}.\n[if n >= 2]\n> [[In]]\n[continue]",
    ],
)
def test_changes_are_made_on_every_visit_and_the_format_need_not_be_named(play, source):
    story = play(f":: Start\n{source}\n[[Again->Start]]\n:: In\nIn.")
    assert (story.text, story.labels) == ("Knock 1.", ["Again"])
    assert story.choose("Again").labels == ["In", "Again"]
    assert story.choose("Again").text.startswith("Knock 3.")
    assert story.left_out == []


def test_a_condition_inside_a_sentence_leaves_it_whole(twee):
    story = twee(
        "Harlowe", ':: Start\n(set: $pet to "cat")A (if: $pet is "dog" or "cat")[tame](else:)[wild] $pet sits.'
    )
    assert story.text == "A tame cat sits."


def test_a_variable_that_is_set_once_can_be_tested_before_that(twee):
    story = twee("Harlowe", ":: Start\n(if: $met is 1)[Again.](else:)[New.](set: $met to 1)\n[[Start]] [[Out]]\n:: Out")
    assert story.text == "New."
    assert story.choose("Start").text == "Again."


def test_an_aside_that_looks_like_a_macro_stays_as_text(twee):
    assert twee("Harlowe", ":: Start\nA cake (hint: eat it).").text == "A cake (hint: eat it)."


def test_a_link_that_stays_happens_once_a_visit(twee):
    story = twee(
        "Harlowe",
        ':: Start\nYou have $coins. (link: "Beg")[(set: $coins to it + 2)Now $coins.] [[Wait->Start]] [[Out]]\n:: Out',
    )
    assert story.choose("Beg").text == "Now 2."
    assert story.labels == ["Wait", "Out"]
    assert story.choose("Wait", "Beg").text == "Now 4."


def test_a_link_can_reveal_links(twee):
    story = twee("Harlowe", ':: Start\n(link: "Look")[A door. [[Out]]] [[Wait->Start]]\n:: Out')
    assert story.labels == ["Look", "Wait"]
    assert story.choose("Look").labels == ["Out", "Wait"]


def test_what_an_only_link_reveals_is_a_scene(twee):
    story = twee("Harlowe", ':: Start\nOne. (link: "More")[Two. (link: "More")[Three. [[Out]]]]\n:: Out')
    assert [*story.adventure.scenes] == ["start", "start-2", "start-3", "out"]
    assert story.choose("More", "More").text == "Three. Out"


def test_a_jump_is_taken_only_when_its_condition_holds(twee):
    fight = '(set: $hurt to it + 1)(if: $hurt > 1)[(goto: "Down")]Ow. [[Fight]]'
    passages = f":: Start\n[[Fight]]\n:: Fight\n{fight}\n:: Down\nOut."
    story = twee("Harlowe", passages).choose("Fight")
    assert (story.text, story.labels) == ("Ow. Fight", ["Fight"])
    assert (story.choose("Fight").text, story.labels) == ("", ["Continue"])
    assert story.choose("Continue").text == "Out."


def test_a_link_can_lead_two_ways(twee):
    link = '<<link "Push">><<if $strong>><<goto "In">><<else>><<goto "Gym">><</if>><</link>>'
    story = twee("SugarCube", f":: Start\n{link}\n:: Gym\n<<set $strong to true>>[[Start]]\n:: In")
    assert story.choose("Push").title == "Gym"
    assert story.choose("Start", "Push").title == "In"


@pytest.mark.parametrize(
    ("name", "include"),
    [("Harlowe", '(display: "Sign")'), ("SugarCube", '<<include "Sign">>'), ("Chapbook", "{embed passage: 'Sign'}")],
)
def test_an_included_passage_is_part_of_the_scene(twee, name, include):
    story = twee(name, f":: Start\nIt says {include}\n:: Sign\nkeep [[out]].\n:: out")
    assert (story.text, [*story.adventure.scenes]) == ("It says keep out.", ["start", "out"])


def test_switches_widgets_properties_and_footers(twee):
    story = twee(
        "SugarCube",
        """
        :: StoryInit
        <<set $me to {hp: 3, job: "cook"}>>
        :: Widgets [widget]
        <<widget "hurt">><<set $me.hp -= 1>><</widget>>
        :: PassageFooter
        HP $me.hp
        :: Start
        <<hurt>><<switch $me.hp>><<case 1 2>>Low, $me.job.<<default>>Fine.<</switch>>
        """,
    )
    assert (story.text, story.left_out) == ("Low, cook. HP 2", [])


@pytest.mark.parametrize(
    ("name", "start", "shed"),
    [
        ("Harlowe", '(if: $bag contains "saw")[ [[Cut]]]', '(set: $bag to it + (a: "saw"))'),
        ("SugarCube", '<<if $bag.includes("saw")>>[[Cut]]<</if>>', '<<run $bag.push("saw")>>'),
        ("Harlowe", '(if: (history:) contains "Shed")[ [[Cut]]]', ""),
        ("Chapbook", "[if trail.includes('Shed')]\n[[Cut]]", ""),
    ],
)
def test_lists_of_words_and_the_history_can_be_asked_about(twee, name, start, shed):
    story = twee(name, f":: Start\n[[Shed]]\n{start}\n:: Shed\n{shed}[[Start]]\n:: Cut")
    assert story.labels == ["Shed"]
    assert story.choose("Shed", "Start").labels == ["Shed", "Cut"]


def test_chance_is_rolled(twee):
    passages = ':: Start\n(set: $n to (random: 3, 4))(either: "Heads", "Tails") $n'
    assert {twee("Harlowe", passages, seed=seed).text for seed in range(30)} == {
        f"{side} {n}" for side in ("Heads", "Tails") for n in (3, 4)
    }


def test_variables_may_have_names_that_the_game_keeps(twee):
    story = twee(
        "SugarCube",
        ":: Start\n<<set $gold to 2500, $mage to 7, $Mage to 8, $or to true>><<set $gold++, $mage++, $Mage++>>"
        "<<if $or>>$gold $mage $Mage<</if>>",
    )
    assert story.text == "2501 8 9"


def test_a_condition_that_cannot_be_read_keeps_its_links_and_its_text_goes_in_the_notes(twee):
    story = twee("SugarCube", ":: Start\n<<if setup.late()>>Dusk. [[Inn]]<<else>>Noon.<</if>>\n:: Inn")
    assert (story.text, story.labels) == ("Noon.", ["Inn"])
    assert story.reports("Start", "<<if setup.late()>>")
    assert "Dusk." in story.adventure.scenes["start"].notes


@pytest.mark.parametrize(
    ("name", "markup", "reported"),
    [
        ("Harlowe", "<script>steal()</script>", "steal()"),
        ("Harlowe", '(save-game: "A")', "save-game"),
        ("Harlowe", "(set: $a to $b * $c / 2)", "$b * $c"),
        ("Harlowe", '<img src="a.png" onerror="steal()">', "a.png"),
        ("SugarCube", "<<script>>steal()<</script>>", "steal()"),
        ("SugarCube", '<<audio "rain" play>>', "audio"),
        ("SugarCube", '<<textbox "$name" "">>', "textbox"),
        ("SugarCube", "<<for _i to 0; _i lt 3; _i++>>_i<</for>>", "loop"),
        ("Chapbook", "[JavaScript]\nsteal()\n[continue]", "steal()"),
        ("Chapbook", "{ambient sound: 'rain'}", "rain"),
    ],
)
def test_what_cannot_come_in_is_reported_under_its_passage(twee, name, markup, reported):
    story = twee(name, f":: Start\nBefore.\n{markup}\nAfter.")
    assert story.text == "Before. After."
    assert story.reports("Start", reported)


def test_a_passage_that_only_an_unknown_macro_names_gets_a_choice(twee):
    story = twee("SugarCube", ':: Start\n<<riddle "Why?" "Answer">>\n:: Answer\nBecause.')
    assert story.reports("Start", "names 'Answer'")
    assert story.choose("Answer").text == "Because."
