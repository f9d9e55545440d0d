"""A table shared among devices: seats, votes, what each seat may do, and what each is shown."""
