"""`python -m hub` is the `tablehub` command."""

from hub.cli import main

main()
