"""Games in play: seats, votes, what each seat may do and is shown. This is the only layer that writes games."""
