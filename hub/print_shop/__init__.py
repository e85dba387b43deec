"""The print shop's orders."""
