"""Dice, checks, heroes, spells and the fight step. Nothing here knows of adventures."""
