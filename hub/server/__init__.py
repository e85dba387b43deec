"""Listening, a screen's socket, the process and its watchdog."""
