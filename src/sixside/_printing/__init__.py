"""PDFs for the table: sheets, cards, the rules and an adventure's booklet."""
