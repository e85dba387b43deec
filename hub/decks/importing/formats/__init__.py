"""Each kind of file as sheets of cells."""
