"""What each column of a sheet holds."""
