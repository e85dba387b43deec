"""Whether a device may see or do something. Only this folder decides that, and it reads no store: it is given the facts."""
