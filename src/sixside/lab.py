"""The odds lab as a Python API. Only the names in `__all__` are public."""

from sixside._files.content import bestiary
from sixside._lab.forecasts import Forecast, forecast
from sixside._lab.tables import TableStudy, study_table
from sixside._lab.totals import Distribution, distribution
from sixside._rules.enemies import Enemy

__all__ = ["Distribution", "Enemy", "Forecast", "TableStudy", "bestiary", "distribution", "forecast", "study_table"]
