"""Photos: preparing one, who uses it, who may see it, and deleting it."""
