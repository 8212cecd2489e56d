"""Sockets that other programs and machines reach, and the keys that guard them."""
