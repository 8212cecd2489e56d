"""Stages, and what joins them: the wire format, sockets and threads."""
