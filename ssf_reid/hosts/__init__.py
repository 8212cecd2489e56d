"""The ZeroMQ endpoint through which other programs feed frames and search."""
