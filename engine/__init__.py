"""The rules, views, bots and cards of every game. No clock, network or file of the user's."""
