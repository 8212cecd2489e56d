"""Stages, and what joins them: the wire format, sockets, threads and configuration."""
