"""Exact odds for rolls and tables, and forecasts for fights. NumPy and Numba are loaded only for fights."""
