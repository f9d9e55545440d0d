"""The designer's guide's packs."""

import re
from pathlib import Path

GUIDE = (Path(__file__).parents[1] / "docs/designers-guide.md").read_text(encoding="utf-8")
BARD, POWERS, ENTRIES, PLANS, HARD_TIMES = re.findall(r"```yaml\n(.*?)```", GUIDE, re.S)


def put_pack(home, name="bard", text=BARD):
    (home.folder / "packs").mkdir(parents=True, exist_ok=True)
    (path := home.folder / "packs" / f"{name}.yaml").write_text(text, encoding="utf-8")
    return path
