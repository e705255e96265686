"""Starts the maxtile program as `python -m maxtile`. There is no Python API."""
