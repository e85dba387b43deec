"""So typisch! on paper."""
