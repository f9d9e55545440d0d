"""The odds lab as a Python API. Only the names in `__all__` are public."""

from sixside._engine.rules.enemies import Enemy
from sixside._odds.forecasts import Forecast, forecast
from sixside._odds.stakes import StakeClock
from sixside._odds.tables import TableStudy, study_table
from sixside._odds.totals import Distribution, distribution
from sixside._storage.files.content import bestiary

__all__ = [
    "Distribution",
    "Enemy",
    "Forecast",
    "StakeClock",
    "TableStudy",
    "bestiary",
    "distribution",
    "forecast",
    "study_table",
]
