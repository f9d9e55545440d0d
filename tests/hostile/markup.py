"""Text that would mean something to HTML, Markdown, Typst, Rich, Jinja, SQL or a spreadsheet."""

import json

MARKUP = "<img src=x><u>a</u> **b** [red]c[/] #d[e] $f$ '; -- %s"
NAME = "=1+<u>Zo</u> *_[b]#x';--"


def write_adventure(path):
    fight = {"enemies": "grue", "text": MARKUP, "won": {"go": "end"}, "lost": {"go": "end"}, "fled": {"go": "end"}}
    adventure = {
        "format": 1,
        "title": MARKUP,
        "about": MARKUP,
        "enemies": {"grue": {"name": "Grue <u>x</u>", "about": MARKUP, "dl": 2, "hp": 1}},
        "items": {"prize": {"name": MARKUP, "about": MARKUP}},
        "scenes": {
            "hall": {
                "title": MARKUP,
                "text": MARKUP,
                "notes": MARKUP,
                "arrive": {"gain": "prize"},
                "choices": {"on": {"do": MARKUP, "go": "den"}},
            },
            "den": {"title": "Den", "fight": fight},
            "end": {"title": MARKUP, "ending": "victory"},
        },
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(adventure, indent=1))
