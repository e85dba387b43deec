"""So typisch! on paper."""

PARTS = ("cards", "chips", "rules", "more-cards")
