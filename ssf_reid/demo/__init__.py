"""Rendered cameras with walkers of known identity, for a first look and for tests."""
