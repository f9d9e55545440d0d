"""A human GM's rulings."""
