"""The pages, the JSON API and the socket. A route reads its request, makes one call, and answers.

`visitor.py`, `shell.py` and `guards.py` have no routes, and are what the others share.
"""
