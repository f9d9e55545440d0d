"""Short, seeded runs of `bench/fuzz.py`."""

import pytest
from hostile import api, parsers

COUNTS = {parsers.commands: 6, parsers.typed_commands: 15, parsers.adventures: 40, parsers.notation: 300}
COUNTS |= {parsers.packs: 30, parsers.unfinished: 20, parsers.forms: 30}
# Each of these starts a worker process, or takes seconds.
SLOW_ROUTES = ["print_.*", "generate_adventure", "forecast_.*", "balance_.*", "report_on_class", "advise_on_hero"]


@pytest.mark.parametrize("target", parsers.INPUTS, ids=lambda target: target.__name__)
def test_spoilt_input_is_refused_or_works(target):
    assert parsers.fuzz(target, COUNTS.get(target, 80), derandomize=True)["accepted"]


def test_the_api_answers_whatever_its_schema_suggests():
    options = "--phases", "fuzzing", "--max-examples", "3", "--seed", "1"
    sound, report = api.fuzz_api("host", *options, leaving_out=SLOW_ROUTES)
    assert sound, report
