"""`sixside print`: adventures, hero sheets, spell cards and the rules as PDFs."""

import click


@click.group()
def print() -> None:
    """Make a PDF to play from paper."""
