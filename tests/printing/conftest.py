import pytest
import typst


@pytest.fixture(autouse=True)
def _no_system_fonts(monkeypatch):
    """So that every machine has the same fonts, and lacks the same ones."""
    fonts = typst.Fonts
    monkeypatch.setattr(typst, "Fonts", lambda **options: fonts(include_system_fonts=False, **options))
