"""All that can be sent to a game, by who sends it. A hero's actions under the rules alone are in `rules.actions`."""
