"""Bots play an adventure many times, and a report says how it went."""
