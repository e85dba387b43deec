"""Minister i klister on paper."""

PARTS = ("cards", "chips", "rules", "boards", "map", "poster")
