"""Places, and their TVs."""
