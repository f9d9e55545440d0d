"""The fight step and the bots' tactics, compiled. It holds no dice rule: it only compares draws with given chances.

A test plays the real engine with these same draws, and requires the same fights.
"""
